"""Ways to write a board down."""

import json
import re
from math import nan
from pprint import pformat

from sudoku_kata.board import digits_of, to_lists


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


def cells(rows, blank, digit=str):
    return [[blank if cell == "." else digit(cell) for cell in row] for row in rows]


def joined(rows, blank, between=" ", line="{}"):
    return lines(line.format(between.join(row)) for row in cells(rows, blank))


def blanked(rows, blank):
    return [row.replace(".", blank) for row in rows]


def markdown(rows, heading=None, blank=" "):
    first, *rest = joined(
        [*filter(None, [heading]), *rows], blank, " | ", "| {} |"
    ).split("\n")
    return lines([first, "|:-:" * 9 + "|", *rest])


def in_code(start, row, end, blank=".", between=""):
    return lambda b: lines([start, joined(b, blank, between, row), end])


def clues(rows):
    return [(r, c, digit) for (r, c), digit in digits_of(rows).items()]


# These hold any board, and need no blank line between two.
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
    "json-with-a-hash": lambda b: json.dumps({"note": "#2 // x", "b": to_lists(b)}),
    "json-grid-in-a-string": lambda b: json.dumps({"id": 1, "grid": lines(b)}),
    "json-null": lambda b: json.dumps(cells(b, None, int), indent=1),
    "json-empty-strings": lambda b: json.dumps(cells(b, "")),
    "json-spaces": lambda b: json.dumps(blanked(b, " ")),
    "python-none": lambda b: pformat(cells(b, None, int)),
    "numpy-nan": lambda b: pformat(cells(b, nan, float)).replace(",", ""),
    "numpy-empty-strings": lambda b: pformat(cells(b, "")).replace(",", ""),
    "sheet-with-errors": lambda b: joined(b, "#N/A", ","),
    "line-numbered-with-a-dot": lambda b: f"#2. {''.join(b)}",
    "markdown-breaks": lambda b: joined(b, ".", line="{} <br />"),
    "markdown-backslashes": lambda b: "\\\n".join(b),
    "go": in_code("b := [][]byte{", "[]byte{{'{}'}},", "}", between="', '"),
    "go-strings": in_code("b := [][]byte{", '[]byte("{}"),', "}"),
    "java-strings": in_code("char[][] b = {", '"{}".toCharArray(),', "};"),
    "java-joined": in_code("String b =", '"{}\\n" +', '"";'),
    "javascript-split": in_code("b = [", "'{}'.split(''),", "];"),
    "javascript-spread": in_code("b = [", '[..."{}"],', "];"),
    "javascript-undefined": in_code("b = [", "[{}],", "];", "undefined", ", "),
}

# In these an empty row looks like a rule, or the blank has to be learnt.
PUZZLE_FORMS = {
    "markdown": markdown,
    "markdown-empty-heading": lambda b: markdown(b, "." * 9),
    "markdown-letters": lambda b: markdown(b, "ABCDEFGHI"),
    "markdown-numbers": lambda b: markdown(b, "123456789"),
    "markdown-bold": lambda b: re.sub(r"(\d)", r"**\1**", markdown(b)),
    "framed-spaces": lambda b: framed(blanked(b, " ")),
    "open-frame": lambda b: banded(blanked(b, " "), "------+-------+------"),
    "tight-frame": lambda b: banded(
        blanked(b, " "), "├─────┼─────┼─────┤", "│{}│{}│{}│"
    ),
    "dashes": lambda b: joined(b, "-"),
    "dashes-framed": lambda b: framed(blanked(b, "-")),
    "stars-in-a-line": lambda b: "".join(blanked(b, "*")),
    "hashes": lambda b: joined(b, "#", ""),
    "hashes-in-a-line": lambda b: "".join(blanked(b, "#")),
    "letter-o": lambda b: joined(b, "o", ""),
    "minus-one": lambda b: pformat(cells(b, -1, int)),
}

UNKNOWN_FORMS = {
    "commented-out": lambda b: joined(b, ".", "", "# {}"),
    "commented-out-lists": lambda b: f"// {to_lists(b)}",
    "labelled": lambda b: lines(f"Row {r}: {row}" for r, row in enumerate(b)),
    "labelled-hashes": lambda b: joined(b, "#", "", "next row: {}"),
    "five-rows": lambda b: joined(b[:5], "0", "", "row {}"),
    "html": lambda b: joined(b, "", "</td><td>", "<tr><td>{}</td></tr>"),
    "latex": lambda b: joined(b, " ", " & ", r"{} \\ \hline"),
    "a-cell-to-a-line": lambda b: lines(f"- {cell}" for cell in "".join(b)),
    "coordinates": lambda b: " ".join(f"r{r}c{c}={d}" for r, c, d in clues(b)),
    "records": lambda b: json.dumps(
        [dict(zip("rcv", x, strict=True)) for x in clues(b)]
    ),
    "run-lengths": lambda b: re.sub(
        r"\.{1,9}", lambda m: chr(102 + len(m[0])), "".join(b)
    ),
    "two-blanks": lambda b: lines(r.replace(".", "a", 2).replace(".", "b") for r in b),
    "bare-spaces": lambda b: joined(b, " ", ""),
    "sql": lambda b: joined(b, "NULL", ", ", "INSERT INTO t VALUES ('a', {});"),
    "sheet-with-other-errors": lambda b: joined(b, "#DIV/0!", ","),
    "chinese": lambda b: joined(b, "空", "").translate(
        dict(enumerate("一二三四五六七八九", 49))
    ),
}
