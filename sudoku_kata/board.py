"""Cells, the 27 units, and the reference answer."""

import reprlib
from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter

Board = tuple[str, ...]  # nine strings of nine characters
Grid = Sequence[Sequence[str]]  # a board of any side, as strings or as lists
Cell = tuple[int, int]  # row and column, counted from zero
Digits = dict[Cell, str]  # the cells that are filled

DIGITS = "123456789"
BLANK = "."
EMPTY: Board = (BLANK * 9,) * 9
CELLS: list[Cell] = [(r, c) for r in range(9) for c in range(9)]
_CELL_VALUES = frozenset(DIGITS + BLANK)


@dataclass(frozen=True, eq=False)
class Unit:
    """A row, a column or a box: nine cells that may hold each digit once."""

    kind: str
    index: int
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Conflict:
    """A digit that stands more than once in a unit, and every cell where it does."""

    unit: str
    index: int
    digit: str
    cells: tuple[Cell, ...]


def box_of(cell: Cell) -> int:
    row, column = cell
    return row // 3 * 3 + column // 3


UNITS = [
    *(Unit("row", r, tuple((r, c) for c in range(9))) for r in range(9)),
    *(Unit("column", c, tuple((r, c) for r in range(9))) for c in range(9)),
    *(Unit("box", b, tuple(x for x in CELLS if box_of(x) == b)) for b in range(9)),
]
UNITS_OF = {cell: frozenset(u for u in UNITS if cell in u.cells) for cell in CELLS}
PEERS = {x: {y for unit in UNITS_OF[x] for y in unit.cells} - {x} for x in CELLS}
_PICKERS = {unit: itemgetter(*(9 * r + c for r, c in unit.cells)) for unit in UNITS}


def find_conflicts(board: Grid) -> list[Conflict]:
    """Every conflict: rows, then columns, then boxes. A valid board has none.

    Takes nine strings or LeetCode's nine lists, and raises ValueError otherwise.
    """
    rows = to_board(board)
    conflicts = []
    line = "".join(rows)
    for unit, pick_cells in _PICKERS.items():
        digits = "".join(pick_cells(line)).replace(BLANK, "")
        if len(set(digits)) == len(digits):
            continue
        for digit in DIGITS:
            if digits.count(digit) > 1:
                cells = tuple((r, c) for r, c in unit.cells if rows[r][c] == digit)
                conflicts.append(Conflict(unit.kind, unit.index, digit, cells))
    return conflicts


def is_valid(board: Board) -> bool:
    return not find_conflicts(board)


def to_board(rows: object) -> Board:
    """Nine strings or nine lists as a Board, or a ValueError that says why not."""
    if not isinstance(rows, list | tuple):
        raise ValueError(f"a board is a list of 9 rows, not {reprlib.repr(rows)}")
    if len(rows) != 9:
        raise ValueError(f"a board has 9 rows, not {len(rows)}")
    for r, row in enumerate(rows):
        if not isinstance(row, str | list | tuple):
            raise ValueError(f"board[{r}] is {reprlib.repr(row)}, not a row")
        if len(row) != 9:
            raise ValueError(f"board[{r}] has {len(row)} cells, not 9")
        if isinstance(row, str) and _CELL_VALUES.issuperset(row):
            continue
        for c, cell in enumerate(row):
            if not isinstance(cell, str) or cell not in _CELL_VALUES:
                raise ValueError(
                    f"board[{r}][{c}] is {reprlib.repr(cell)}, "
                    'but a cell is a string, "1" to "9" or "."'
                )
    return tuple(map("".join, rows))


def to_lists(board: Grid) -> list[list[str]]:
    """New plain lists, as LeetCode passes them."""
    return [[*row] for row in board]


def from_line(cells: str) -> Board:
    """The board whose 81 cells these are, in reading order."""
    return tuple(cells[start : start + 9] for start in range(0, 81, 9))


def from_digits(digits: Digits) -> Board:
    """The board that holds these digits and nothing else."""
    rows = list(EMPTY)
    for (r, c), digit in digits.items():
        rows[r] = rows[r][:c] + digit + rows[r][c + 1 :]
    return tuple(rows)


def digits_of(board: Grid) -> Digits:
    """The filled cells, in reading order."""
    return {
        (r, c): cell
        for r, row in enumerate(board)
        for c, cell in enumerate(row)
        if cell != BLANK
    }


def without(cell: Cell, digits: Digits) -> Digits:
    return {other: digits[other] for other in digits if other != cell}


def count_digits(board: Board) -> int:
    return 81 - "".join(board).count(BLANK)
