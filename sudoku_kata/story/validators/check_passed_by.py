"""A statement reads or tests cells, but a digit never comes to it.

for r in range(8):  # Row 8 is left out.
    if board[r][c] in seen:
"""

import ast
from collections import defaultdict

from sudoku_kata.board import Cell
from sudoku_kata.story import claims
from sudoku_kata.story.picks import Pick, Rank, claiming
from sudoku_kata.story.validators.digit_not_found import making_of_values
from sudoku_kata.story.validators.miss import Miss, callers_of
from sudoku_kata.story.validators.needs import has_a_blank
from sudoku_kata.watching.events import Act, Event, Run, of_act


def check_passed_by(miss: Miss) -> list[Pick]:
    for statement, events in _likeliest_statements_first(miss.run):
        checks = _checks_among(events)
        unseen = _unseen_by(events, miss)
        works = map(miss.is_in_a_working_check, of_act(events, Act.TEST, Act.STORE))
        if checks and unseen and not any(works):
            last = max(reversed(checks), key=lambda event: len(event.turns()))
            whole = Event(Act.MISS, statement, last.number)
            turns = of_act([last, *last.around()], Act.TURN)
            return [
                claiming(whole, claims.NeverSaw(unseen)),
                *(Pick(turn, _rank_of_loop(turn)) for turn in turns),
                *making_of_values(miss.run, last, Rank.TELLING, since=last),
            ]
    return []


def _likeliest_statements_first(run: Run) -> list[tuple[ast.stmt, list[Event]]]:
    """Each with its events. Those that read the board lead, and then the latest."""
    events_of = defaultdict(list)
    for event in run.events:
        code = event.site if event.act is Act.CALL else event.node
        if statement := run.outline.statement_of(code):
            events_of[statement, callers_of(event)].append(event)
    statements = [(statement, events) for (statement, _), events in events_of.items()]
    statements.sort(key=lambda pair: any(event.reads for event in pair[1]))
    return statements[::-1]


def _checks_among(events: list[Event]) -> list[Event]:
    """Those that read the board or, on a copy of it, test what may be a cell."""
    readers = [event for event in events if event.reads]
    tests = of_act(events, Act.TEST)
    return readers or [test for test in tests if test.slots or has_a_blank(test)]


def _unseen_by(events: list[Event], miss: Miss) -> list[Cell]:
    seen = {cell for event in events for cell in event.reads}
    for test in of_act(events, Act.TEST):
        seen |= miss.needs.of(test)
    return [cell for cell in miss.cells if cell not in seen]


def _rank_of_loop(turn: Event) -> Rank:
    """A comprehension is quoted with its statement, and a count is easily wrong."""
    counts = any(type(value) is int for value in turn.variables.values())
    return Rank.DECISIVE if counts and isinstance(turn.node, ast.stmt) else Rank.TELLING
