"""Cutting a whole text into pieces: lists in brackets, and the lines around them."""

import re
from collections.abc import Iterator
from heapq import merge

from sudoku_kata.parsing.cells import WORD
from sudoku_kata.parsing.lines import boards_in, read_line
from sudoku_kata.parsing.lists import NEIGHBOURS, read_neighbours
from sudoku_kata.parsing.pieces import (
    LONGEST_STRETCH,
    Kind,
    Piece,
    Row,
    Unread,
    error_on,
    too_far,
)
from sudoku_kata.parsing.spelling import BREAK, respelt, undressed, without_comments

_LINE = re.compile(r"([^\r\n]*)(\r?\n|\r|\Z)")
_ROW_IN_A_LIST = r"""[ \t]*[\[{(]+(?:[\d .,'"_x-]|null|None){17,60}[\]})]{1,2},?"""
_REFUSED = {
    r"[\[{(](?:[^\[\]{}()]{0,3}+[\[{(]){50}": "the brackets are nested too deeply",
    rf"[-<]{_ROW_IN_A_LIST}\n(?:[E ]*\?.*\n+|---\n)?[E ]*[+>]{_ROW_IN_A_LIST}(?!.)": (
        "this is a diff, which mixes two boards; give each one whole"
    ),
}
_UNCLOSED = re.compile(r"[\[{][^\[\]{}()]{0,5000}+\Z|\+\s*\Z")
_LONE_CELL = re.compile(r"\b\d\b|\B\.\B")
_BARS = re.compile(r".*\|")


def read_pieces(text: str, first_line: int = 1) -> Iterator[Piece]:
    for line, part in _parts(respelt(text), first_line):
        if len(part) > 3 * LONGEST_STRETCH:  # It has a huge line, so try its start.
            start = read_pieces(part[: 2 * LONGEST_STRETCH], line)
            if not any(isinstance(piece, Row) for piece in start):
                raise too_far(line)
        for pattern, cause in _REFUSED.items():
            if found := re.search(pattern, part):
                raise error_on(line + part.count("\n", 0, found.start()), cause)
        code, comments = without_comments(undressed(part), line)
        pieces = _read_lists_and_lines(code.removesuffix(BREAK), line)
        yield from merge(pieces, comments, key=lambda p: p.line) if comments else pieces


def _parts(text: str, line: int) -> Iterator[tuple[int, str]]:
    """A little at a time, to refuse a wrong file early. No list or table is cut."""
    start = end = 0
    while (end := text.find("\n", max(end + 1, start + LONGEST_STRETCH))) >= 0:
        goes_on = _UNCLOSED.search(text, end - 5001, end) or _BARS.match(text, end + 1)
        if not goes_on or text.count("\n", start + LONGEST_STRETCH, end) > 100:
            yield line, text[start:end]
            start, line = end + 1, line + text.count("\n", start, end + 1)
    yield line, text[start:]


def _read_lists_and_lines(text: str, line: int) -> Iterator[Piece]:
    start, start_line = 0, line  # where the text that is still to be read begins
    position = 0
    for neighbours in NEIGHBOURS.finditer(text):
        line += text.count("\n", position, neighbours.start())
        position = neighbours.start()
        pieces = read_neighbours(line, neighbours)
        if pieces or position - start > 2 * LONGEST_STRETCH:
            yield from _read_lines(text, start, position, start_line)
            start, start_line = position, line
        if pieces:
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
        elif len(_LONE_CELL.findall(line)) >= 5 and not WORD.search(line):
            yield from read_line(number, line)  # a row that has lost a bracket
        else:
            closes = follows_a_list and re.search(r"[\]}]", line)
            yield Unread(number, line, Kind.BLANK_LINE if closes else Kind.BESIDE)
        if not ending:
            return
        number += "\n" in ending
