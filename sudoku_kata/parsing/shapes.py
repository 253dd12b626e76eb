"""What to make of text that cannot be read: it may have a board's shape, or a row's."""

import re
from collections import Counter
from collections.abc import Sequence

from sudoku_kata.board import DIGITS
from sudoku_kata.files import InputError
from sudoku_kata.parsing.cells import CELL_MARKS, PLAIN_BLANKS, cells_of, count_cells
from sudoku_kata.parsing.pieces import ABOUT_NINE, Kind, Unread, error_on

ABOUT_81 = range(70, 93)
_NUMBER_OR_DATE = re.compile(r"-?\d+\.\d+|0b[01]+|\d{1,4}([-./:])\d\d\1\d{2,4}")
_CELL = f"[{CELL_MARKS}*#?-]"
# Nine cells in a word, or with the same between each two, whatever stands around them.
LABELLED_ROW = re.compile(
    rf"(?<![\w.-])(?!-?\d+\.\d+(?![\d.]))(?=.{{0,32}}\d)"
    rf"(?:{_CELL}{{9}}(?![\w.-])|{_CELL}([^\w.]{{1,3}})(?:{_CELL}\1){{7}}{_CELL})"
)


def unreadable(line: int, text: str, tokens: list[str], error: InputError) -> Unread:
    """Raises the error if the text has the shape of a whole board."""
    cells = cells_of(tokens)
    like_rows = [token for token in tokens if has_shape(token, ABOUT_NINE)]
    if has_shape(cells, ABOUT_81) or len(like_rows) in ABOUT_NINE:
        raise error
    if len(tokens) == 2 and has_shape("".join(tokens), ABOUT_81):
        raise error_on(line, f"a board is cut in two after {tokens[0][-9:]!r}")
    if _NUMBER_OR_DATE.fullmatch(text.strip()):
        return Unread(line, text, Kind.TEXT)
    if has_shape(cells, ABOUT_NINE) or LABELLED_ROW.search(text):
        return Unread(line, text, Kind.DAMAGED_ROW, error)
    is_mostly_cells = count_cells(text) > max(1, len("".join(tokens)) / 2)
    return Unread(line, text, Kind.TEXT, error if is_mostly_cells else None)


def has_shape(cells: Sequence[str], sizes: range) -> bool:
    """About so many, some of them digits, and nearly all the rest of two kinds."""
    if len(cells) not in sizes or not any(map(str.isdigit, cells)):
        return False
    others = Counter(cell for cell in cells if cell not in {*DIGITS, *PLAIN_BLANKS})
    strays = sum(count for _, count in others.most_common()[2:])
    return strays <= len(cells) // 12
