"""Taking away what only dresses a board up. Every line keeps its number."""

import json
import re
from collections.abc import Callable

from sudoku_kata.parsing.cells import WORD, cells_of, count_cells, tokens_of
from sudoku_kata.parsing.pieces import LONGEST_STRETCH, Kind, Unread, error_on
from sudoku_kata.parsing.shapes import LABELLED_ROW

BREAK = "\r"  # It ends a row as a line's end does, but starts no new line.

_SPELLINGS = {
    "\r\n": "\n",
    "\r": "\n",
    "\ufeff": "",  # Joining files leaves byte-order marks in the middle.
    "\u200b": "",
    "\u2026": "...",  # Word processors make an ellipsis of three blanks.
    "&nbsp;": " ",
    "\\\n": "\n",  # a line break in Markdown, or a continued line of code
    **{chr(ord(mark) + 0xFEE0): mark for mark in "0123456789.,"},  # full-width forms
    **dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"'),
    **dict.fromkeys("\u2018\u2019\u201a`", "'"),
}


# The first line of a table that has nine rows below it, if it is empty or counts.
_MARKDOWN_HEADING = r"""(?mx) ^ (?<!\|\n) (?=.*\|) [ |0]*+
    (?: 1[ |]++2[ |]++3[ |]++4[ |]++5[ |]++6[ |]++7[ |]++8[ |9]*+ )?
    (?= \n [ |]*+ (?: [ :]*+-++[ :]*+\| ){8} .*+
        (?: \n[^|\n]*+\|.*+ ){9} (?!\n.*\|) )"""


def _unescaped(string: re.Match[str]) -> str:
    """A JSON string may hold a whole grid, or more JSON."""
    if "\\" not in string[0]:
        return string[0]
    try:
        text = re.sub("\r?\n", BREAK, json.loads(string[0]).rstrip("\r\n"))
    except ValueError:
        return string[0]
    return f"{BREAK}{text}{BREAK}" if re.search('["\r]', text) else f'"{text}"'


# What to replace, and a part of it that is quick to look for first.
_DRESSING: list[tuple[str, str, str | Callable[[re.Match[str]], str]]] = [
    ("\\", r'"(?<!\\")(?:[^"\\\n]++|\\.)*"', _unescaped),
    ("\\", r'\\(?=["*_.])', ""),  # escapes in Markdown, and stray ones
    ("<", r"(?i)<br ?/?> *", BREAK),
    ("**", r"(?<=\|)( *)\*\*(\d)\*\*(?= *\|)", r"\1\2"),  # bold in a table
    ("]", r"\[9?\](?:\[9?\])*[a-z]\w*(?=[{(])", ""),  # Go's []byte{...}
    # "53..7....".toCharArray() or .split(""), which is as good as a list
    (")", r"""(["'][^"'\n]{7,20}["'])\.\w+\((?:["'] ?["'])?\)""", r"(\1)"),
    ("[...", r"""(?<=\[)\.\.\.(?=["'])""", ""),  # JavaScript's [..."..."]
    ("+", r"""\+(?=\s*["'])""", " "),  # strings that are joined
    ("|", _MARKDOWN_HEADING, ""),
]

_SHEET_ERROR = "#N/A|#[A-Z/0]{3,8}[!?]"
_CODE = re.compile(rf"""(?:"[^"]*"|'[^'\s]*'|://|{_SHEET_ERROR}|[^#/]|/(?!/))*""")
# Too short to hold a board, and not one that spells out a row of the answer.
_ASSERTION = re.compile(r"\s*(\w+\.)?(assert\w*[ (]|expect\()(?!.*== *(\[|list)).{,80}")
_BOARD_NUMBER = re.compile(r"#\d{1,12}[\s:,;.)]")
_BOARD_OF_HASHES = re.compile(r"(?<![\w#.])(?![1-9]{81})[1-9#]{81}(?![\w#.])")
_CELLS_OF_A_BOARD = 40  # more than any note has, and fewer than a damaged board


def respelt(text: str) -> str:
    for spelling, plain in _SPELLINGS.items():
        text = text.replace(spelling, plain)
    return text


def undressed(text: str) -> str:
    for sign, pattern, replacement in _DRESSING:
        if sign in text:
            text = re.sub(pattern, replacement, text)
    return text


def without_comments(text: str, number: int) -> tuple[str, list[Unread]]:
    """`number` is that of the text's first line."""
    lines = text.split("\n")
    comments: list[Unread] = []
    for index, line in enumerate(lines):
        if _ASSERTION.fullmatch(line) and _is_balanced(line):
            comments.append(Unread(number + index, line, Kind.COMMENT))
            lines[index] = ""
        elif "#" in line or "//" in line:
            parts = [_cut(number + index, part, comments) for part in line.split(BREAK)]
            lines[index] = BREAK.join(parts)
    return "\n".join(lines), comments


def _is_balanced(line: str) -> bool:
    return sum(map(line.count, "([{")) == sum(map(line.count, ")]}"))


def _cut(number: int, line: str, comments: list[Unread]) -> str:
    comment = _CODE.sub("", line, count=1) if len(line) <= LONGEST_STRETCH else ""
    before = line.removesuffix(comment)
    if not comment or not _is_a_comment(before, comment):
        return line
    hides = count_cells(comment) >= _CELLS_OF_A_BOARD or LABELLED_ROW.search(comment)
    doubt = error_on(number, "no board but in a comment") if hides else None
    kind = Kind.BESIDE if before.strip() else Kind.COMMENT
    comments.append(Unread(number, comment, kind, doubt))
    return before


def _is_a_comment(before: str, comment: str) -> bool:
    cells = cells_of(tokens_of(before + comment))
    is_a_row = len(cells) in (9, 81) and len("".join(cells)) == len(cells)
    is_a_row &= "#" in cells and (bool(before.strip()) or {*cells} <= {*"#123456789"})
    if is_a_row or _BOARD_OF_HASHES.search(before + comment):
        return False  # The # is a blank.
    if count_cells(before) >= _CELLS_OF_A_BOARD:
        return True
    # Or it may be part of a label, as in "Puzzle #7: 53..7".
    is_number = bool(_BOARD_NUMBER.match(comment))
    if count_cells(comment) >= _CELLS_OF_A_BOARD:
        return not (is_number or before.strip())
    return not (is_number and WORD.search(before))
