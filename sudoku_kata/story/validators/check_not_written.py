"""The attempt is unfinished: what it checks so far, it checks rightly.

for row in board:
    if has_a_repeat(row): return False
return True  # Columns and boxes are still to come.
"""

from collections import Counter

from sudoku_kata.recording.events import Act, Event, of_act
from sudoku_kata.story.picks import Pick
from sudoku_kata.story.validators.digit_not_found import telling_of
from sudoku_kata.story.validators.miss import A_FEW, Miss, site_of


def check_not_written(miss: Miss) -> list[Pick]:
    """What is left to tell if the digits came only to tests that catch other kinds.

    Such a test is no part of the story, unless it also serves the kind that was missed.
    """
    tests = of_act(miss.steps, Act.TEST)
    if any(miss.is_in_its_own_check(t) or _serves_more(miss, t) for t in tests):
        return telling_of(miss, miss.steps)
    dead_ends = [step for step in miss.steps if _comes_to_nothing(miss, step)]
    return telling_of(miss, dead_ends)


def _serves_more(miss: Miss, test: Event) -> bool:
    """A digit comes to it for more units than the kinds that it is seen to catch."""
    alike = [
        other
        for other in miss.steps
        if site_of(other) == site_of(test)
        and miss.needs.of(other) == miss.needs.of(test)
    ]
    by_lap = Counter(other.within.lap if other.within else None for other in alike)
    units = 0
    for turns in by_lap.values():
        is_about_one_unit = turns > A_FEW  # as a loop over the nine digits is
        units += 1 if is_about_one_unit else turns
    return units > miss.kinds_caught_by(test)


def _comes_to_nothing(miss: Miss, step: Event) -> bool:
    """The step is a dropped result, a caught error, or a store that nothing reads."""
    if miss.is_in_a_working_check(step):
        return False
    if step.act is not Act.STORE:
        return step.act in (Act.DROP, Act.CATCH)
    containers = {slot.container for slot in step.slots.values()}
    others = (event for event in miss.run.events if event.act is not Act.STORE)
    later = (event for event in others if event.number > step.number)
    looked_at = {slot.container for event in later for slot in event.slots.values()}
    is_of_one_digit = not miss.needs_several(step) and not _stores_a_unit(step)
    return is_of_one_digit and bool(containers) and containers.isdisjoint(looked_at)


def _stores_a_unit(store: Event) -> bool:
    return any(isinstance(value, list) for value in store.values.values())
