"""A loop never moves on.

while c < 9:
    if board[r][c] == ".":
        continue  # and so skips c += 1
"""

import ast

from sudoku_kata.recording.events import THE_BOARD, Act, Event, Run, of_act
from sudoku_kata.recording.syntax import Node, variables_set_by
from sudoku_kata.story import causes, claims
from sudoku_kata.story.picks import Pick, Rank, picked

_A_SHORT_TURN = 6  # events


def stuck_loop(run: Run) -> list[Pick]:
    outermost = of_act(run.inside(None), Act.TURN)
    if not outermost:
        return []
    turns = outermost[-1].fellow_turns()
    if len(turns) < 3:
        return [Pick(turns[0])]
    # The first turns may be of a deeper call, in which the recording began.
    turns = turns[len(turns) // 2 :]
    first = turns[0]
    if any(turn.variables != first.variables for turn in turns):
        return [Pick(first)]
    has_one_to_show = any(value is not THE_BOARD for value in first.variables.values())
    is_sure = has_one_to_show and first.has_known_variables()

    latest = {e.node: e for e in run.inside(first) if e.act is not Act.TURN}
    steps = list(latest.values())
    return [
        Pick(first, claim=claims.Unmoved() if is_sure else None),
        *picked(steps[-_A_SHORT_TURN:], Rank.TELLING),
        *causes.never_ran(run, _lines_that_would_move(first)[:1]),
    ]


def _lines_that_would_move(turn: Event) -> list[Node]:
    """The statements in the loop that set a variable of its head."""
    return [
        node
        for node in ast.walk(turn.node)
        if isinstance(node, ast.Assign | ast.AugAssign)
        and turn.variables.keys() & variables_set_by(node)
    ]
