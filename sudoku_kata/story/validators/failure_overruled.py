"""The conflict fails a test, which `any` or `or` then makes up for.

return any(is_clean(unit) for unit in units)  # One clean unit is enough.
"""

from sudoku_kata.recording.events import Act, Event
from sudoku_kata.story import claims
from sudoku_kata.story.picks import Pick, claiming
from sudoku_kata.story.validators.miss import Miss


def failure_overruled(miss: Miss) -> list[Pick]:
    run = miss.run
    for test in miss.suspect_tests():
        fails_for_the_conflict = miss.needs_several(test) and miss.needs.is_swayed(test)
        if test.result is not False or not fails_for_the_conflict:
            continue
        statement = run.outline.statement_of(test.node)
        later = run.events[test.number :]
        end = next((event for event in later if event.node is statement), None)
        if end and end.result is True:
            whole = Event(Act.CODE, end.node, end.number)
            return [Pick(test), claiming(whole, claims.GaveTrue())]
    return []
