"""A board's row that reports each cell that is read from it."""

import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any, SupportsIndex

from sudoku_kata.board import Cell, Grid


def watched(board: Grid, on_read: Callable[[Cell], None]) -> list[list[str]]:
    rows = [WatchedRow(cells) for cells in board]
    for r, row in enumerate(rows):
        row.row, row.side, row.on_read = r, len(row), on_read
    return [*rows]


def _reads_every_cell(method: Callable[..., Any]) -> Callable[..., Any]:
    def reporting(row: "WatchedRow", *args: object, **kwargs: object) -> Any:
        row.report(range(len(row)))
        return method(row, *args, **kwargs)

    return reporting


class WatchedRow(list[str]):
    """Most list methods go round __getitem__ and __iter__, so each is caught here."""

    row: int
    side: int
    on_read: Callable[[Cell], None]
    _added_at: object = None

    def report(self, columns: Iterable[int]) -> None:
        for column in columns:
            if column < self.side:  # The code may have made the row longer.
                self.on_read((self.row, column))

    def __getitem__(self, key: SupportsIndex | slice) -> Any:
        value = super().__getitem__(key)
        columns = range(len(self))[key]
        self.report(columns if isinstance(columns, range) else [columns])
        return value

    def __iter__(self) -> Iterator[str]:
        added_at, self._added_at = self._added_at, None
        if added_at == _callers_instruction():
            return super().__iter__()
        return self._read_lazily(range(len(self)))

    def __reversed__(self) -> Iterator[str]:
        return self._read_lazily(reversed(range(len(self))))

    def _read_lazily(self, columns: Iterable[int]) -> Iterator[str]:
        return (self[column] for column in columns if column < len(self))

    def __radd__(self, other: object) -> Any:
        # `cells + row` copies unseen, and `cells += row` goes on to __iter__. Both
        # ask here first, so report now and let that __iter__ stay quiet.
        self.report(range(len(self)))
        self._added_at = _callers_instruction()
        return NotImplemented

    def __contains__(self, value: object) -> bool:
        return any(cell == value for cell in self)

    def index(self, value: str, *bounds: SupportsIndex) -> int:
        columns = range(len(self))[slice(*(*bounds, None, None)[:2])]
        for column in columns:
            if self[column] == value:
                break
        return super().index(value, *bounds)

    def remove(self, value: str) -> None:
        del self[self.index(value)]

    def pop(self, index: SupportsIndex = -1) -> str:
        columns = range(len(self))
        value = super().pop(index)
        self.report([columns[index]])
        return value

    def __reduce_ex__(self, protocol: SupportsIndex) -> tuple[Any, ...]:
        # What copy and deepcopy use. Their copy is a plain list, like any other.
        return list, (self[:],)

    count = _reads_every_cell(list.count)
    copy = _reads_every_cell(list.copy)
    sort = _reads_every_cell(list.sort)
    __add__ = _reads_every_cell(list.__add__)
    __mul__ = _reads_every_cell(list.__mul__)
    __eq__ = _reads_every_cell(list.__eq__)
    __ne__ = _reads_every_cell(list.__ne__)


WatchedRow.__name__ = "list"  # so that an error reads as it does in a plain run


def _callers_instruction() -> tuple[object, int]:
    frame = sys._getframe(2)
    return frame.f_code, frame.f_lasti
