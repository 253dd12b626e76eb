"""Which turn of a check's loops should have met a cell that the check never saw.

A loop that steps through the board gives each turn a row, a column, a band, a stack or
a box of its own. What its turns read shows which, and so which turn the cell is for.
"""

import ast
from collections import defaultdict
from collections.abc import Callable
from math import isqrt

from sudoku_kata.board import Cell
from sudoku_kata.recording.events import Act, Event, Lap, Run, of_act
from sudoku_kata.story.picks import Pick, Rank
from sudoku_kata.story.validators.miss import callers_of
from sudoku_kata.story.ways import each_way

Region = Callable[[Cell], object]  # names the row that a cell is in, or its box


def loops_at_the_right_turn(
    run: Run, example: Event, events: list[Event], cell: Cell
) -> list[Pick]:
    """The loops around one of a statement's events, inwards.

    Each is shown as it ran in the right turn of those outside it. Where that turn is
    not known, it is shown in each way that it ran.
    """
    cells_read = _cells_read_by_turn(events)
    regions = _regions(box_side=max(1, isqrt(len(run.board))))
    picks: list[Pick] = []
    right_turn, is_known = None, True
    for loop in reversed(of_act([example, *example.around()], Act.TURN)):
        laps = [lap for lap in run.laps if _is_a_lap_of(loop, lap, right_turn)]
        turns = [turn for lap in laps for turn in lap.turns]
        candidates = _turns_for(cell, turns, cells_read, regions) if is_known else turns
        is_known = is_known and len(candidates) == 1
        if is_known:
            [right_turn] = candidates
        got_that_far = is_known and len(turns) > 1
        picks += each_way(run, laps, Rank.USEFUL if got_that_far else _rank_of(loop))
        if not candidates:  # The cell is lost here, whatever the loops inside do.
            break
    return picks


def _is_a_lap_of(loop: Event, lap: Lap, inside: Event | None) -> bool:
    if lap.loop is not loop.node or not lap.within:
        return False
    around = [lap.within, *lap.within.around()]
    callers = tuple(call.site for call in of_act(around, Act.CALL))
    return callers == callers_of(loop) and (inside is None or inside in around)


def _cells_read_by_turn(events: list[Event]) -> dict[Event, set[Cell]]:
    cells_read: dict[Event, set[Cell]] = defaultdict(set)
    for event in events:
        for turn in of_act([event, *event.around()], Act.TURN):
            cells_read[turn].update(event.reads)
    return cells_read


def _regions(box_side: int) -> list[Region]:
    return [
        lambda cell: cell[0],
        lambda cell: cell[1],
        lambda cell: cell[0] // box_side,
        lambda cell: cell[1] // box_side,
        lambda cell: (cell[0] // box_side, cell[1] // box_side),
    ]


def _turns_for(
    cell: Cell,
    turns: list[Event],
    cells_read: dict[Event, set[Cell]],
    regions: list[Region],
) -> list[Event]:
    """The turns that the cell may be for, which is all of them if nothing shows."""
    readers = [turn for turn in turns if cells_read[turn]]
    idle = [turn for turn in turns if not cells_read[turn]]
    if len(readers) < 2:
        return turns
    for region_of in regions:
        own = {turn: set(map(region_of, cells_read[turn])) for turn in readers}
        each_has_one = all(len(names) == 1 for names in own.values())
        all_differ = len(set().union(*own.values())) == len(readers)
        if each_has_one and all_differ:
            return [turn for turn in readers if region_of(cell) in own[turn]] or idle
    return turns


def _rank_of(turn: Event) -> Rank:
    """A count is easily wrong, and a comprehension is quoted with its statement."""
    counts = any(type(value) is int for value in turn.variables.values())
    return Rank.DECISIVE if counts and isinstance(turn.node, ast.stmt) else Rank.TELLING
