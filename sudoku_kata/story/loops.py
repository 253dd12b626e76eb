"""The story of a run that does not end: a recursion or a loop."""

import ast
from itertools import pairwise

from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick, Point, Rank, noted, picked
from sudoku_kata.watching.events import Act, Event, Run, of_act
from sudoku_kata.watching.syntax import variables_in

_A_SHORT_TURN = 6  # events


def of_a_recursion(run: Run) -> list[Pick]:
    """Its first calls, then one that repeats, or a deep one, and what led to that."""
    calls = of_act([run.events[-1], *run.events[-1].around()], Act.CALL)[::-1]
    deep = calls[len(calls) // 2]
    calls = [call for call in calls if call.node is deep.node]
    arguments = [call.variables for call in calls]
    again = [call for at, call in enumerate(calls) if call.variables in arguments[:at]]
    last = noted(again[0], Point.SAME_ARGUMENTS) if again else Pick(deep)
    own = (event for event in run.before(last.event) if event.call is last.event.call)
    lead_up = of_act(own, Act.TEST, Act.DROP, Act.STORE, Act.BIND)[:3]
    return [*picked(calls[:2] + lead_up, Rank.TELLING), last]


def of_a_long_run(run: Run) -> list[Pick]:
    """From a part of the run that is well past its start."""
    for call in of_act(run.events, Act.CALL):
        if call.node in (outer.node for outer in call.around()):
            returning = {event.call.node for event in of_act(run.events, Act.RETURN)}
            searches = call.node in returning or any(e.wrote for e in run.events)
            point = Point.SEARCHING if searches else Point.DESCENDING
            return [noted(Event(Act.MISS, call.node, 0), point)]

    outermost = of_act(run.inside(None), Act.TURN)
    turns = run.turns_like(outermost[-1]) if outermost else []
    if len(turns) < 3:
        return picked(turns[:1])
    first, *later = turns = turns[1:]  # Of the turn before, only a part was seen.
    rounds = (run.events[a.number : b.number] for a, b in pairwise(turns))
    seen = [[(e.node, e.values, e.variables) for e in events] for events in rounds]
    is_stuck = len(seen) > 1 and seen.count(seen[0]) == len(seen)
    is_unmoved = all(turn.variables == first.variables for turn in later)
    if not is_stuck and not (is_unmoved and first.variables):
        return [Pick(first)]

    steps = [event for event in run.inside(first) if event.act is not Act.TURN]
    kinds, asked = ast.Assign | ast.AugAssign, first.variables.keys()
    changes = (node for node in ast.walk(first.node) if isinstance(node, kinds))
    updates = [node for node in changes if asked & variables_in(node, ast.Store)]
    return [
        noted(first, Point.STUCK if is_stuck else Point.UNMOVED),
        *picked(steps[-_A_SHORT_TURN:], Rank.TELLING),
        *causes.never_ran(run, updates[:1]),
    ]
