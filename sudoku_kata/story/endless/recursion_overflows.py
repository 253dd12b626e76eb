"""A recursion never reaches a case that returns, and Python stops it.

def go(r, c):
    return go(r, (c + 1) % 9)  # r never moves
"""

from sudoku_kata.recording.events import Act, Event, Run, of_act
from sudoku_kata.story import claims
from sudoku_kata.story.picks import Pick, Rank, claiming, picked

_FIRST_CALLS = 2
_LEAD_UP = 3  # events


def recursion_overflows(run: Run) -> list[Pick]:
    """The first calls, then one that repeats, or a deep one, and what led to that."""
    stack = of_act([run.last, *run.last.around()], Act.CALL)[::-1]
    deep_call = stack[len(stack) // 2]
    calls = [call for call in stack if call.node is deep_call.node]
    repeat = _first_repeat(calls)
    shown = claiming(repeat, claims.SameArguments()) if repeat else Pick(deep_call)

    by_its_caller = [e for e in run.before(shown.event) if e.call is shown.event.call]
    lead_up = of_act(by_its_caller, Act.TEST, Act.DROP, Act.STORE, Act.BIND)
    return [*picked(calls[:_FIRST_CALLS] + lead_up[:_LEAD_UP], Rank.TELLING), shown]


def _first_repeat(calls: list[Event]) -> Event | None:
    arguments_so_far = []
    for call in calls:
        if call.variables in arguments_so_far and call.has_known_variables():
            return call
        arguments_so_far.append(call.variables)
    return None
