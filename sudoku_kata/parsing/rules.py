"""Telling a rule, a banner or a spacer from a row of that board's blank."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from sudoku_kata.board import DIGITS
from sudoku_kata.parsing.pieces import Kind, Piece, Row, Unread

_MOST_HELD = 40
_MOST_OF_A_BOARD = 5  # rows


def settled(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """A piece that may be a row is held back until the rows around it show a blank."""
    held: list[Piece] = []
    blank = ""  # of the latest rows
    for piece in pieces:
        if isinstance(piece, Row):
            decides = bool(piece.blank or piece.cells.strip(DIGITS))
            blank = piece.blank if decides else blank
        elif piece.as_row:
            held.append(piece)
            decides = piece.as_row.blank == blank
        else:
            decides = piece.kind is Kind.TEXT
            blank = "" if decides else blank
        if not held:
            yield piece
        elif piece is not held[-1]:
            held.append(piece)
        if held and (decides or len(held) > _MOST_HELD):
            yield from _decided(held, blank)
            held = []
    yield from _decided(held, blank)


def _decided(held: list[Piece], blank: str) -> Iterator[Piece]:
    # A sparse board may have no sure row at all, and so it is known by their number.
    for _, group in groupby(held, type):
        run = [(p, p.as_row if isinstance(p, Unread) else None) for p in group]
        counts = Counter(row.blank for _, row in run if row)
        for piece, row in run:
            if row and (row.blank == blank or counts[row.blank] >= _MOST_OF_A_BOARD):
                piece = row._replace(may_be_a_rule=set(row.text).isdisjoint(DIGITS))
            yield piece
