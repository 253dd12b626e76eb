"""From nine rows to a board, with one blank and nine columns for them all."""

import re
from collections import Counter
from itertools import chain

from sudoku_kata.board import BLANK, DIGITS, Board, from_line
from sudoku_kata.parsing.cells import (
    EMPTY_FIELD,
    PLAIN_BLANKS,
    learn_blank,
    why_not_a_cell,
)
from sudoku_kata.parsing.frames import by_columns
from sudoku_kata.parsing.pieces import Row, error_on, rule_or_row

_MORE_THAN_A_DIGIT = 10  # A mark that is rarer could be a digit in disguise.
_PLACES_FOR_A_RULE = (0, 3, 6, 7, 8)  # among nine lines: the edges, and between bands

_BLANKS = str.maketrans(dict.fromkeys([*PLAIN_BLANKS, "?"], BLANK))


def board_of(rows: list[Row]) -> Board:
    for place, row in enumerate(rows):
        is_solid = row.may_be_a_rule and re.search(r"---|\*\*\*", row.text)
        if is_solid and place in _PLACES_FOR_A_RULE:
            raise rule_or_row(row)
    if not all(row.cells for row in rows):
        rows = by_columns(rows)
    lines = [row.cells for row in rows]
    if len(rows) == 9 and any(len(cells) != 9 for cells in lines):
        lines = _without_margins(rows)
    cells = "".join(lines)
    if "?" in cells:
        _check_the_blank(rows, lines)
    return from_line(cells.translate(_BLANKS))


def _check_the_blank(rows: list[Row], lines: list[str]) -> None:
    marks_of = [
        [row.blank if cell == "?" else cell for cell in cells if cell not in DIGITS]
        for row, cells in zip(rows, lines, strict=True)
    ]
    blank, strays = learn_blank(Counter(chain(*marks_of)), _MORE_THAN_A_DIGIT)
    for row, marks in zip(rows, marks_of, strict=True):
        if own := [stray for stray in strays if stray in marks]:
            raise error_on(row.line, why_not_a_cell(own, blank))


def _without_margins(rows: list[Row]) -> list[str]:
    """Drops a sheet's empty outer columns, if only one choice of nine is possible."""
    trimmed = [row.cells.strip() for row in rows]
    if all(len(cells) == 9 and EMPTY_FIELD not in cells for cells in trimmed):
        return trimmed  # Every blank is written out, so the rest is stray separators.

    wide = next(row for row in rows if len(row.cells) != 9)
    width = len(wide.cells)
    starts = [
        start
        for start in range(width - 8)
        if all(
            len(row.cells) == width
            and not (row.cells[:start] + row.cells[start + 9 :]).strip()
            for row in rows
        )
    ]
    if len(starts) != 1:
        cause = f"{width} cells, but a row has 9 (an empty field is a blank)"
        raise error_on(wide.line, cause)
    return [row.cells[starts[0] : starts[0] + 9] for row in rows]
