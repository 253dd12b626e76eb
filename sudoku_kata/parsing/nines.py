"""Putting rows into nines, so that no board borrows a row from the next."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from sudoku_kata.parsing.pieces import (
    ABOUT_NINE,
    LONGEST_STRETCH,
    Kind,
    Piece,
    Row,
    Unread,
    error_on,
    too_far,
)

_AMONG_ROWS = (Kind.BESIDE, Kind.COMMENT, Kind.RULE, Kind.BLANK_LINE)


class _Gap(NamedTuple):
    """What follows a row. One blank line is wider than any rules."""

    blank_lines: int = 0
    rules: int = 0


def within_the_limit(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """The same pieces, until they have gone too far without nine rows together."""
    start = length = rows = 0
    for piece in pieces:
        if isinstance(piece, Row):
            rows += 9 if len(piece.cells) == 81 else 1
            start, length = (0, 0) if rows >= 9 else (start, length)
        else:
            rows = 0 if piece.kind is Kind.TEXT else rows
            start, length = start or piece.line, length + (len(piece.text) or 1)
            if length > LONGEST_STRETCH:
                raise too_far(start)
        yield piece


def in_nines(pieces: Iterable[Piece]) -> Iterator[list[Row] | Unread]:
    """The rows of each board together, and every other piece by itself."""
    rows: list[Row] = []
    gaps: list[_Gap] = []
    for piece in pieces:
        if isinstance(piece, Unread) and piece.kind in _AMONG_ROWS:
            if gaps:
                gaps[-1] = _Gap(
                    gaps[-1].blank_lines + (piece.kind is Kind.BLANK_LINE),
                    gaps[-1].rules + (piece.kind is Kind.RULE),
                )
            yield piece
            continue
        is_a_row = isinstance(piece, Row) and len(piece.cells) != 81
        is_complete = len(rows) == 9 and gaps[8] > _widest_inside(gaps)
        if rows and (is_complete or not is_a_row):
            yield from _split(rows, gaps)
            rows, gaps = [], []
        if isinstance(piece, Unread):
            yield piece
        elif is_a_row:
            rows.append(piece)
            gaps.append(_Gap())
        else:
            yield [piece]
    yield from _split(rows, gaps)


def _split(rows: list[Row], gaps: list[_Gap]) -> Iterator[list[Row] | Unread]:
    """In nines, unless the gaps say otherwise: 8 rows and 10 are not two boards."""
    on_a_line = Counter(row.line for row in rows) if len(rows) > 9 else {}
    if sum(1 < count < 9 for count in on_a_line.values()) >= ABOUT_NINE.start:
        raise error_on(rows[0].line, "boards are side by side; put one below the other")
    starts = range(0, len(rows), 9)
    is_sure = len(rows) == 9 or not any(row.may_be_a_rule for row in rows)
    if (
        is_sure
        and len(rows) % 9 == 0
        and all(
            gaps[start - 1] >= _widest_inside(gaps[side : side + 9])
            for start in starts[1:]
            for side in (start - 9, start)
        )
    ):
        yield from (rows[start : start + 9] for start in starts)
    elif widest := max((gap.blank_lines for gap in gaps[:-1]), default=0):
        ends = [n for n, gap in enumerate(gaps[:-1], 1) if gap.blank_lines == widest]
        for start, end in pairwise([0, *ends, len(rows)]):
            yield from _split(rows[start:end], gaps[start:end])
    elif len(nines := _nines_within_margins(rows)) == 1:
        yield from nines
    else:
        yield from (Unread(r.line, r.text, Kind.LOOSE_ROW, as_row=r) for r in rows)


def _nines_within_margins(rows: list[Row]) -> list[list[Row]]:
    """Each way to be left with nine, by leaving out a sheet's empty outer rows."""
    used = [at for at, row in enumerate(rows) if not row.cells.isspace()] or [0, 9]
    starts = range(max(0, used[-1] - 8), min(used[0], len(rows) - 9) + 1)
    return [rows[start : start + 9] for start in starts]


def _widest_inside(gaps: list[_Gap]) -> _Gap:
    inside = gaps[:8]
    if inside[2] == inside[5]:  # the same between the three bands: only decoration
        inside[2] = inside[5] = _Gap()
    return max(inside)
