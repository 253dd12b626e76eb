"""Reads the case file and checks it, so that its slips are not blamed on solutions."""

import json
import re
import reprlib

from loading import ROOT
from rules import conflicts

CASE_FILE = ROOT / "cases" / "valid_sudoku.json"
CELL_VALUES = list("123456789.")
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def read_cases(path=CASE_FILE):
    """Raises a ValueError that names the first faulty case."""
    cases = cases_in(path.read_text("utf-8-sig"))
    names = set()
    for number, case in enumerate(cases, start=1):
        if not isinstance(case, dict):
            raise ValueError(f"case {number}: expected an object in braces")
        problem = fault_in_text(case) or fault_in_board(case) or fault_in_label(case)
        if problem:
            raise ValueError(f"case {case.get('name') or number!r}: {problem}")
        if case["name"] in names:
            raise ValueError(f"case {case['name']!r}: an earlier case has this name")
        names.add(case["name"])
    return cases


def cases_in(text):
    try:
        document = json.loads(text, object_pairs_hook=without_repeated_keys)
    except RecursionError:
        raise ValueError("the brackets are nested too deeply") from None
    except json.JSONDecodeError as error:
        names_so_far = re.findall(r'"name"\s*:\s*"(.*?)"', text[: error.pos])
        near = f", in or after case {names_so_far[-1]!r}" if names_so_far else ""
        raise ValueError(f"line {error.lineno}{near}: {error.msg}") from None
    match document:
        case {"format": 1, "cases": list(cases)} if cases:
            return cases
    raise ValueError('expected {"format": 1, "cases": [at least one case]}')


def without_repeated_keys(pairs):
    # JSON would keep the last value, and two cases run together would lose one.
    entry = {}
    for key, value in pairs:
        if key in entry:
            raise ValueError(f"case {entry.get('name')!r}: two of {key!r}")
        entry[key] = value
    return entry


def fault_in_text(case):
    for key in ("name", "why"):
        text = case.get(key)
        if not isinstance(text, str) or not text.strip():
            return f'"{key}" must be some text'
        if CONTROL_CHARACTER.search(text):
            return f'"{key}" has a control character in it'
    return None


def fault_in_board(case):
    board = case.get("board")
    if not isinstance(board, list) or len(board) != 9:
        return '"board" must be a list of 9 rows'
    for r, row in enumerate(board):
        if not isinstance(row, str | list) or len(row) != 9:
            return f"board[{r}] must have 9 cells"
        for c, cell in enumerate(row):
            if cell not in CELL_VALUES:
                return f'board[{r}][{c}] is {reprlib.repr(cell)}, not "1" to "9" or "."'
    return None


def fault_in_label(case):
    expected = case.get("expected")
    if not isinstance(expected, bool):
        return '"expected" must be true or false, without quotes'
    pairs = conflicts(case["board"])
    if expected and pairs:
        (r, c), (y, x) = pairs[0]
        return f'"expected" is true, but board[{r}][{c}] and board[{y}][{x}] conflict'
    if not expected and not pairs:
        return '"expected" is false, but no row, column or box repeats a digit'
    return None
