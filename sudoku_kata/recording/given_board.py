"""The board that a recorded run was given, and what is done to it."""

from typing import Any

from sudoku_kata.board import Cell
from sudoku_kata.recording.rows import WatchedRow, watched
from sudoku_kata.recording.values import frozen


class GivenBoard:
    def __init__(self, rows: list[Any]) -> None:
        self.rows = rows
        self.reads: list[Cell] = []
        self._at_first = self.cells()
        self._before = self._at_first
        rows[:] = watched(rows, self.reads.append)

    def owns(self, value: object) -> bool:
        """The value is the board, or one of its rows."""
        return value is self.rows or isinstance(value, WatchedRow)

    def take_reads(self) -> tuple[Cell, ...]:
        """The cells that were read since this was last asked."""
        reads = tuple(self.reads)
        self.reads.clear()
        return reads

    def has_changed(self) -> bool:
        """The board differs from when the writes were last taken, if only in shape."""
        return self.cells() != self._before

    def is_as_given(self) -> bool:
        return self.cells() == self._at_first

    def take_writes(self) -> dict[Cell, object]:
        before, now = self._before, self.cells()
        self._before = now
        return {
            (r, c): frozen(cell)
            for r, (row, old_row) in enumerate(zip(now, before, strict=False))
            for c, (cell, old_cell) in enumerate(zip(row, old_row, strict=False))
            if cell != old_cell
        }

    def cells(self) -> list[list[object]]:
        """A row's own copy() would count as reading it."""
        return [list.copy(row) if isinstance(row, list) else [] for row in self.rows]
