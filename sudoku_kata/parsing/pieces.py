"""What a text is made of, as far as boards are concerned."""

from dataclasses import dataclass

from sudoku_kata.files import InputError
from sudoku_kata.wording import counted

EMPTY_FIELD = " "  # A blank, unless it turns out to lie in a spreadsheet's margin.


@dataclass(frozen=True)
class Cells:
    """A row, or all 81 cells of a board."""

    line: int
    cells: str


@dataclass(frozen=True)
class Gap:
    """A rule, a blank line or a comment. It may lie within a board or between two."""

    width: int


RULE, BLANK_LINE = Gap(1), Gap(2)


@dataclass(frozen=True)
class Title:
    """Other text. No board goes on past it."""

    doubt: InputError | None = None  # what is wrong with it, if it was meant as a row


Piece = Cells | Gap | Title


def error_on(line: int, cause: str) -> InputError:
    return InputError(f"line {line}: {cause}")


def wrong_row_count(rows: list[Cells]) -> InputError:
    cause = f"the board that starts here has {counted(len(rows), 'row')}, not 9"
    if len(rows) > 9 and not all(row.cells.strip() for row in rows):
        cause += " (a row of empty fields is a row)"
    return error_on(rows[0].line, cause)
