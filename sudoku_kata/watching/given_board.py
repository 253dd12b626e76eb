"""The board that a recorded run was given, and what is done to it."""

from typing import Any

from sudoku_kata.board import Cell
from sudoku_kata.watching.rows import WatchedRow, watched
from sudoku_kata.watching.values import frozen


class GivenBoard:
    def __init__(self, rows: list[Any]) -> None:
        self.rows = rows
        self.reads: list[Cell] = []
        self._before = self._cells()
        rows[:] = watched(rows, self.reads.append)

    def owns(self, value: object) -> bool:
        """It is the board, or one of its rows."""
        return value is self.rows or isinstance(value, WatchedRow)

    def take_reads(self) -> tuple[Cell, ...]:
        """Since this was last asked."""
        reads = tuple(self.reads)
        self.reads.clear()
        return reads

    def take_writes(self) -> dict[Cell, object]:
        """The cells that have changed since this was last asked."""
        before, now = self._before, self._cells()
        self._before = now
        return {
            (r, c): frozen(cell)
            for r, (row, old_row) in enumerate(zip(now, before, strict=False))
            if row != old_row
            for c, (cell, old_cell) in enumerate(zip(row, old_row, strict=False))
            if cell != old_cell
        }

    def _cells(self) -> list[list[object]]:
        """A row's own copy() would count as reading it."""
        return [list.copy(row) if isinstance(row, list) else [] for row in self.rows]
