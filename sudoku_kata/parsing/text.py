"""Cutting a whole text into pieces: lists in brackets, and the lines around them."""

import re
from collections import deque
from collections.abc import Iterator

from sudoku_kata.files import InputError
from sudoku_kata.parsing.cells import CELL_MARKS
from sudoku_kata.parsing.lines import boards_in, is_prose, read_line
from sudoku_kata.parsing.lists import NEIGHBOURS, may_go_on, read_neighbours
from sudoku_kata.parsing.pieces import (
    BESIDE,
    BLANK_LINE,
    LONGEST_STRETCH,
    NO_BOARD_IN_SIGHT,
    Piece,
    Row,
    Unread,
    error_on,
)
from sudoku_kata.parsing.spelling import BREAK, respelt, undressed, without_comments

_LINE = re.compile(r"([^\r\n]*)(\r?\n|\r|\Z)")
_BATCH_OF_COMMENTS = re.compile(r"(?:[^#/]*+.*+\n?){1,1000}")
_TOO_DEEP = re.compile(r"[\[{(](?:[^\[\]{}()]{0,3}+[\[{(]){50}")
_LIKE_A_USUAL_ROW = re.compile(
    rf"(?:[{CELL_MARKS},;\t][^\w.,;\t\[\]]*+){{8}}|(?:\d\D{{0,15}}+){{8}}"
)


def read_pieces(text: str) -> Iterator[Piece]:
    text = respelt(text)
    _refuse_if_hopeless(text)
    return _pieces(text)


def _pieces(text: str) -> Iterator[Piece]:
    for line, part, comments in _parts(undressed(text)):
        for piece in _read_lists_and_lines(part, line):
            while comments and comments[0].line < piece.line:
                yield comments.popleft()
            yield piece
        yield from comments


def _parts(text: str) -> Iterator[tuple[int, str, deque[Unread]]]:
    """Comments are cut a batch at a time, so that a wrong file is refused early."""
    start, line, part = 1, 1, ""
    comments: deque[Unread] = deque()
    for batch in _BATCH_OF_COMMENTS.finditer(text):
        rest, cut = without_comments(batch[0], line)
        part += rest
        comments += cut
        line += rest.count("\n")
        if batch.end() < len(text) and not may_go_on(part):
            yield start, part.removesuffix("\n").removesuffix(BREAK), comments
            start, part, comments = line, "", deque()
    yield start, part, comments


def _refuse_if_hopeless(text: str) -> None:
    """Two quick looks, so that the wrong file is not read line by line to its end."""

    def error_at(position: int, cause: str) -> InputError:
        return error_on(text.count("\n", 0, position) + 1, cause)

    if deep := _TOO_DEEP.search(text):
        raise error_at(deep.start(), "the brackets are nested too deeply for a board")
    for end in range(LONGEST_STRETCH, len(text), LONGEST_STRETCH):
        if not _may_hold_a_row(text[end - LONGEST_STRETCH : end]):
            raise error_at(end - LONGEST_STRETCH, NO_BOARD_IN_SIGHT)


def _may_hold_a_row(stretch: str) -> bool:
    if _LIKE_A_USUAL_ROW.search(stretch):
        return True
    try:
        return any(isinstance(p, Row) or p.as_row for p in _pieces(stretch))
    except InputError:
        return True  # Perhaps a board was cut in two. Reading the whole will tell.


def _read_lists_and_lines(text: str, line: int) -> Iterator[Piece]:
    start, start_line = 0, line  # where the text that is still to be read begins
    position = 0
    for neighbours in NEIGHBOURS.finditer(text):
        line += text.count("\n", position, neighbours.start())
        position = neighbours.start()
        if pieces := read_neighbours(line, neighbours):
            yield from _read_lines(text, start, position, start_line)
            yield from pieces
            start, start_line = neighbours.end(), line + neighbours[0].count("\n")
    yield from _read_lines(text, start, len(text), start_line)


def _read_lines(text: str, start: int, end: int, number: int) -> Iterator[Piece]:
    for found in _LINE.finditer(text, start, end):
        line, ending = found.groups()
        follows_a_list = found.start() == start > 0
        precedes_a_list = not ending and end < len(text)
        if not (follows_a_list or precedes_a_list):
            yield from read_line(number, line)
        elif boards := boards_in(number, line):
            yield from boards
        elif len(re.findall(r"\b\d\b|\B\.\B", line)) >= 5 and not is_prose(line):
            # Cells outside the innermost lists: those lists were pencil marks.
            yield from read_line(number, line)
        else:
            closes = follows_a_list and re.search(r"[\]}]", line)
            yield Unread(number, line, BLANK_LINE if closes else BESIDE)
        if not ending:
            return
        number += "\n" in ending
