"""Putting pieces together into boards, with no row left over or borrowed."""

from collections.abc import Iterable, Iterator
from itertools import chain

from sudoku_kata.board import BLANK, Board, from_line
from sudoku_kata.files import InputError
from sudoku_kata.parsing.pieces import (
    EMPTY_FIELD,
    Cells,
    Gap,
    Piece,
    Title,
    error_on,
    wrong_row_count,
)

_MOST_DOUBTS = 5  # That many titles that all look like rows are a board gone wrong.

_BLANKS = str.maketrans(dict.fromkeys("0_xX" + EMPTY_FIELD, BLANK))


def assemble(pieces: Iterable[Piece]) -> Iterator[tuple[int, Board]]:
    """Each board, with the line on which its first cell stands."""
    rows: list[Cells] = []
    gaps: list[int] = []  # how wide the gap after each row is
    doubts: list[InputError] = []  # about the titles just before these rows
    for piece in chain(pieces, [Title()]):
        match piece:
            case Gap(width):
                if gaps:
                    gaps[-1] += width
            case Cells(_, cells) if len(cells) != 81:
                if len(rows) == 9 and gaps[8] > _widest_inside(gaps):
                    yield _board(rows)
                    rows, gaps, doubts = [], [], []
                rows.append(piece)
                gaps.append(0)
            case _:
                doubt = piece.doubt if isinstance(piece, Title) else None
                if doubts and len(rows) == 8:
                    raise doubts[-1]  # That title was really the first row,
                if doubt and 0 < len(rows) < 9:
                    raise doubt  # or this one is really a later row.
                yield from _boards(rows, gaps)
                doubts = [*([] if rows else doubts), doubt] if doubt else []
                if len(doubts) == _MOST_DOUBTS:
                    raise doubts[0]
                rows, gaps = [], []
                if isinstance(piece, Cells):
                    yield piece.line, from_line(piece.cells.translate(_BLANKS))


def _boards(rows: list[Cells], gaps: list[int]) -> Iterator[tuple[int, Board]]:
    """Rows in nines, unless the gaps say otherwise: 8 and 10 are not two boards."""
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


def _widest_inside(gaps: list[int]) -> int:
    inside = gaps[:8]
    if inside[2] == inside[5]:  # the same between the three bands: only decoration
        inside[2] = inside[5] = 0
    return max(inside)


def _board(rows: list[Cells]) -> tuple[int, Board]:
    lines = [row.cells for row in rows]
    if any(len(cells) != 9 for cells in lines):
        lines = _without_margins(rows)
    return rows[0].line, tuple(cells.translate(_BLANKS) for cells in lines)


def _without_margins(rows: list[Cells]) -> list[str]:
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
