"""The ways in which a loop ran, and for what."""

import ast
from collections import defaultdict

from sudoku_kata.recording.events import Act, Event, Lap, Run
from sudoku_kata.recording.syntax import variables_used_by
from sudoku_kata.recording.values import is_scalar
from sudoku_kata.story import claims
from sudoku_kata.story.picks import Pick, Rank


def each_way(run: Run, laps: list[Lap], rank: Rank) -> list[Pick]:
    """A pick for each different way that these laps of one loop went."""
    laps_by_way = defaultdict(list)
    for lap in laps:
        laps_by_way[lap.way()].append(lap)
    picks: list[Pick] = []
    for way, alike in laps_by_way.items():
        is_telling = not picks or not way  # The first shows its form, and none is odd.
        own_rank = rank if is_telling else min(rank, Rank.TELLING)
        picks.append(Pick(_standing_for(alike[0]), own_rank, ran_for(run, alike)))
    return picks


def _standing_for(lap: Lap) -> Event:
    if lap.turns:
        return lap.turns[0]
    return Event(Act.TURN, lap.loop, lap.number, within=lap.within, lap=lap)


def ran_for(run: Run, laps: list[Lap]) -> claims.RanFor | None:
    """What sets these laps apart, if their loop also went another way."""
    every_lap = [lap for lap in run.laps if lap.loop is laps[0].loop]
    if len({lap.way() for lap in every_lap}) < 2:
        return None
    for variables_of in _in_its_head, _around_it:
        own = [variables_of(lap) for lap in laps]
        names = tuple(
            name
            for name in own[0]
            if all(name in variables for variables in own)
            and len({variables_of(lap).get(name) for lap in every_lap}) > 1
        )
        if names:
            values = (tuple(variables[name] for name in names) for variables in own)
            return claims.RanFor(names, tuple(dict.fromkeys(values)))
    return None


def _in_its_head(lap: Lap) -> dict[str, object]:
    if isinstance(lap.loop, ast.While) and lap.turns:  # Its turns show them already.
        return {}
    names = variables_used_by(lap.loop)
    return {name: lap.numbers[name] for name in names if name in lap.numbers}


def _around_it(lap: Lap) -> dict[str, object]:
    """The simple variables of the `for` or the call that the lap is in."""
    if not lap.within:
        return {}
    variables = {name: lap.within.variables[name] for name in lap.within.given}
    return {name: value for name, value in variables.items() if is_scalar(value)}
