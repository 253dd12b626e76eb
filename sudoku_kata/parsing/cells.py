"""From text that is meant as a row or a board to its cells, or to what is wrong."""

import re
import reprlib
from collections import Counter

from sudoku_kata.parsing.pieces import EMPTY_FIELD, Cells, error_on
from sudoku_kata.wording import counted

CELL_MARKS = "0-9._xX"  # Both are for use inside a regular expression's [...].
BARS = "|!¦/\u2500-\u257f"  # The range is Unicode's box-drawing characters.

_TOKEN = re.compile(rf"[^\s,;{BARS}]+")
_NOT_A_CELL = re.compile(f"[^{CELL_MARKS}]")
_FLOAT = re.compile(r"\d\.0*")


def count_cells(text: str) -> int:
    return len(_NOT_A_CELL.sub("", text))


def tokens_of(text: str) -> list[str]:
    """The text's fields if it is a spreadsheet's line, and otherwise its words."""
    text = text.replace('"', "").replace("'", "")
    separator = next((mark for mark in ",;\t" if mark in text), None)
    if separator:
        fields = [field.strip() or EMPTY_FIELD for field in text.split(separator)]
        if len(fields) >= 9 or all(len(field) == 1 for field in fields):
            return fields
    return _TOKEN.findall(text)


def read_cells(line: int, tokens: list[str]) -> Cells:
    cells = "".join(tokens)
    if len(cells) == 9 and len(tokens) in (1, 9) and not _NOT_A_CELL.search(cells):
        return Cells(line, cells)  # the usual case, and much the quickest to check
    if len(tokens) in (9, 81):  # NumPy and pandas may write 5 as 5. or 5.0
        tokens = [token[0] if _FLOAT.fullmatch(token) else token for token in tokens]
        cells = "".join(tokens)
    if cause := _stray(tokens) or _uneven_group(tokens) or _wrong_length(cells):
        raise error_on(line, cause)
    return Cells(line, cells)


def _stray(tokens: list[str]) -> str | None:
    strays = _NOT_A_CELL.findall("".join(t for t in tokens if t != EMPTY_FIELD))
    for mark in strays:
        if mark not in "[]{}() ":
            word = next((t for t in tokens if t[0] == mark and t.isalpha()), mark)
            return f"{reprlib.repr(word)} is not a digit 1-9 or a blank (. 0 _ x)"
    return "brackets or spaces inside a cell (pencil marks?)" if strays else None


def _uneven_group(tokens: list[str]) -> str | None:
    """Cells may be grouped by box or by row, but in "5 3 10" the 10 is no group."""
    sizes = Counter(map(len, tokens))
    if len(sizes) <= 1 and (len(tokens) != 9 or sizes.keys() <= {1, 9}):
        return None
    [(usual, _)] = sizes.most_common(1)
    if usual in (3, 9) and 1 not in sizes and len(sizes) > 1:
        odd = next(token for token in tokens if len(token) != usual)
        return f"{reprlib.repr(odd)} has {len(odd)} cells, not {usual}"
    odd = next(token for token in tokens if len(token) > 1)
    hint = "the digits are 1-9" if odd == "10" else "pencil marks?"
    return f"{reprlib.repr(odd)} is not one cell ({hint})"


def _wrong_length(cells: str) -> str | None:
    has_margins = len(cells.strip()) <= 9 < len(cells)  # settled with the other rows
    if len(cells) in (9, 81) or has_margins:
        return None
    whole = "a row has 9" if len(cells) < 20 else "a board has 81"
    return f"{counted(len(cells), 'cell')}, but {whole}"
