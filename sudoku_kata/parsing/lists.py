"""Reading lists in brackets, which may share a line or spread over many."""

import re
from collections.abc import Iterator

from sudoku_kata.files import InputError
from sudoku_kata.parsing.cells import EMPTY_FIELD, USUAL_BLANKS, read_row, tokens_of
from sudoku_kata.parsing.lines import LONG_WORD
from sudoku_kata.parsing.pieces import (
    ABOUT_NINE,
    Kind,
    Piece,
    Row,
    Unread,
    wrong_row_count,
)
from sudoku_kata.parsing.shapes import unreadable

_LONGEST_LIST = 5000  # characters

# An innermost list, but not `char[]`, `board[0]` or a JSON object. Round brackets
# are common in titles, so they count only if they close on the same line.
_LIST = re.compile(
    r"""[\[{](?!(?<=[\w\]]\[)\w{0,3}\]|\s{0,99}"\w+":)"""
    rf"[^\[\]{{}}()]{{0,{_LONGEST_LIST}}}+[\]}}]"
    rf"|\([^\[\]{{}}()\n]{{0,{_LONGEST_LIST}}}+\)"
)
_ITEM = re.compile(r""""([^"]*)"|'([^']*)'|([^\s,;|"']+)""")
_OPENING = re.compile(r"[\[{(]\s*\Z")
_CLOSING = re.compile(r"[\s,]*+[\]})]")
_SET = re.compile(r"\{(?:\s*'?([1-9])'?\s*(?:,|(?=\}))(?!.*\1))+\}")

# Lists with nothing between them but commas and space.
NEIGHBOURS = re.compile(
    rf"(?:{_LIST.pattern})(?:[\s,;]{{0,200}}+(?:{_LIST.pattern})){{0,8999}}"
)


def read_neighbours(line: int, neighbours: re.Match[str]) -> list[Piece]:
    """The rows in these lists. Empty for `board[0][3]`, "(easy)" and the like."""
    text = neighbours[0]
    if len(text) < 11 or LONG_WORD.search(text):  # Lines find the second kind.
        return []
    lists = list(_LIST.finditer(text))
    # Python prints sets with braces. Java's rows have them too, but only within braces.
    before = neighbours.string[max(0, neighbours.start() - 3) : neighbours.start()]
    if before.endswith((": ", "[", "), ")) and all(_SET.fullmatch(x[0]) for x in lists):
        return []
    pieces = list(_read_lists(line, lists))
    if not any(map(_is_surely_a_row, pieces)):
        return []

    rows = [piece for piece in pieces if isinstance(piece, Row)]
    is_a_row_each = len(rows) == len(lists) > 1 and all(len(r.cells) == 9 for r in rows)
    return _one_board(rows) if is_a_row_each and _is_enclosed(neighbours) else pieces


def _is_surely_a_row(piece: Piece) -> bool:
    """Nine of `false` alone are no row."""
    if isinstance(piece, Unread):
        return piece.kind is Kind.DAMAGED_ROW
    return bool(piece.cells.strip("?")) or piece.blank in USUAL_BLANKS


def _is_enclosed(neighbours: re.Match[str]) -> bool:
    text, start = neighbours.string, neighbours.start()
    opening = _OPENING.search(text[max(0, start - 200) : start])
    return bool(opening and _CLOSING.match(text, neighbours.end()))


def _read_lists(line: int, lists: list[re.Match[str]]) -> Iterator[Piece]:
    position = 0
    for found in lists:
        line_breaks = found.string.count("\n", position, found.start())
        if line_breaks > 1:
            yield Unread(line, "", Kind.BLANK_LINE)
        line += line_breaks
        try:
            yield from _read_list(line, found[0])
        except InputError as error:
            items = [item or "." for item in _items(found[0])]
            yield unreadable(line, found[0], items, error)
        position, line = found.end(), line + found[0].count("\n")


def _read_list(line: int, text: str) -> list[Piece]:
    """A list of cells is a row, and a list of longer strings is a board."""
    content, items = text[1:-1], _items(text)
    # Commas tell the cells, unless quotes do, or there are none, as NumPy prints.
    are_cells = text.count('"') == 18 or not re.search("[,;]", text)
    if are_cells and len(items) == 9 and max(map(len, items)) < 7:
        return [read_row(line, [item.strip() or EMPTY_FIELD for item in items])]
    strings = sum(len(item) >= 7 and item not in USUAL_BLANKS for item in items)
    if len(items) > 1 and strings > len(items) / 2:
        found = _ITEM.finditer(content)
        lines = [line + content.count("\n", 0, item.start()) for item in found]
        return _one_board(list(map(_read_string, lines, items)))
    if len(items) == 1 and len(items[0]) == 9:
        return [_read_string(line, items[0])]
    return [read_row(line, tokens_of(content.strip().removesuffix(",")))]


def _items(text: str) -> list[str]:
    return list(map("".join, _ITEM.findall(text[1:-1])))


def _read_string(line: int, text: str) -> Row:
    """Between quotes, nine digits and spaces can only be a row."""
    is_spaced_out = re.fullmatch("[1-9 ]{9}", text)
    return read_row(line, [text] if is_spaced_out else tokens_of(text), text)


def _one_board(rows: list[Row]) -> list[Piece]:
    """Brackets say where a board ends, so it cannot borrow rows from the next."""
    if len(rows) != 9 and len(rows) >= ABOUT_NINE.start:
        raise wrong_row_count(rows)
    return [
        Unread(rows[0].line, "", Kind.TEXT),
        *rows,
        Unread(rows[-1].line, "", Kind.TEXT),
    ]
