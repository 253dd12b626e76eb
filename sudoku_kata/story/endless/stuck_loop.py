"""A loop never moves on.

while c < 9:
    if board[r][c] == ".":
        continue  # and so skips c += 1
"""

import ast
from itertools import pairwise

from sudoku_kata.recording.events import THE_BOARD, Act, Event, Run, of_act
from sudoku_kata.recording.syntax import Node, variables_set_by
from sudoku_kata.story import causes, claims
from sudoku_kata.story.picks import Pick, Rank, claiming, picked

_A_SHORT_TURN = 6  # events


def stuck_loop(run: Run) -> list[Pick]:
    outermost = of_act(run.inside(None), Act.TURN)
    if not outermost:
        return []
    turns = outermost[-1].fellow_turns()
    if len(turns) < 3:
        return [Pick(turns[0])]
    turns = turns[1:]  # Before the first, only a part of the loop's test was seen.
    first = turns[0]

    claim: claims.Claim
    if _are_all_the_same(run, turns):
        claim = claims.Stuck()
    elif _have_the_same_variables(turns):
        claim = claims.Unmoved()
    else:
        return [Pick(first)]

    latest = {e.node: e for e in run.inside(first) if e.act is not Act.TURN}
    steps = list(latest.values())
    return [
        claiming(first, claim),
        *picked(steps[-_A_SHORT_TURN:], Rank.TELLING),
        *causes.never_ran(run, _lines_that_would_move(first)[:1]),
    ]


def _are_all_the_same(run: Run, turns: list[Event]) -> bool:
    """Its steps alone would not show a counter that grows, so its state must agree."""
    first, second = turns[:2]
    if first.state is None or first.state != second.state:
        return False
    whole_turns = [
        [(e.node, e.values, e.variables) for e in run.events[turn.number : end.number]]
        for turn, end in pairwise(turns)
    ]
    return all(turn == whole_turns[0] for turn in whole_turns)


def _have_the_same_variables(turns: list[Event]) -> bool:
    first = turns[0]
    has_one_to_show = any(value is not THE_BOARD for value in first.variables.values())
    are_equal = all(turn.variables == first.variables for turn in turns)
    return has_one_to_show and are_equal and first.has_known_variables()


def _lines_that_would_move(turn: Event) -> list[Node]:
    """Those that set a variable of the loop's head."""
    return [
        node
        for node in ast.walk(turn.node)
        if isinstance(node, ast.Assign | ast.AugAssign)
        and turn.variables.keys() & variables_set_by(node)
    ]
