"""Reading lists in brackets, which may share a line or spread over many."""

import re
from collections.abc import Iterator

from sudoku_kata.files import InputError
from sudoku_kata.parsing.cells import CELL_MARKS, count_cells, read_cells, tokens_of
from sudoku_kata.parsing.pieces import BLANK_LINE, Cells, Piece, Title, wrong_row_count

# An innermost list, but not the brackets in `char[]` or `board[0]`. Round brackets
# are common in titles, so they count only if they close on the same line.
_LIST = re.compile(
    r"[\[{](?!(?<=[\w\]]\[)\w{0,3}\])[^\[\]{}()]{0,5000}+[\]}]"
    r"|\([^\[\]{}()\n]{0,5000}+\)"
)
_WHOLE_BOARD = re.compile(f"[{CELL_MARKS}]{{81}}")
_ITEM = re.compile(r""""[^"]*"|'[^']*'|[^\s,;"']+""")
_OPENING = re.compile(r"[\[{(]\s*\Z")
_CLOSING = re.compile(r"[\s,]*+[\]})]")

# Lists with nothing between them but commas and space.
NEIGHBOURS = re.compile(
    rf"(?:{_LIST.pattern})(?:[\s,;]{{0,200}}+(?:{_LIST.pattern})){{0,8999}}+"
)


def read_neighbours(line: int, neighbours: re.Match[str]) -> list[Piece]:
    """The rows in these lists. Empty for `board[0][3]`, "(easy)" and the like."""
    text = neighbours[0]
    cells = count_cells(text)
    is_words = sum(map(str.isalpha, text)) > 2 * cells
    if cells < 9 or is_words or _WHOLE_BOARD.search(text):  # Lines find the last kind.
        return []
    lists = list(_LIST.finditer(text))
    try:
        pieces = list(_read_lists(line, lists))
    except InputError:
        if len(lists) == 1 and cells < 40:
            return []  # A date, perhaps. If it is a bad row, its line will show that.
        raise

    rows = [piece for piece in pieces if isinstance(piece, Cells)]
    is_a_row_each = len(rows) == len(lists) > 1 and all(len(r.cells) == 9 for r in rows)
    return _one_board(rows) if is_a_row_each and _is_enclosed(neighbours) else pieces


def _is_enclosed(neighbours: re.Match[str]) -> bool:
    text, start = neighbours.string, neighbours.start()
    opening = _OPENING.search(text[max(0, start - 200) : start])
    return bool(opening and _CLOSING.match(text, neighbours.end()))


def _read_lists(line: int, lists: list[re.Match[str]]) -> Iterator[Piece]:
    position = 0
    for found in lists:
        line_breaks = found.string.count("\n", position, found.start())
        if line_breaks > 1:
            yield BLANK_LINE
        line += line_breaks
        yield from _read_list(line, found[0][1:-1])
        position, line = found.end(), line + found[0].count("\n")


def _read_list(line: int, content: str) -> list[Piece]:
    """A list of cells is a row, and a list of longer strings is a board."""
    items = list(_ITEM.finditer(content))
    strings = sum(len(item[0]) >= 7 and count_cells(item[0]) >= 7 for item in items)
    if len(items) > 1 and strings > len(items) / 2:
        return _one_board(
            [
                read_cells(
                    line + content.count("\n", 0, item.start()), tokens_of(item[0])
                )
                for item in items
            ]
        )
    return [read_cells(line, tokens_of(content.strip().removesuffix(",")))]


def _one_board(rows: list[Cells]) -> list[Piece]:
    """Brackets say where a board ends, so it cannot borrow rows from the next."""
    if len(rows) != 9:
        raise wrong_row_count(rows)
    return [Title(), *rows, Title()]
