"""The story of a wrong move: how it ended, after all that the others stored."""

from dataclasses import replace

from sudoku_kata.recording.events import Act, Event, Run, of_act
from sudoku_kata.story import causes
from sudoku_kata.story.picks import NumberedMove, Pick, Rank, picked


def of_a_game(run: Run) -> list[Pick]:
    picks = causes.of_the_ending(run)
    picks += picked(of_act(run.events, Act.STORE), Rank.USEFUL)
    moves = _moves_by_call(run)
    return [replace(p, label=moves.get(_outermost_call(p.event))) for p in picks]


def _moves_by_call(run: Run) -> dict[Event, NumberedMove]:
    names = run.outline.functions
    outermost = of_act(run.inside(None), Act.CALL)
    calls = [call for call in outermost if names[call.node] in ("place", "undo")]
    return {
        call: NumberedMove(names[call.node], number)
        for number, call in enumerate(calls, start=1)
    }


def _outermost_call(event: Event) -> Event:
    return [event, *event.around()][-1]
