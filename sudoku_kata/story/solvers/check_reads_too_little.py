"""A check reads the board, but not all of a unit.

for i in range(2):  # The box has three rows.
    if board[top + i][left + j] == digit:
"""

import ast
from collections.abc import Iterator

from sudoku_kata.board import UNITS, Cell
from sudoku_kata.recording.events import Act, Event, Run, of_act
from sudoku_kata.story import causes, claims
from sudoku_kata.story.picks import Pick, Rank, claiming, picked


def check_reads_too_little(
    run: Run, check: list[Event], cell: Cell, rival: Cell
) -> list[Pick]:
    """`check` is what the solver did to check that cell. None of it read the rival."""
    returns = _returns_of_helpers(run, check, rival)
    return [*returns, *_reads_of_the_unit(run, check, cell, rival)]


def _reads_of_the_unit(
    run: Run, check: list[Event], cell: Cell, rival: Cell
) -> Iterator[Pick]:
    """What each part of the check read, unless it is for another unit of the cell."""
    own_units = [unit for unit in UNITS if cell in unit.cells]
    shared = next(unit for unit in own_units if rival in unit.cells)
    for last, read in _reads_by_code(run, check):
        others = read - {cell}
        is_for_another_unit = any(
            len(others) > 2 and others.issubset(unit.cells)
            for unit in own_units
            if unit is not shared
        )
        reads_a_whole_unit = any((read | {cell}).issuperset(u.cells) for u in own_units)
        if not others or is_for_another_unit or reads_a_whole_unit:
            continue
        cells = sorted(read.intersection(shared.cells))
        yield claiming(last, claims.ReadOfTheUnit(shared, cells))
        yield from picked(last.turns(), Rank.TELLING)
        yield from causes.of_event(run, last, Rank.TELLING)


def _reads_by_code(run: Run, check: list[Event]) -> Iterator[tuple[Event, set[Cell]]]:
    """For each test or statement that reads, its last event and all that it read."""
    outline = run.outline
    readers = [event for event in check if event.reads and event.act is not Act.CALL]
    last_readers = {event.node: event for event in readers}
    for code, last in last_readers.items():
        if isinstance(code, ast.comprehension):  # It is told with the code around it.
            continue
        statement = outline.statement_of(code)
        parts = [e for e in readers if outline.statement_of(e.node) is statement]
        own = [event for event in parts if code in set(outline.around(event.node))]
        yield last, {cell for event in own for cell in event.reads}


def _returns_of_helpers(run: Run, check: list[Event], rival: Cell) -> Iterator[Pick]:
    """Each return that left a loop early, or else the last that read the board."""
    returns = [e for e in of_act(check, Act.RETURN) if e.call in check]
    early = [event for event in returns if event.turns()]
    for event in early:
        yield claiming(event, claims.LeftALoop(event.turns()[0].line))
    for event in reversed(returns):
        assert event.call
        if not early and any(inner.reads for inner in run.all_inside(event.call)):
            yield claiming(event, claims.DidNotRead(rival))
            return
