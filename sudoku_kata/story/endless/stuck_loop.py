"""A loop never moves on.

while c < 9:
    if board[r][c] == ".":
        continue  # and so skips c += 1
"""

import ast
from itertools import pairwise

from sudoku_kata.story import causes, claims
from sudoku_kata.story.picks import Pick, Rank, claiming, picked
from sudoku_kata.watching.events import Act, Event, Run, of_act
from sudoku_kata.watching.syntax import Node, variables_set_by

_A_SHORT_TURN = 6  # events


def stuck_loop(run: Run) -> list[Pick]:
    outermost = of_act(run.inside(None), Act.TURN)
    if not outermost:
        return []
    turns = run.turns_like(outermost[-1])
    if len(turns) < 3:
        return [Pick(turns[0])]
    turns = turns[1:]  # Before the first, only a part of the loop's test was seen.
    first = turns[0]

    claim: claims.Claim
    if _are_all_the_same(run, turns):
        claim = claims.Stuck()
    elif first.variables and all(t.variables == first.variables for t in turns):
        claim = claims.Unmoved()
    else:
        return [Pick(first)]

    steps = [event for event in run.inside(first) if event.act is not Act.TURN]
    return [
        claiming(first, claim),
        *picked(steps[-_A_SHORT_TURN:], Rank.TELLING),
        *causes.never_ran(run, _lines_that_would_move(first)[:1]),
    ]


def _are_all_the_same(run: Run, turns: list[Event]) -> bool:
    whole_turns = [
        [(e.node, e.values, e.variables) for e in run.events[turn.number : end.number]]
        for turn, end in pairwise(turns)
    ]
    return len(whole_turns) > 1 and all(t == whole_turns[0] for t in whole_turns)


def _lines_that_would_move(turn: Event) -> list[Node]:
    """Those that set a variable of the loop's head."""
    return [
        node
        for node in ast.walk(turn.node)
        if isinstance(node, ast.Assign | ast.AugAssign)
        and turn.variables.keys() & variables_set_by(node)
    ]
