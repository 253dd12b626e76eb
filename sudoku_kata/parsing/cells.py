"""From text that is meant as a row to its cells and its blank, or to what is wrong."""

import re
from collections import Counter
from collections.abc import Sequence

from sudoku_kata.board import DIGITS
from sudoku_kata.parsing.pieces import Row, error_on, quoted
from sudoku_kata.wording import counted

CELL_MARKS = "0-9._xX"  # These two are for use inside a regular expression's [...].
BARS = "|!¦/\u2500-\u257f"  # The range is Unicode's box-drawing characters.
WORD = re.compile(r"[^\W\d_xX]{2}")

EMPTY_FIELD = " "  # A blank, unless it turns out to lie in a spreadsheet's margin.
SPACE = "\u2423"  # an empty place between bars
PLAIN_BLANKS = frozenset(".0_xX" + EMPTY_FIELD)  # A board may mix these, and no others.
# Any other mark is a blank only if the board has more of it than of any one digit.
USUAL_BLANKS = frozenset(
    ["-", "*", "null", "NULL", "None", "nil", "undefined", "nan", "NaN", "#N/A", SPACE]
)

_DIGITS = frozenset(DIGITS)
_TOKEN = re.compile(rf"[^\s,;{BARS}]+")
_PLAIN = re.compile(f"[{CELL_MARKS}{EMPTY_FIELD}]*")
_NOT_A_CELL = re.compile(f"[^{CELL_MARKS}]")
_FLOAT = re.compile(r"\d\.0*(?:[eE]\+00)?")  # how NumPy and pandas may write a digit
_NO_BLANK = re.compile(r"[\s.\[\]{}()]|^(?!-1$).*\d")  # -1 may be one.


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


def cells_of(tokens: list[str]) -> list[str]:
    """A token is one cell, unless the tokens are whole rows or thirds of rows."""
    sizes = set(map(len, tokens))
    is_grouped = len(tokens) in (1, 3, 27) or (len(tokens) == 9 and sizes == {9})
    if is_grouped and len(sizes) == 1 and not {"nan", "undefined"} & {*tokens}:
        return [*"".join(tokens)]
    if len(tokens) < 9:
        return tokens
    return [token[0] if _FLOAT.fullmatch(token) else token for token in tokens]


def read_row(line: int, tokens: list[str], text: str = "") -> Row:
    run = "".join(tokens)
    if len(run) in (9, 81) and len(tokens) in (1, len(run)) and _PLAIN.fullmatch(run):
        return Row(line, run, "", text)  # the usual case, and much the quickest

    is_short = len(run) < 9 or (len(run) < 81 and len(text) > 70 and "   " in text)
    if is_short and " " in text.strip() and re.fullmatch('[1-9 "]+', text):
        cause = "too few cells, and spaces are read as blanks only between bars"
        raise error_on(line, f"{quoted(text)} has {cause}")
    cells = cells_of(tokens)
    run = "".join([c if c in PLAIN_BLANKS or c in _DIGITS else "?" for c in cells])
    has_margins = len(run.strip()) <= 9 < len(run)  # settled with the other rows
    fits = len(run) in (9, 81) or has_margins
    marks = Counter(cell for cell in cells if cell not in _DIGITS)
    if has_margins:
        del marks[EMPTY_FIELD]
    blank, strays = learn_blank(marks, fewest=1 if fits else 2)
    if strays and not (len(cells) == 16 and strays[0].isdigit()):
        raise error_on(line, why_not_a_cell(strays, blank, cells))
    if not fits:
        whole = "a row has 9" if len(run) < 20 else "a board has 81"
        found = quoted(text or " ".join(tokens))
        raise error_on(line, f"{counted(len(run), 'cell')}, but {whole}: {found}")
    return Row(line, run, "" if blank in PLAIN_BLANKS else blank, text)


def learn_blank(marks: Counter[str], fewest: int) -> tuple[str, list[str]]:
    """Of the cells that are no digits: the blank, and those that are not even that."""
    known = [mark for mark in marks if mark in PLAIN_BLANKS or mark in USUAL_BLANKS]
    common = [m for m in marks if marks[m] >= fewest and not _NO_BLANK.search(m)]
    blank = max(known or common, key=marks.__getitem__, default="")
    alike = PLAIN_BLANKS if blank in PLAIN_BLANKS else {blank}
    return blank, [mark for mark in marks if mark not in alike]


def why_not_a_cell(strays: list[str], blank: str, cells: Sequence[str] = ()) -> str:
    for stray in strays:
        # A word is quoted whole, but in a run of cells one character is to blame.
        foreign = re.sub(rf"[{CELL_MARKS},*\[\]{{}}()\s-]", "", stray)
        if foreign or len(stray) == 1 or stray in USUAL_BLANKS:
            odd = foreign[0] if len(stray) > 2 * len(foreign) > 0 else stray
            if blank in PLAIN_BLANKS | USUAL_BLANKS:
                return (
                    f"{_name(odd)} is not a digit, and the blank here is {_name(blank)}"
                )
            return f"{_name(odd)} is not a digit 1-9 or a blank"

    sizes = Counter(map(len, cells))
    if 1 not in sizes and len(sizes) > 1:  # The cells are in groups.
        size = 3 if sizes[3] > sizes[9] else 9
        for odd in strays:
            if len(odd) != size:
                return f"{quoted(odd)} has {len(odd)} cells, not {size}"
    is_pencilled = not re.search(r"[0._xX*-]", strays[0])
    return f"{quoted(strays[0])} is not one cell{' (pencil marks?)' * is_pencilled}"


def _name(mark: str) -> str:
    return {EMPTY_FIELD: "an empty field", SPACE: "a space"}.get(mark) or quoted(mark)
