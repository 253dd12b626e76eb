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

    def widened_by(self, kind: Kind) -> "_Gap":
        return _Gap(
            self.blank_lines + (kind is Kind.BLANK_LINE),
            self.rules + (kind is Kind.RULE),
        )


def within_the_limit(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """The same pieces, until they have gone too far without nine rows together."""
    rows_together = 0
    unread_from = unread_length = 0  # since the last nine: a line, and characters
    for piece in pieces:
        if isinstance(piece, Row):
            rows_together += 9 if len(piece.cells) == 81 else 1
            if rows_together >= 9:
                unread_from = unread_length = 0
        else:
            if piece.kind is Kind.TEXT:
                rows_together = 0
            unread_from = unread_from or piece.line
            unread_length += len(piece.text) or 1
            if unread_length > LONGEST_STRETCH:
                raise too_far(unread_from)
        yield piece


def in_nines(pieces: Iterable[Piece]) -> Iterator[list[Row] | Unread]:
    """The rows of each board together, and every other piece by itself.

    Rows are held until something else comes, or until nine end in a wide gap.
    """
    rows: list[Row] = []
    gaps: list[_Gap] = []  # one after each row
    for piece in pieces:
        if isinstance(piece, Unread) and piece.kind in _AMONG_ROWS:
            if gaps:
                gaps[-1] = gaps[-1].widened_by(piece.kind)
            yield piece
            continue
        is_one_row = isinstance(piece, Row) and len(piece.cells) != 81
        has_a_board = len(rows) == 9 and gaps[-1] > _widest_inside(gaps)
        if rows and (has_a_board or not is_one_row):
            yield from _split(rows, gaps)
            rows, gaps = [], []
        if isinstance(piece, Unread):
            yield piece
        elif is_one_row:
            rows.append(piece)
            gaps.append(_Gap())
        else:
            yield [piece]  # a whole board
    yield from _split(rows, gaps)


def _split(rows: list[Row], gaps: list[_Gap]) -> Iterator[list[Row] | Unread]:
    """In nines, unless the gaps say otherwise: 8 rows and 10 are not two boards."""
    if _are_side_by_side(rows):
        raise error_on(rows[0].line, "boards are side by side; put one below the other")
    if _fall_into_nines(rows, gaps):
        yield from (rows[start : start + 9] for start in range(0, len(rows), 9))
    elif cuts := _after_the_most_blank_lines(gaps[:-1]):
        for start, end in pairwise([0, *cuts, len(rows)]):
            yield from _split(rows[start:end], gaps[start:end])
    elif len(nines := _nines_within_margins(rows)) == 1:
        yield from nines
    else:
        yield from (Unread(r.line, r.text, Kind.LOOSE_ROW, as_row=r) for r in rows)


def _are_side_by_side(rows: list[Row]) -> bool:
    """About nine lines each have several rows, but not a whole board's."""
    if len(rows) <= 9:  # as nearly always, which saves the counting
        return False
    rows_on_a_line = Counter(row.line for row in rows).values()
    crowded_lines = sum(1 < count < 9 for count in rows_on_a_line)
    return crowded_lines >= ABOUT_NINE.start


def _fall_into_nines(rows: list[Row], gaps: list[_Gap]) -> bool:
    """No gap inside a board is wider than one between that board and the next."""
    may_have_a_rule = len(rows) != 9 and any(row.may_be_a_rule for row in rows)
    if may_have_a_rule or len(rows) % 9:
        return False
    gaps_by_board = [gaps[start : start + 9] for start in range(0, len(gaps), 9)]
    for above, below in pairwise(gaps_by_board):
        between_them = above[-1]
        if between_them < max(_widest_inside(above), _widest_inside(below)):
            return False
    return True


def _after_the_most_blank_lines(gaps: list[_Gap]) -> list[int]:
    """The places of the rows that follow those gaps, if any gap has a blank line."""
    most = max((gap.blank_lines for gap in gaps), default=0)
    if not most:
        return []
    return [place for place, gap in enumerate(gaps, 1) if gap.blank_lines == most]


def _nines_within_margins(rows: list[Row]) -> list[list[Row]]:
    """Each way to be left with nine, by leaving out a sheet's empty outer rows."""
    used = [at for at, row in enumerate(rows) if not row.cells.isspace()]
    if not used:
        return []
    earliest_start = max(0, used[-1] - 8)
    latest_start = min(used[0], len(rows) - 9)
    starts = range(earliest_start, latest_start + 1)
    return [rows[start : start + 9] for start in starts]


def _widest_inside(gaps: list[_Gap]) -> _Gap:
    """Of one board's gaps. The last is after it."""
    inside = gaps[:8]
    if inside[2] == inside[5]:  # the same between the three bands: only decoration
        inside[2] = inside[5] = _Gap()
    return max(inside)
