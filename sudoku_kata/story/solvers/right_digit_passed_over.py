"""A blank's right digit is never tried, or a test refuses it.

for digit in range(1, 9):  # never 9
    if fits(r, c, digit):
"""

import ast

from sudoku_kata.board import BLANK, Cell
from sudoku_kata.story import causes, claims
from sudoku_kata.story.picks import Pick, claiming
from sudoku_kata.story.solvers.gave_up import gave_up
from sudoku_kata.story.solvers.no_peer import with_no_peer, with_not_undone
from sudoku_kata.story.solvers.search import Search
from sudoku_kata.watching.events import Act, Event, first_of, of_act
from sudoku_kata.watching.syntax import (
    Node,
    value_in,
    variables_set_by,
    variables_used_by,
)


def right_digit_passed_over(search: Search) -> list[Pick]:
    """At the blank that came next, on the fullest board that had no wrong digit."""
    run, boards = search.run, search.boards
    right = (e for e in boards if boards[e].items() <= search.solution.items())
    fullest = max(right, key=lambda event: len(boards[event]))
    later = (write.number for write in search.writes if write.number > fullest.number)
    on_that_board = run.events[fullest.number : next(later, None)]

    loops = _loops_over_digits(search)
    turns = [turn for turn in of_act(on_that_board, Act.TURN) if turn.node in loops]
    blanks = [cell for cell in search.solution if cell not in boards[fullest]]
    if turns and (blank := _blank_of(search, turns[0], blanks)):
        return _tries_at(search, blank, turns[0])
    return gave_up(search, on_that_board)


def _loops_over_digits(search: Search) -> set[Node]:
    """Those whose digit is the one written or, with no write, the one to write."""
    agrees: dict[Node, bool] = {}
    for write in search.writes:
        turn = first_of(write.around(), Act.TURN)
        for digit in write.wrote.values():
            if turn and digit != BLANK:
                is_its_own = _turns_by_digit(search, turn).get(digit) is turn
                agrees[turn.node] = agrees.get(turn.node, True) and is_its_own
    for setter in search.cell_setters:
        loop, value = search.run.outline.loop_around(setter), value_in(setter)
        if isinstance(loop, ast.For) and value:
            shared = set(variables_set_by(loop)) & set(variables_used_by(value))
            agrees.setdefault(loop, bool(shared))
    return {loop for loop in agrees if agrees[loop]}


def _turns_by_digit(search: Search, turn: Event) -> dict[object, Event]:
    """A loop that starts at 0 counts its digits from there."""
    turns = search.run.turns_like(turn)
    values = [next(iter(each.variables.values()), None) for each in turns]
    starts_at_zero = values == list(range(len(turns)))
    digits = range(1, len(turns) + 1) if starts_at_zero else values
    return dict(zip(map(str, digits), turns, strict=True))


def _blank_of(search: Search, turn: Event, blanks: list[Cell]) -> Cell | None:
    """The one that this loop tries digits for, if that is sure."""
    turns = set(search.run.turns_like(turn))
    writes = [write for write in search.writes if turns.intersection(write.around())]
    written = [cell for write in writes for cell in write.wrote]
    named = [event.result for event in search.run.inside(turn.call)]
    for sign in [*written[:1], turn.in_hand, *named]:
        if sign in blanks:
            return sign
    return blanks[0] if len(blanks) == 1 else None


def _tries_at(search: Search, blank: Cell, first_turn: Event) -> list[Pick]:
    run, digit = search.run, search.solution[blank]
    turns = _turns_by_digit(search, first_turn)
    if digit not in turns:
        picks = [claiming(first_turn, claims.NeverTried(digit, blank))]
        picks += causes.of_event(run, first_turn)
        last_turn = run.inside(list(turns.values())[-1])
        if last_turn and last_turn[-1].act in (Act.RETURN, Act.JUMP):
            picks += causes.early_exit(run, last_turn[-1])
        return picks

    tests = of_act(run.inside(turns[digit]), Act.TEST)
    was_written = any(write.is_inside(turns[digit]) for write in search.writes)
    if was_written or not tests:
        return gave_up(search, run.events[first_turn.number :])
    picks = [claiming(tests[-1], claims.Refused(digit, blank))]
    for cause in causes.of_event(run, tests[-1]):
        picks.append(with_no_peer(search, with_not_undone(search, cause, blank), blank))
    return picks
