"""Boards from text, as people have them.

A whole board is read, whatever stands around it. What is skipped is listed. Only what
has a board's shape, and yet cannot be read, is refused.

    text     cuts the text into pieces, with `spelling`, `lists`, `lines` and `cells`
    rules    settles whether a line of dashes or bars is a row
    nines    puts the rows of each board together
    grids    makes a board of nine rows, with `frames` for blanks that are spaces
    reading  skips or refuses the rest, by what `shapes` made of it
"""

from sudoku_kata.board import Board
from sudoku_kata.files import MEGABYTE, InputError
from sudoku_kata.parsing.nines import in_nines, within_the_limit
from sudoku_kata.parsing.reading import Reading
from sudoku_kata.parsing.rules import settled
from sudoku_kata.parsing.text import read_pieces

SIZE_LIMIT = 32 * MEGABYTE


def parse_boards(text: str) -> list[Board]:
    """Every board in the text, each as a tuple of nine strings with "." for a blank.

    Raises ValueError, with the line and the cause, if one is damaged or there is none.
    """
    return [board for _, board in read(text)]


def read(text: str) -> Reading:
    if not isinstance(text, str):
        raise InputError(f"expected the text as a str, not {type(text).__name__}")
    if len(text) > SIZE_LIMIT:
        raise InputError(f"the text is over the limit of {SIZE_LIMIT // MEGABYTE} MB")
    if not text.strip(" \r\n\ufeff"):  # Not tabs: they may be a sheet of blanks.
        raise InputError("the input is empty")
    return Reading(in_nines(within_the_limit(settled(read_pieces(text)))))
