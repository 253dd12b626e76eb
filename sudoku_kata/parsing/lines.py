"""Reading one line: is it boards, a row, a gap, a title or a mistake?"""

import re

from sudoku_kata.files import InputError
from sudoku_kata.parsing.cells import (
    BARS,
    BREAKS,
    CELL_MARKS,
    count_cells,
    read_row,
    tokens_of,
)
from sudoku_kata.parsing.frames import row_between_bars
from sudoku_kata.parsing.pieces import (
    BESIDE,
    BLANK_LINE,
    LONGEST_STRETCH,
    RULE,
    TITLE,
    Piece,
    Row,
    Unread,
    error_on,
)

_PLAIN = re.compile(f"[{CELL_MARKS}]{{9}}(?:[{CELL_MARKS}]{{72}})?")
_SPACED = re.compile(rf"[ |]*+(?:[{CELL_MARKS}](?:[ |]++|$)){{9}}")
_LONG_WORD = re.compile(rf"(?<![^{BREAKS}])[^{BREAKS}]{{20,}}")
_PROSE = re.compile(r"[^\W\d_xX]{2}")  # two letters in a row
_LIKE_A_ROW = re.compile(rf"(?:[{CELL_MARKS}*-][\s,;{BARS}]{{0,4}}){{8}}")
_RULE_MARK = re.compile("[-=~*+\u2013\u2014\u2500\u2501\u2550]")
_DATE = re.compile(r"(?:19|20)\d\d[-./]\d\d[-./]\d\d|\d\d[-./]\d\d[-./](?:19|20)\d\d")
_OUTER_BRACKETS = re.compile(r"^ *[\[{(][\[{( ]*|[\]})][\]}), ;]{0,9}$")


def read_line(number: int, line: str) -> list[Piece]:
    if _PLAIN.fullmatch(line):
        return [Row(number, line)]
    if _SPACED.fullmatch(line):  # Like the test above, this only saves time.
        return [Row(number, line.replace(" ", "").replace("|", ""), "", line)]
    if pieces := boards_in(number, line):
        return pieces
    if len(line) > LONGEST_STRETCH:
        raise error_on(number, f"{len(line):,} characters, and no board among them")
    return [_read_piece(number, line)]


def boards_in(number: int, text: str) -> list[Piece]:
    """Runs of 81 cells, and the text beside them. A near miss is an error."""
    pieces: list[Piece] = []
    start = 0
    for word in _LONG_WORD.finditer(text):
        if _is_meant_as_a_board(word[0]):
            pieces.append(Unread(number, text[start : word.start()], BESIDE))
            pieces.append(read_row(number, [word[0]]))
            start = word.end()
    return pieces and [*pieces, Unread(number, text[start:], BESIDE)]


def is_prose(text: str) -> bool:
    return bool(_PROSE.search(text))


def _is_meant_as_a_board(word: str) -> bool:
    """Tells a board, even a damaged one, from a hash, an address or a rule."""
    cells = count_cells(word)
    if len(word) >= 70:  # Its blanks, or even its digits, may be in a strange script.
        has_digits = any(map(str.isdigit, word))
        return cells > 16 or (has_digits and (len(word) == 81 or not is_prose(word)))
    return cells >= len(word) - 1 and bool(word.strip("_"))


def _read_piece(number: int, line: str) -> Piece:
    text = _OUTER_BRACKETS.sub("", line.rstrip(" "))
    tokens = tokens_of(text)
    symbols = "".join(tokens)
    gap = _gap_of(text, symbols)
    if len(symbols.strip()) not in (9, 81):  # Finding out why it is no row is slow.
        if gap:
            return Unread(number, "", gap, as_row=row_between_bars(number, text))
        if len(tokens) < 8 and is_prose(symbols) and not _may_be_a_row(text, tokens):
            return Unread(number, line, TITLE)
    try:
        row = read_row(number, tokens, text)
    except InputError as error:
        barred = row_between_bars(number, text)
        if gap:
            return Unread(number, "", gap, as_row=barred)
        if _may_be_a_title(text, tokens):
            doubt = error if _may_be_a_row(text, tokens) else None
            return Unread(number, line, TITLE, doubt, as_row=barred)
        if barred:
            return barred
        raise
    # Nine dashes or hashes, say, are a row only where that is the board's blank.
    if len(row.blank) == 1 and (text.lstrip()[0] == "#" or not count_cells(text)):
        return Unread(number, line, gap or BLANK_LINE, as_row=row)
    return Unread(number, "", gap) if gap else row


def _may_be_a_title(text: str, tokens: list[str]) -> bool:
    symbols = "".join(tokens)
    is_short = len(symbols) < 5
    named = [token for token in tokens if token.strip()]
    is_headings = len(named) >= 9 and all(re.match(r"[^\W\d_xX]", t) for t in named)
    return (
        is_short or is_headings or is_prose(symbols) or bool(_DATE.match(text.strip()))
    )


def _may_be_a_row(text: str, tokens: list[str]) -> bool:
    """Whether to blame it, should the board next to it be short of a row."""
    has_a_lone_digit = any(len(token) == 1 and token.isdigit() for token in tokens)
    has_parts = len(tokens) in (8, 9, 10) or text.count("|") >= 2
    is_all_cells = count_cells(text) == len("".join(tokens)) >= 3
    return (
        (has_a_lone_digit and has_parts)
        or is_all_cells
        or bool(_LIKE_A_ROW.search(text))
    )


def _gap_of(text: str, symbols: str) -> int | None:
    if any(map(str.isalnum, symbols)):
        return None
    if len(_RULE_MARK.findall(text)) > symbols.count(".") + symbols.count("_"):
        return RULE
    if set(symbols) == {"_"} and len(symbols) not in (9, 81):
        return RULE
    if not symbols.strip() and len(symbols) < 9:
        return BLANK_LINE
    return None
