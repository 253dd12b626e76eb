"""Reading one line: is it boards, a row, a gap, a damaged row or other text?"""

import re

from sudoku_kata.files import InputError
from sudoku_kata.parsing.cells import BARS, CELL_MARKS, count_cells, read_row, tokens_of
from sudoku_kata.parsing.frames import row_between_bars
from sudoku_kata.parsing.pieces import LONGEST_STRETCH, Kind, Piece, Row, Unread
from sudoku_kata.parsing.shapes import ABOUT_81, has_shape, unreadable

_BREAKS = rf"""\s,;:="'{BARS}\[\]{{}}()"""
LONG_WORD = re.compile(rf"(?<![^{_BREAKS}])[^{_BREAKS}]{{70,}}")
_PLAIN = re.compile(f"[{CELL_MARKS}]{{9}}|(?!_{{81}})[{CELL_MARKS}]{{81}}")
_SPACED = re.compile(rf"[ |]*+(?:[{CELL_MARKS}](?:[ |]++|$)){{9}}")
_TITLE = re.compile(r"[A-Z][a-wyz]{3,9}:? \w{1,6}")
_RULE_MARK = re.compile("[-=~*+\u2013\u2014\u2500\u2501\u2550]")
_OUTER_BRACKETS = re.compile(r"^ *[\[{(][\[{( ]*|[\]})][\]}), ;]{0,9}$")


def read_line(number: int, line: str) -> list[Piece]:
    if _PLAIN.fullmatch(line):  # The three patterns here only save time.
        return [Row(number, line)]
    if _SPACED.fullmatch(line):
        return [Row(number, line.replace(" ", "").replace("|", ""), "", line)]
    if pieces := boards_in(number, line):
        return pieces
    if _TITLE.fullmatch(line) or len(line) > LONGEST_STRETCH:
        return [Unread(number, line, Kind.TEXT)]
    return [_read_piece(number, line)]


def boards_in(number: int, text: str) -> list[Piece]:
    """Runs of 81 cells, and the text beside them. A near miss is an error."""
    pieces: list[Piece] = []
    start = 0
    for word in LONG_WORD.finditer(text):
        if _PLAIN.fullmatch(word[0]) or has_shape(word[0], ABOUT_81):
            pieces.append(Unread(number, text[start : word.start()], Kind.BESIDE))
            pieces.append(read_row(number, [word[0]]))
            start = word.end()
    return pieces and [*pieces, Unread(number, text[start:], Kind.BESIDE)]


def _read_piece(number: int, line: str) -> Piece:
    text = _OUTER_BRACKETS.sub("", line.rstrip(" "))
    tokens = tokens_of(text)
    symbols = "".join(tokens)
    gap = _gap_of(text, symbols)
    if gap and len(symbols.strip()) != 9:
        return Unread(number, line, gap, as_row=row_between_bars(number, text))
    try:
        row = read_row(number, tokens, text)
    except InputError as error:
        barred = row_between_bars(number, text)
        if gap or (barred and len(symbols) < 5):
            return Unread(number, line, gap or Kind.TEXT, as_row=barred)
        return barred or unreadable(number, text, tokens, error)
    # Nine dashes or hashes, say, are a row only where that is the board's blank.
    if len(row.blank) == 1 and (text.lstrip()[0] == "#" or not count_cells(text)):
        return Unread(number, line, gap or Kind.BLANK_LINE, as_row=row)
    return Unread(number, line, gap) if gap else row


def _gap_of(text: str, symbols: str) -> Kind | None:
    if any(map(str.isalnum, symbols)):
        return None
    if len(_RULE_MARK.findall(text)) > symbols.count(".") + symbols.count("_"):
        return Kind.RULE
    if set(symbols) == {"_"} and len(symbols) != 9:
        return Kind.RULE
    if not symbols.strip() and len(symbols) < 9:
        return Kind.BLANK_LINE
    return None
