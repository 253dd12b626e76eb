"""The first digit is kept in one place, and the last is looked for in another.

if digit in columns[c]: return False
columns[r].add(digit)  # r for c
"""

from collections import defaultdict
from collections.abc import Iterator

from sudoku_kata.board import Cell
from sudoku_kata.recording.events import ANY_KEY, Act, Event, Run
from sudoku_kata.recording.values import is_scalar
from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick, Rank, picked
from sudoku_kata.story.validators.miss import A_FEW, Miss, site_of

_MAKING = (Act.BIND, Act.STORE, Act.TURN)


def digit_not_found(miss: Miss) -> list[Pick]:
    if miss.has_a_working_check() and not miss.suspect_tests():
        return []
    return telling_of(miss, miss.doubtful_steps())


def telling_of(miss: Miss, steps: list[Event]) -> list[Pick]:
    """Each of these steps, with what led to it. Of many alike, only one."""
    last_cell = _last_to_come(miss, steps)
    groups = defaultdict(list)
    for step in steps:
        groups[site_of(step), frozenset(miss.needs.of(step))].append(step)

    picks = []
    for alike in groups.values():
        rank = _rank(miss, alike[0], last_cell)
        if len(alike) > A_FEW:
            alike = [_most_telling(alike, miss.digit)]
            loops = list(filter(miss.needs.is_only_for_a_digit, alike[0].turns()))
            picks += picked(loops or alike[0].turns()[:1], rank)
        for step in alike:
            picks += _with_its_causes(miss, step, rank, since=steps[0])
    return picks


def _most_telling(alike: list[Event], digit: str) -> Event:
    """The step in this digit's turn of a loop over the digits, or else the last."""
    for step in alike:
        values = step.within.variables.values() if step.within else ()
        if any(is_scalar(value) and str(value) == digit for value in values):
            return step
    return alike[-1]


def _last_to_come(miss: Miss, steps: list[Event]) -> Cell | None:
    """The cell of the conflict that the attempt came to last."""
    in_order = (x for step in steps for x in miss.cells if x in miss.needs.of(step))
    return next(reversed(dict.fromkeys(in_order)), None)


def _rank(miss: Miss, step: Event, last_cell: Cell | None) -> Rank:
    needs_the_last = last_cell is None or last_cell in miss.needs.of(step)
    needs_several = miss.needs_several(step)
    is_a_lookup = any(slot.key is not ANY_KEY for slot in step.slots.values())

    is_a_late_store = step.act is Act.STORE and needs_the_last  # Nothing will look.
    is_an_early_lookup = step.act is Act.TEST and is_a_lookup and not needs_the_last
    if is_a_late_store or is_an_early_lookup:
        return Rank.BACKGROUND
    is_a_result = step.act is Act.RETURN or miss.run.is_of_a_call(step)
    if is_a_result or not miss.is_suspect(step):
        return Rank.TELLING if needs_several else Rank.USEFUL
    return Rank.DECISIVE if needs_the_last and needs_several else Rank.TELLING


def _with_its_causes(
    miss: Miss, step: Event, rank: Rank, since: Event
) -> Iterator[Pick]:
    run = miss.run
    yield Pick(step, rank)
    if step.act is Act.JUMP:
        yield from causes.what_chose(run, step)
    elif step.act is not Act.RETURN:
        yield from making_of_values(run, step, rank, since)
    if step.act is Act.TEST and not step.slots:
        for other in causes.beside(run, step):
            only_asks_a_helper = miss.needs.is_a_gate(other) and run.is_of_a_call(other)
            if not only_asks_a_helper:
                yield Pick(other, rank)


def making_of_values(
    run: Run, event: Event, rank: Rank, since: Event
) -> Iterator[Pick]:
    """Where the event's values were made. An empty one counts only after `since`."""
    for pick in causes.of_event(run, event, rank):
        if pick.event.act in _MAKING and pick.rank > Rank.BACKGROUND:
            yield pick
        elif pick.event.is_fresh and pick.event.number > since.number:
            yield Pick(pick.event, min(rank, Rank.TELLING))
