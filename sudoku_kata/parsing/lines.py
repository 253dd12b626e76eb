"""Reading one line: is it boards, a row, a gap, a title or a mistake?"""

import re
import reprlib
from collections import Counter

from sudoku_kata.files import InputError
from sudoku_kata.parsing.pieces import (
    BLANK_LINE,
    EMPTY_FIELD,
    RULE,
    Cells,
    Gap,
    Piece,
    Title,
    error_on,
)
from sudoku_kata.wording import counted

_CELL = "[0-9._xX]"
_BARS = "|!¦/\u2500-\u257f"  # The range is Unicode's box-drawing characters.
_BRACKETS = r"\[\]{}()"

_WORD_CHARACTER = rf"""[^\s,;:="'{_BARS}{_BRACKETS}]"""
_LONG_WORD = re.compile(rf"(?<!{_WORD_CHARACTER}){_WORD_CHARACTER}{{20,}}")
_TOKEN = re.compile(rf"[^\s,;{_BARS}]+")
_NOT_A_CELL = re.compile("[^0-9._xX]")
_PROSE = re.compile(r"[^\W\d_xX]{2}")
_LIKE_A_ROW = re.compile(rf"(?:{_CELL}[\s,;{_BARS}]{{0,4}}){{8}}")
_RULE_MARK = re.compile("[-=~*+\u2013\u2014\u2500\u2501\u2550]")
_DATE = re.compile(r"(?:19|20)\d\d[-./]\d\d[-./]\d\d|\d\d[-./]\d\d[-./](?:19|20)\d\d")
_FLOAT = re.compile(r"\d\.0*")
_OUTER_BRACKETS = re.compile(r"^ *[\[{(][\[{( ]*|[\]})][\]}), ;]{0,9}$")


def read_line(number: int, line: str) -> list[Piece]:
    boards = boards_in(number, line)
    return boards or [_read_piece(number, line)]


def boards_in(number: int, text: str) -> list[Piece]:
    """Runs of 81 cells, whatever is beside them. A near miss is an error."""
    words = filter(_is_meant_as_a_board, _LONG_WORD.findall(text))
    return [_checked(number, [word]) for word in words]


def read_cells(number: int, text: str) -> Cells:
    """A row or a whole board, from text that can be nothing else."""
    return _checked(number, _tokens(text))


def count_cells(text: str) -> int:
    return len(_NOT_A_CELL.sub("", text))


def is_prose(text: str) -> bool:
    return bool(_PROSE.search(text))


def _is_meant_as_a_board(word: str) -> bool:
    """Tells a board, even a damaged one, from a hash, an address or a rule."""
    cells = count_cells(word)
    if len(word) >= 70:
        return cells > 16  # No puzzle has fewer clues, however its blanks are written.
    return cells >= len(word) - 1 and bool(word.strip("_"))


def _read_piece(number: int, line: str) -> Piece:
    text = _OUTER_BRACKETS.sub("", line.rstrip(" "))
    tokens = _tokens(text)
    symbols = "".join(tokens)
    cells = count_cells(symbols)

    if gap := _as_gap(text, symbols):
        return gap
    try:
        return _checked(number, tokens)
    except InputError as error:
        if is_prose(symbols):
            if cells >= 70 and cells > len(symbols) * 0.75:
                raise  # a board's worth of cells, and a word among them
            return Title(error if _LIKE_A_ROW.search(text) else None)
        is_a_label = len(symbols.strip()) < 5 and len(tokens) < 5
        if is_a_label or _DATE.fullmatch(text.strip()) or _is_column_headings(tokens):
            return Title()
        raise


def _is_column_headings(tokens: list[str]) -> bool:
    """As in "A B C ..." or "c1,c2,c3,..."."""
    named = [token for token in tokens if token != EMPTY_FIELD]
    return len(named) >= 9 and all(t[0].isalpha() and t[0] not in "xX" for t in named)


def _as_gap(text: str, symbols: str) -> Gap | None:
    if any(map(str.isalnum, symbols)):
        return None
    if len(_RULE_MARK.findall(text)) > symbols.count(".") + symbols.count("_"):
        return RULE
    if set(symbols) == {"_"} and len(symbols) not in (9, 81):
        return RULE
    if not symbols.strip() and len(symbols) < 9:
        return BLANK_LINE
    return None


def _tokens(text: str) -> list[str]:
    """The line's fields if it is a spreadsheet's, and otherwise its words."""
    text = text.replace('"', "").replace("'", "")
    separator = next((mark for mark in ",;\t" if mark in text), None)
    if separator:
        fields = [field.strip() or EMPTY_FIELD for field in text.split(separator)]
        if len(fields) >= 9 or all(len(field) == 1 for field in fields):
            return fields
    return _TOKEN.findall(text)


def _checked(number: int, tokens: list[str]) -> Cells:
    if len(tokens) in (9, 81):  # NumPy and pandas may write 5 as 5. or 5.0
        tokens = [token[0] if _FLOAT.fullmatch(token) else token for token in tokens]
    cells = "".join(tokens)

    if stray := _NOT_A_CELL.search("".join(t for t in tokens if t != EMPTY_FIELD)):
        if stray[0] in "[]{}() ":
            raise error_on(number, "a cell holds several values (pencil marks?)")
        raise error_on(
            number, f"{stray[0]!r} is not a digit 1-9 or a blank (one of . 0 _ x)"
        )

    # Cells may be grouped by box or by row, but evenly: in "5 3 10" the 10 is no group.
    sizes = Counter(map(len, tokens))
    if len(sizes) > 1 or (len(tokens) == 9 and not sizes.keys() <= {1, 9}):
        usual = sizes.most_common(1)[0][0]
        if usual in (3, 9) and 1 not in sizes and len(sizes) > 1:
            odd = next(token for token in tokens if len(token) != usual)
            raise error_on(
                number, f"{reprlib.repr(odd)} has {len(odd)} cells, not {usual}"
            )
        odd = next(token for token in tokens if len(token) > 1)
        cause = "the digits are 1-9" if odd == "10" else "pencil marks?"
        raise error_on(number, f"{reprlib.repr(odd)} is not one cell ({cause})")

    has_margins = len(cells.strip()) <= 9 < len(cells)
    if len(cells) in (9, 81) or has_margins:
        return Cells(number, cells)
    whole = "a row has 9" if len(cells) < 20 else "a board has 81"
    raise error_on(number, f"{counted(len(cells), 'cell')}, but {whole}")
