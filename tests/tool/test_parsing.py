"""Boards as people have them are read right, and the rest are refused."""

import json
import re
from contextlib import suppress
from pprint import pformat

import pytest
from helpers import ROOT, boards
from hypothesis import example, given, settings, strategies

from sudoku_kata import parse_boards
from sudoku_kata.board import EMPTY, to_board, to_lists
from sudoku_kata.files import InputError

SAMPLES = ROOT / "tests" / "tool" / "boards"
ANSWERS = json.loads((SAMPLES / "expected.json").read_text())

ROWS = (
    *("53..7....", "6..195...", ".98....6."),
    *("8...6...3", "4..8.3..1", "7...2...6"),
    *(".6....28.", "...419..5", "....8..79"),
)
LINE = "".join(ROWS)


def lines(rows):
    return "\n".join(rows)


def zeros(rows):
    return [row.replace(".", "0") for row in rows]


def sheet(rows, separator=",", end=""):
    return lines(separator.join(row).replace(".", "") + end for row in rows)


def banded(rows, rule, row_format="{} | {} | {}"):
    drawn = [
        row_format.format(*(" ".join(part) for part in (r[:3], r[3:6], r[6:])))
        for r in rows
    ]
    return lines([*drawn[:3], rule, *drawn[3:6], rule, *drawn[6:]])


def framed(rows):
    rule = "+-------+-------+-------+"
    return lines([rule, banded(rows, rule, "| {} | {} | {} |"), rule])


def numpy(rows, end=""):
    inner = (" ".join(cell + end for cell in row) for row in zeros(rows))
    return "[[" + "]\n [".join(inner) + "]]"


def java(rows, prefix=""):
    inner = ",\n".join(f"  {prefix}{{{str(list(row))[1:-1]}}}" for row in rows)
    return f"char[][] board = new char[][] {{ // 9 by 9\n{inner}\n}};"


FORMS = {
    "leetcode": lambda b: f"Input: board = {json.dumps(to_lists(b))}\nOutput: true",
    "leetcode-numbered": lambda b: f"Example #1: {pformat(to_lists(b))}",
    "json-indented": lambda b: json.dumps({"id": 7, "board": to_lists(b)}, indent=2),
    "json-strings": lambda b: json.dumps(b, indent=2),
    "json-in-json": lambda b: json.dumps(json.dumps(to_lists(b))),
    "python-tuples": lambda b: pformat(tuple(map(tuple, b))),
    "python-strings": lambda b: "board = " + repr(tuple(b)),
    "printed-rows": lambda b: lines(map(str, to_lists(b))),
    "no-quotes": lambda b: str(to_lists(b)).replace("'", ""),
    "curly-quotes": lambda b: re.sub("'(.)'", "\u201c\\1\u201d", str(to_lists(b))),
    "java": java,
    "java-verbose": lambda b: java(b, "new char[] "),
    "numpy": numpy,
    "numpy-floats": lambda b: numpy(b, "."),
    "numpy-repr": lambda b: f"array({pformat(to_lists(b))}, dtype='<U1')",
    "line": "".join,
    "line-with-notes": lambda b: f"0000183b305c {''.join(zeros(b))}  7.2 (hard) # ok",
    "line-numbered": lambda b: f"Puzzle #12: {''.join(b)}",
    "line-in-address": lambda b: f"https://example.org/?board={''.join(b)}",
    "nine-words": " ".join,
    "grid": lines,
    "grid-titled": lambda b: f"Grid 01 (2019.04.01)\n2024-01-15\n{lines(zeros(b))}",
    "grid-commented": lambda b: "# easy\n" + lines(f"{row} # 1 2" for row in b),
    "grid-of-x": lambda b: lines(" ".join(row).replace(".", "x") for row in b),
    "grid-of-underscores": lambda b: lines(b).replace(".", "_"),
    "grid-autocorrected": lambda b: lines(b).replace("...", "\u2026"),
    "grid-full-width": lambda b: lines(b).replace("5", "\uff15"),
    "grid-indented": lambda b: lines(f"\t{row}\t" for row in b),
    "ruled": lambda b: banded(b, "------+-------+------"),
    "spaced": lambda b: banded(b, "", "{}   {}   {}"),
    "framed": framed,
    "drawn": lambda b: banded(b, "──────┼───────┼──────", "║ {} │ {} │ {} ║"),
    "commas": sheet,
    "semicolons": lambda b: sheet(b, ";"),
    "tabs": lambda b: sheet(b, "\t"),
    "sheet-with-headings": lambda b: f"Mine,,,,,,,,\nA,B,C,D,E,F,G,H,I\n{sheet(b)}",
}


@pytest.mark.parametrize("name", ANSWERS)
def test_samples(name):
    text = (SAMPLES / name).read_bytes().decode()
    assert ["".join(board) for board in parse_boards(text)] == ANSWERS[name]


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=10)
@example(written=[EMPTY, ROWS], between="\n", newline="\n")
@given(
    written=strategies.lists(boards, min_size=1, max_size=3),
    between=strategies.sampled_from(["\n", "\n\n", "\nNext one:\n"]),
    newline=strategies.sampled_from(["\n", "\r\n", "\r"]),
)
def test_each_form_reads_back(form, written, between, newline):
    text = between.join(map(FORMS[form], written)).replace("\n", newline)
    assert parse_boards(text) == parse_boards("\ufeff" + text) == written


@pytest.mark.parametrize("between", ["\n\n", "\n# next\n", "\nGrid 2\n"])
@pytest.mark.parametrize("sizes", [(8, 10), (10, 8), (9, 8, 9), (9, 10, 9)])
@pytest.mark.parametrize("form", FORMS)
def test_no_form_borrows_or_drops_rows(form, sizes, between):
    if form == "spaced" and between != "\nGrid 2\n":
        between += "\n"
    text = between.join(FORMS[form]((ROWS * 2)[:size]) for size in sizes)
    with pytest.raises(ValueError, match=r"^line \d+: "):
        parse_boards(text)


def test_a_margin_of_empty_columns_is_dropped():
    assert parse_boards(sheet(ROWS, end=",")) == [ROWS]


def with_row_3(row):
    return lines([*ROWS[:2], row, *ROWS[3:]])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the input is empty"),
        ("Hello there", "no board found"),
        (lines(ROWS[:8]), "line 1: the board that starts here has 8 rows"),
        (lines([*ROWS, ROWS[0]]), "line 1: the board that starts here has 10 rows"),
        (f"{lines(ROWS)}\n\n{lines(ROWS[1:])}\n\n{lines(ROWS)}", "line 11: the board"),
        (str(to_lists(ROWS * 2)), "has 18 rows"),
        (sheet([*ROWS, "." * 9]), "a row of empty fields is a row"),
        (sheet(["." + row[1:8] + "." for row in ROWS], end=","), "line 1: 10 cells"),
        (with_row_3(".98....6"), "line 3: 8 cells, but a row has 9"),
        (with_row_3(",9,8,,,,,6"), "line 3: 8 cells"),
        (with_row_3(",9,8,,,,,,6,"), "line 3: 10 cells"),
        (with_row_3(". 9 8 . 10 . . 6 ."), "line 3: '10' is not one cell"),
        (with_row_3(". 9 8 . 10 . . 6"), "line 3: '10' is not one cell"),
        (with_row_3(".98.a..6."), "line 3: 'a' is not a digit"),
        (with_row_3(".98.ab.6. 12345678"), "line 3: 'a' is not a digit"),
        (with_row_3(".98....6. my note"), "line 3: 'my' is not a digit"),
        (with_row_3("12 9 8 . . . . 6 ."), "line 3: '12' is not one cell (pencil"),
        (with_row_3("{1 2} 9 8 . . . . 6"), "line 3: brackets or spaces inside a cell"),
        (str([[[1, 2], *[0] * 8]] + [[0] * 9] * 8), "line 1: "),
        (json.dumps([*ROWS[:8], "...8..79"], indent=1), "line 10: 8 cells"),
        (lines([LINE, LINE[1:], LINE]), "line 2: 80 cells, but a board has 81"),
        (lines([LINE, f"{LINE[:30]} rated hard"]), "line 2: 30 cells"),
        (f"{LINE},{LINE[1:]}", "line 1: 80 cells"),
        (lines([LINE, f"id7 {LINE[:-2]}ab"]), "line 2: 'a' is not a digit"),
        (lines([LINE, LINE.replace(".", "-")]), "line 2: '-' is not a digit"),
        (lines([LINE, *(f"Row: {row}" for row in ROWS)]), "line 2: 'R' is not"),
        (f"{LINE}\n[[1,2,3,4],[0,0,0,0],[0,0,0,0],[0,0,0,0]]", "line 2: 4 cells"),
        ("[" * 200_000, "line 1: the brackets are nested too deeply"),
        ("\n" * 200_000 + LINE, "no board in the next 100,000 characters"),
        ("1," * 100_000, "line 1: 200,000 characters, and no board"),
        (f"{LINE}\nPuzzle #2: {LINE[9:]}", "line 2: 72 cells"),
        (with_row_3(".98."), "line 3: 4 cells"),
        (sheet(ROWS).replace("5", "NaN", 1), "line 1: 'NaN' is not a digit"),
        (f"{LINE}\n{[[5] + [None] * 8] * 9}", "line 2: 'None' is not a digit"),
        (f"{LINE}\n{pformat([[5] + [None] * 8] * 9)}", "line 2: 'None' is not a"),
        (f"{LINE} 5{'-' * 80}", "line 1: '-' is not a digit"),
        (LINE.encode(), "expected the text as a str"),
    ],
    ids=lambda value: repr(value[-24:]),
)
def test_a_refusal_names_the_line_and_the_cause(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        parse_boards(text)


FRAGMENTS = [*"05.x_a,;|-#[](){}'\" \t\n", "10", *ROWS[:2], LINE, lines(ROWS[:8])]


@settings(max_examples=300)
@given(
    strategies.text()
    | strategies.lists(strategies.sampled_from(FRAGMENTS), max_size=40).map("".join)
)
def test_any_text_gives_boards_or_our_error(text):
    with suppress(InputError):
        found = parse_boards(text)
        assert found
        assert list(map(to_board, found)) == found
