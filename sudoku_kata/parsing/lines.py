"""Reading one line: is it boards, a row, a gap, a title or a mistake?"""

import re

from sudoku_kata.files import InputError
from sudoku_kata.parsing.cells import (
    BARS,
    CELL_MARKS,
    count_cells,
    read_cells,
    tokens_of,
)
from sudoku_kata.parsing.pieces import (
    BLANK_LINE,
    EMPTY_FIELD,
    RULE,
    Gap,
    Piece,
    Title,
    error_on,
)

_LONGEST_LINE = 100_000

_WORD_CHARACTER = rf"""[^\s,;:="'{BARS}\[\]{{}}()]"""
_LONG_WORD = re.compile(rf"(?<!{_WORD_CHARACTER}){_WORD_CHARACTER}{{20,}}")
_PROSE = re.compile(r"[^\W\d_xX]{2}")  # two letters in a row
_LIKE_A_ROW = re.compile(rf"(?:[{CELL_MARKS}][\s,;{BARS}]{{0,4}}){{8}}")
_RULE_MARK = re.compile("[-=~*+\u2013\u2014\u2500\u2501\u2550]")
_DATE = re.compile(r"(?:19|20)\d\d[-./]\d\d[-./]\d\d|\d\d[-./]\d\d[-./](?:19|20)\d\d")
_OUTER_BRACKETS = re.compile(r"^ *[\[{(][\[{( ]*|[\]})][\]}), ;]{0,9}$")


def read_line(number: int, line: str) -> list[Piece]:
    if boards := boards_in(number, line):
        return boards
    if len(line) > _LONGEST_LINE:
        raise error_on(number, f"{len(line):,} characters, and no board among them")
    return [_read_piece(number, line)]


def boards_in(number: int, text: str) -> list[Piece]:
    """Runs of 81 cells, whatever is beside them. A near miss is an error."""
    words = filter(_is_meant_as_a_board, _LONG_WORD.findall(text))
    return [read_cells(number, [word]) for word in words]


def is_prose(text: str) -> bool:
    return bool(_PROSE.search(text))


def _is_meant_as_a_board(word: str) -> bool:
    """Tells a board, even a damaged one, from a hash, an address or a rule."""
    cells = count_cells(word)
    if len(word) >= 70:  # Its blanks, or even its digits, may be in a strange script.
        return cells > 16 or (any(map(str.isdigit, word)) and not is_prose(word))
    return cells >= len(word) - 1 and bool(word.strip("_"))


def _read_piece(number: int, line: str) -> Piece:
    text = _OUTER_BRACKETS.sub("", line.rstrip(" "))
    tokens = tokens_of(text)
    if gap := _as_gap(text, "".join(tokens)):
        return gap
    try:
        return read_cells(number, tokens)
    except InputError as error:
        if not _may_be_a_title(text, tokens):
            raise
        return Title(error if _may_be_a_row(text, tokens) else None)


def _may_be_a_title(text: str, tokens: list[str]) -> bool:
    symbols = "".join(tokens)
    if is_prose(symbols):
        # Unless it is a board's worth of cells with a word, such as None, among them.
        cells = count_cells(symbols)
        is_mostly_cells = cells >= 70 and cells > len(symbols) * 0.75
        is_a_long_list = len(tokens) >= 70 and len(set(tokens)) < 35
        return not (is_mostly_cells or is_a_long_list)
    is_short = len(symbols) < 5
    return (
        is_short or bool(_DATE.fullmatch(text.strip())) or _is_column_headings(tokens)
    )


def _may_be_a_row(text: str, tokens: list[str]) -> bool:
    lone_digits = sum(len(token) == 1 and token.isdigit() for token in tokens)
    has_nine_fields = len(tokens) == 9 and lone_digits > 0
    is_all_cells = count_cells(text) == len("".join(tokens)) >= 3
    return has_nine_fields or is_all_cells or bool(_LIKE_A_ROW.search(text))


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
