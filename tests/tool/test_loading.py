"""Code pasted from LeetCode runs unchanged, and code that cannot says why."""

import pytest
from helpers import correct_but

from sudoku_kata.board import EMPTY, to_lists
from sudoku_kata.loading import LoadError, Source, load


def answer_of(text):
    return load(Source("attempt.py", text))()(to_lists(EMPTY))


@pytest.mark.parametrize(
    "claim",
    [
        "pow(2, 3, 5) == 3 and math.pow(2, 3) == 8.0",
        "Counter is collections.Counter and Optional is typing.Optional",
        "copy(board) == copy.copy(board) == deepcopy(board) == copy.deepcopy(board)",
        "bisect([1, 3], 2) == bisect.bisect_left([1, 3], 2) == 1",
        "reduce(or_, chain([1], [2])) == functools.reduce(operator.or_, [1, 2])",
        "findall('a', ascii_lowercase) == re.findall('a', string.ascii_lowercase)",
        "nsmallest(1, [2, 1]) == heapq.nsmallest(1, itertools.repeat(1, 2))",
        "compile('1', '', 'eval').co_consts and sub(3, 1) == 2",
    ],
)
def test_leetcodes_names_need_no_import(claim):
    assert answer_of(correct_but(f"return {claim}")) is True


@pytest.mark.parametrize(
    "text",
    [
        "class Solution:\n @staticmethod\n def isValidSudoku(board): return True",
        "class Solution:\n def isValidSudoku(me, grid, size=9): return True",
        "from __future__ import annotations\nfrom dataclasses import dataclass\n"
        "@dataclass\nclass Solution:\n n: int = 9\n"
        " def isValidSudoku(self, board): return True",
    ],
)
def test_other_shapes_of_class_load(text):
    assert answer_of(text) is True


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has no class Solution"),
        ("def isValidSudoku(board): ...", "has no class Solution"),
        ("class solution: ...", "Is solution meant to be"),
        ("class Solution: ...", "has no method isValidSudoku.$"),
        ("class Solution: ...\ndef isValidSudoku(self, board): ...", "indent it"),
        ("class Solution:\n def isvalidsudoku(self, b): ...", "isvalidsudoku a missp"),
        ("class Solution:\n def isValidSudoku(self): ...", "the wrong parameters"),
    ],
)
def test_a_missing_part_is_named(text, cause):
    with pytest.raises(LoadError, match=cause):
        answer_of(text)


def test_a_file_saved_on_windows_loads(tmp_path):
    path = tmp_path / "attempt.py"
    path.write_text(correct_but(), encoding="utf-8-sig", newline="\r\n")
    assert Source.read(path).text == correct_but()
