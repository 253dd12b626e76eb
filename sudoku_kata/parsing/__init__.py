"""Boards from text, as people have them.

One idea covers every form: find the rows, then learn the blank from the board itself.
Whatever is not a row is kept as unread text, and must be too slight to be a board.

    text     cuts the text into pieces, with `spelling`, `lists`, `lines` and `cells`
    rules    settles whether a line of dashes or bars is a row
    unread   stops at unread text that may hold a board
    grids    puts the rows together, with `frames` for those whose blanks are spaces
"""

from collections.abc import Iterator

from sudoku_kata.board import Board
from sudoku_kata.files import MEGABYTE, InputError
from sudoku_kata.parsing.grids import assemble
from sudoku_kata.parsing.rules import settled
from sudoku_kata.parsing.text import read_pieces
from sudoku_kata.parsing.unread import guarded

SIZE_LIMIT = 32 * MEGABYTE


def parse_boards(text: str) -> list[Board]:
    """Every board in the text, each as a tuple of nine strings with "." for a blank.

    Raises ValueError, with the line and the cause, rather than guess or skip.
    """
    return [board for _, board in numbered_boards(text)]


def numbered_boards(text: str) -> Iterator[tuple[int, Board]]:
    """Each board with the line on which it starts, counted from one."""
    if not isinstance(text, str):
        raise InputError(f"expected the text as a str, not {type(text).__name__}")
    if len(text) > SIZE_LIMIT:
        raise InputError(f"the text is over the limit of {SIZE_LIMIT // MEGABYTE} MB")
    if not text.strip(" \r\n\ufeff"):  # Not tabs: they may be a sheet of blanks.
        raise InputError("the input is empty")
    boards = assemble(guarded(settled(read_pieces(text))))
    first = next(boards, None)
    if first is None:
        raise InputError("no board found: expected 9 rows of 9 cells, or 81 in a line")
    yield first
    yield from boards
