"""What a text is made of, as far as boards are concerned."""

import reprlib
from enum import Enum, auto
from typing import NamedTuple

from sudoku_kata.files import InputError
from sudoku_kata.wording import counted

LONGEST_STRETCH = 100_000  # characters with no board among them
ABOUT_NINE = range(7, 12)


class Kind(Enum):
    """Of what is in no board."""

    BESIDE = auto()  # on the same line as a row
    COMMENT = auto()
    RULE = auto()
    BLANK_LINE = auto()
    TEXT = auto()
    DAMAGED_ROW = auto()
    LOOSE_ROW = auto()  # a good one that is not among nine


class Row(NamedTuple):
    """A row, or all 81 cells of a board."""

    line: int
    cells: str  # one character each; empty if only the other rows can place them
    blank: str = ""  # what "?" stands for in the cells
    text: str = ""
    may_be_a_rule: bool = False


class Unread(NamedTuple):
    line: int
    text: str
    kind: Kind
    doubt: InputError | None = None  # what is wrong with it, if it was meant as a row
    as_row: Row | None = None  # what it is instead, if the board has that blank


Piece = Row | Unread


def error_on(line: int, cause: str) -> InputError:
    return InputError(f"line {line}: {cause}")


def too_far(line: int) -> InputError:
    return error_on(line, f"no board in the next {LONGEST_STRETCH:,} characters")


def quoted(text: str) -> str:
    return reprlib.repr(text.strip())


def rule_or_row(row: Row) -> InputError:
    cause = "could be a rule or a row of blanks; write the blanks as dots"
    return error_on(row.line, f"{quoted(row.text)} {cause}")


def wrong_row_count(rows: list[Row]) -> InputError:
    for row in rows:
        if row.may_be_a_rule:
            return rule_or_row(row)
    cause = f"the board that starts here has {counted(len(rows), 'row')}, not 9"
    if len(rows) > 9 and any(row.cells.isspace() for row in rows):
        cause += " (a row of empty fields is a row)"
    elif len(rows) == 10 and rows[0].cells in ("123456789", "012345678"):
        cause += f" (if {quoted(rows[0].cells)} numbers the columns, remove it)"
    return error_on(rows[0].line, cause)
