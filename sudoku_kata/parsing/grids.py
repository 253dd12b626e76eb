"""Putting pieces together into boards, with no row left over or borrowed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from sudoku_kata.board import BLANK, DIGITS, Board, from_line
from sudoku_kata.files import InputError
from sudoku_kata.parsing.cells import (
    EMPTY_FIELD,
    PLAIN_BLANKS,
    learn_blank,
    why_not_a_cell,
)
from sudoku_kata.parsing.frames import by_columns
from sudoku_kata.parsing.pieces import (
    TITLE,
    Piece,
    Row,
    Unread,
    error_on,
    quoted,
    wrong_row_count,
)

_MORE_THAN_A_DIGIT = 10  # A mark that is rarer could be a digit in disguise.
_PLACES_FOR_A_RULE = (0, 3, 6, 7, 8)  # among nine lines: the edges, and between bands

_BLANKS = str.maketrans(dict.fromkeys([*PLAIN_BLANKS, "?"], BLANK))


def assemble(pieces: Iterable[Piece]) -> Iterator[tuple[int, Board]]:
    """Each board, with the line on which its first cell stands."""
    rows: list[Row] = []
    gaps: list[int] = []  # how wide the gap after each row is
    doubt_before: InputError | None = None  # about the title just before these rows
    for piece in chain(pieces, [Unread(0, "", TITLE)]):
        if isinstance(piece, Unread) and piece.gap != TITLE:
            if gaps:
                gaps[-1] += piece.gap
        elif isinstance(piece, Row) and len(piece.cells) != 81:
            if len(rows) == 9 and gaps[8] > _widest_inside(gaps):
                yield _board(rows)
                rows, gaps, doubt_before = [], [], None
            rows.append(piece)
            gaps.append(0)
        else:
            doubt = piece.doubt if isinstance(piece, Unread) else None
            if doubt_before and len(rows) == 8:
                raise doubt_before  # That title was really the first row,
            if doubt and len(rows) % 9:
                raise doubt  # or this one is really a later row.
            if rows:
                yield from _boards(rows, gaps)
            rows, gaps, doubt_before = [], [], doubt
            if isinstance(piece, Row):
                yield _board([piece])


def _boards(rows: list[Row], gaps: list[int]) -> Iterator[tuple[int, Board]]:
    """Rows in nines, unless the gaps say otherwise: 8 and 10 are not two boards."""
    for row in rows:
        if row.may_be_a_rule and len(rows) != 9:
            raise _rule_or_row(row)
    if len(rows) % 9 or any(
        gaps[start - 1] < _widest_inside(gaps[side : side + 9])
        for start in range(9, len(rows), 9)
        for side in (start - 9, start)
    ):
        count = len(rows)
        if count > 12:  # several boards, so find where the first was meant to end
            end = max(range(7, 12), key=lambda size: gaps[size - 1])
            count = end if gaps[end - 1] and end != 9 else count
        raise wrong_row_count(rows[:count])
    for start in range(0, len(rows), 9):
        yield _board(rows[start : start + 9])


def _rule_or_row(row: Row) -> InputError:
    cause = "could be a rule or a row of blanks; write the blanks as dots"
    return error_on(row.line, f"{quoted(row.text)} {cause}")


def _widest_inside(gaps: list[int]) -> int:
    inside = gaps[:8]
    if inside[2] == inside[5]:  # the same between the three bands: only decoration
        inside[2] = inside[5] = 0
    return max(inside)


def _board(rows: list[Row]) -> tuple[int, Board]:
    for place, row in enumerate(rows):
        is_solid = row.may_be_a_rule and re.search(r"---|\*\*\*", row.text)
        if is_solid and place in _PLACES_FOR_A_RULE:
            raise _rule_or_row(row)
    if not all(row.cells for row in rows):
        rows = by_columns(rows)
    lines = [row.cells for row in rows]
    if len(rows) == 9 and any(len(cells) != 9 for cells in lines):
        lines = _without_margins(rows)
    cells = "".join(lines)
    if "?" in cells:
        _check_the_blank(rows, lines)
    return rows[0].line, from_line(cells.translate(_BLANKS))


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
