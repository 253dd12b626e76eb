"""Cutting a whole text into pieces: lists in brackets, and the lines around them."""

import re
from collections.abc import Iterator

from sudoku_kata.files import InputError
from sudoku_kata.parsing.cells import CELL_MARKS, count_cells
from sudoku_kata.parsing.lines import boards_in, is_prose, read_line
from sudoku_kata.parsing.lists import NEIGHBOURS, read_neighbours
from sudoku_kata.parsing.pieces import BLANK_LINE, Piece, error_on

_LINE = re.compile(r"^.*$", re.MULTILINE)
_COMMENT = re.compile(r"(?:#|//(?<!://)).*")
_BOARD_NUMBER = re.compile(r"#\d{1,12}[\s:,;)]")
_TOO_DEEP = re.compile(r"[\[{(](?:[^\[\]{}()]{0,3}+[\[{(]){50}")
_ANYTHING_LIKE_A_ROW = re.compile(rf"(?:[{CELL_MARKS},;\t][^\w.,;\t\[\]]*+){{8}}")
_LONGEST_STRETCH = 100_000
_CELLS_OF_A_BOARD = 40  # more than any note has, and fewer than a damaged board
_SPELLINGS = {
    "\r\n": "\n",
    "\r": "\n",
    "\ufeff": "",  # Joining files leaves byte-order marks in the middle.
    "\u200b": "",
    "\u2026": "...",  # Word processors make an ellipsis of three blanks.
    '\\"': '"',
    **{chr(ord(mark) + 0xFEE0): mark for mark in "0123456789.,"},  # full-width forms
    **dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"'),
    **dict.fromkeys("\u2018\u2019\u201a`", "'"),
}


def read_pieces(text: str) -> Iterator[Piece]:
    for spelling, plain in _SPELLINGS.items():
        text = text.replace(spelling, plain)
    _refuse_if_hopeless(text)
    text = _COMMENT.sub(_what_remains_of, text)

    start, start_line = 0, 1  # where the text that is still to be read begins
    position, line = 0, 1
    for neighbours in NEIGHBOURS.finditer(text):
        line += text.count("\n", position, neighbours.start())
        position = neighbours.start()
        if pieces := read_neighbours(line, neighbours):
            yield from _read_lines(text, start, position, start_line)
            yield from pieces
            start, start_line = neighbours.end(), line + neighbours[0].count("\n")
    yield from _read_lines(text, start, len(text), start_line)


def _refuse_if_hopeless(text: str) -> None:
    """Two quick looks, so that the wrong file is not read line by line to its end."""

    def error_at(position: int, cause: str) -> InputError:
        return error_on(text.count("\n", 0, position) + 1, cause)

    if deep := _TOO_DEEP.search(text):
        raise error_at(deep.start(), "the brackets are nested too deeply for a board")
    for end in range(_LONGEST_STRETCH, len(text), _LONGEST_STRETCH):
        if not _ANYTHING_LIKE_A_ROW.search(text, end - _LONGEST_STRETCH, end):
            cause = f"no board in the next {_LONGEST_STRETCH:,} characters"
            raise error_at(end - _LONGEST_STRETCH, cause)


def _what_remains_of(comment: re.Match[str]) -> str:
    """Nothing, unless the # is part of a label, as in "Puzzle #7: 53..7"."""
    text, start = comment.string, comment.start()
    before = text[text.rfind("\n", 0, start) + 1 : start]
    if count_cells(before) >= _CELLS_OF_A_BOARD:
        return ""
    is_number = bool(_BOARD_NUMBER.match(comment[0]))
    has_board = count_cells(comment[0]) >= _CELLS_OF_A_BOARD
    if is_number and is_prose(before):
        return comment[0]
    return comment[0] if has_board and (is_number or before.strip()) else ""


def _read_lines(text: str, start: int, end: int, first: int) -> Iterator[Piece]:
    for number, found in enumerate(_LINE.finditer(text[start:end]), start=first):
        line = found[0]
        follows_a_list = start > 0 and found.start() == 0
        precedes_a_list = start + found.end() == end < len(text)
        if not (follows_a_list or precedes_a_list):
            yield from read_line(number, line)
        elif boards := boards_in(number, line):
            yield from boards
        elif len(re.findall(r"\b\d\b|\B\.\B", line)) >= 5 and not is_prose(line):
            # Cells outside the innermost lists: those lists were pencil marks.
            yield from read_line(number, line)
        elif follows_a_list and re.search(r"[\]}]", line):
            yield BLANK_LINE
