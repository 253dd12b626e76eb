"""Telling a rule, a banner or a spacer from a row of that board's blank."""

from collections import Counter
from collections.abc import Iterable, Iterator

from sudoku_kata.board import DIGITS
from sudoku_kata.parsing.pieces import TITLE, Piece, Row, Unread

_MOST_HELD = 40


def settled(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """A piece that may be a row is held back until the rows around it show a blank."""
    held: list[Piece] = []
    blank = ""  # of the latest rows
    for piece in pieces:
        if isinstance(piece, Row):
            decides = bool(piece.blank or piece.cells.strip(DIGITS))
            blank = piece.blank if decides else blank
            # A finished grid shows no blank, and must not outvote the board before it.
            decides |= len(held) >= 9 and not any(isinstance(p, Row) for p in held)
        elif piece.as_row:
            held.append(piece)
            decides = piece.as_row.blank == blank
        else:
            decides = piece.gap == TITLE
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
    counts = Counter(p.as_row.blank for p in held if isinstance(p, Unread) and p.as_row)
    # A sparse board may have no sure row at all, and so it is known by their number.
    enough = max(5, 1 + 2 * sum(isinstance(piece, Row) for piece in held))
    for piece in held:
        row = piece.as_row if isinstance(piece, Unread) else None
        if row and (row.blank == blank or counts[row.blank] >= enough):
            piece = row._replace(may_be_a_rule=set(row.text).isdisjoint(DIGITS))
        yield piece
