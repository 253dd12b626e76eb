"""A digit is written where it clashes, since the check let it through.

for i in range(2):  # The box has three rows.
    if board[top + i][left + j] == digit:
"""

from collections.abc import Iterator

from sudoku_kata.board import UNITS, Cell
from sudoku_kata.story import causes, claims
from sudoku_kata.story.picks import Pick, Rank, claiming, picked
from sudoku_kata.story.solvers.search import Search
from sudoku_kata.watching.events import Act, Event, Run, first_of, of_act

_THREE_UNITS = 3  # A digit is looked for, and kept, in a row, a column and a box.


def illegal_write(search: Search) -> list[Pick]:
    """The last write to a faulty cell. With a second such cell, that is its rival."""
    run, faulty = search.run, search.faulty
    writes = [(w, cell) for w in search.writes for cell in faulty if cell in w.wrote]
    if not writes:
        return []
    write, cell = writes[-1]
    if rivals := [other for other in faulty if other != cell]:
        return _clash(run, write, cell, rivals[0])
    is_no_digit = cell in search.left
    return [Pick(write), *causes.of_event(run, write)] if is_no_digit else []


def _clash(run: Run, write: Event, cell: Cell, rival: Cell) -> list[Pick]:
    """How the check of a digit treated the cell that it clashes with."""
    check = _check_before(run, write)
    readers = [event for event in check if rival in event.reads]
    lookups = [e for e in of_act(check, Act.TEST) if e.slots and not e.reads]
    reads_the_board = any(event.reads for event in check)
    if reads_the_board and not readers and not lookups:
        return [
            claiming(write, claims.Unchecked(rival)),
            *_reads_of_the_unit(run, check, cell, rival),
            *_early_returns(check),
        ]

    picks = [claiming(write, claims.Clashes(rival)), *causes.what_chose(run, write)]
    for event in readers[-2:] or lookups[-_THREE_UNITS:] or [write]:
        rest = [other for other in causes.beside(run, event) if not other.reads]
        picks += picked([event, *rest])
        picks += causes.of_event(run, event, Rank.TELLING)
    return picks if readers else picks + _where_it_was_kept(run, rival, write)


def _check_before(run: Run, write: Event) -> list[Event]:
    """The write's own turn or, if that tests nothing, the making of its digits."""
    turn = first_of(write.around(), Act.TURN) or write
    own_turn = run.events[turn.number : write.number]
    if of_act(own_turn, Act.TEST):
        return own_turn
    first_turn = run.turns_like(turn)[0]
    call = run.just_before(first_turn).call
    is_a_helper = call and call.within is turn.within
    start = call if is_a_helper else turn.within
    assert start
    return run.events[start.number + 1 : first_turn.number + 1]


def _reads_of_the_unit(
    run: Run, check: list[Event], cell: Cell, rival: Cell
) -> Iterator[Pick]:
    """By each part of the check that does not read another unit of the cell."""
    own_units = [unit for unit in UNITS if cell in unit.cells]
    shared = next(unit for unit in own_units if rival in unit.cells)
    last_readers = {event.node: event for event in check if event.reads}
    for code, last in last_readers.items():
        read = {x for event in check if event.node is code for x in event.reads}
        if any((read | {cell}).issuperset(unit.cells) for unit in own_units):
            continue
        cells = sorted(read.intersection(shared.cells))
        yield claiming(last, claims.ReadOfTheUnit(shared, cells))
        yield from picked(last.turns(), Rank.TELLING)
        yield from causes.of_event(run, last, Rank.TELLING)


def _early_returns(check: list[Event]) -> Iterator[Pick]:
    for event in of_act(check, Act.RETURN):
        if turns := event.turns():
            yield claiming(event, claims.LeftALoop(turns[0].line))


def _where_it_was_kept(run: Run, rival: Cell, write: Event) -> list[Pick]:
    stores = of_act(run.before(write), Act.STORE, Act.DROP)
    kept = [store for store in stores if store.in_hand == rival and not store.wrote]
    return [claiming(store, claims.ForACell(rival)) for store in kept[:_THREE_UNITS]]
