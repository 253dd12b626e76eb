"""Code pasted from LeetCode runs unchanged, and code that cannot says why."""

import sys

import pytest
from helpers import correct_but, read_source, source_of

from sudoku_kata.board import EMPTY, to_lists
from sudoku_kata.running.loading import LoadError, load


@pytest.fixture(autouse=True)
def undo_loading(monkeypatch):
    """Loading is meant for a child process, and changes these."""
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr(sys, "dont_write_bytecode", sys.dont_write_bytecode)
    monkeypatch.setattr("sudoku_kata.running.loading._folders", [])


def answer_of(text, path="nowhere/attempt.py"):
    return load(source_of(text, path))().isValidSudoku(to_lists(EMPTY))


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
        "randint(1, 1) == random.choice([1]) > random.random() + random() - 1",
        "loads(json.dumps([maxsize])) == [sys.maxsize] and io.StringIO is StringIO",
        "mean([1, 3]) == statistics.median([2]) and datetime.date is date",
        "datetime(2020, 1, 1) == datetime.datetime(2020, 1, 2) - timedelta(1)",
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
        "class Solution:\n def __init__(self, n=9): ...\n isValidSudoku = bool",
        "def isValidSudoku(board): return True",
        "def is_valid_sudoku(grid, size=9): return True",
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
        ("def isValidSudoku(self, board): ...", "isValidSudoku is in no class"),
        ("def is_valid_sudoku(self, b): ...", "is_valid_sudoku is in no class"),
        ("class Sudoku:\n def isValidSudoku(s, b): ...", "in class Sudoku: rename"),
        ("class solution: ...", "Is solution meant to be"),
        ("class Solution: ...", "has no method isValidSudoku.$"),
        ("class Solution: ...\ndef isValidSudoku(self, board): ...", "indent it"),
        ("class Solution:\n def isvalidsudoku(self, b): ...", "isvalidsudoku a missp"),
        ("class Solution:\n def isValidSudoku(self): ...", "the wrong parameters"),
        ("class Solution:\n def isValidSudoku(board): ...", "is missing self"),
        (
            "class Solution:\n def __init__(self, grid): ...",
            r"Solution\(\) is made with no arguments.* The board goes to the method",
        ),
        ("import dataclasses as d\n@d.dataclass\nclass Solution: n: int", "no argum"),
    ],
)
def test_a_missing_part_is_named(text, cause):
    with pytest.raises(LoadError, match=cause):
        answer_of(text)


@pytest.mark.skipif(sys.version_info < (3, 14), reason="annotations are evaluated")
def test_an_undefined_name_in_an_annotation_is_no_error():
    assert answer_of(correct_but().replace("board):", "board: Grid) -> Answer:", 1))


def test_a_file_beside_it_is_imported_afresh_at_each_load(write):
    write("calls = []", "my_helper.py")
    text = "from my_helper import calls\n" + correct_but(
        "calls.append(1); return calls"
    )
    path = write(text)
    assert answer_of(text, path) == answer_of(text, path) == [1]
    with pytest.raises(ModuleNotFoundError):
        answer_of(text)


def test_a_file_saved_on_windows_loads(tmp_path):
    path = tmp_path / "attempt.py"
    path.write_text(correct_but(), encoding="utf-8-sig", newline="\r\n")
    assert read_source(path).text == correct_but()


def test_a_main_block_is_not_run():
    assert answer_of(correct_but() + "if __name__ == '__main__': 1 / 0")


def test_os_is_there_as_a_module_only():
    assert answer_of(correct_but("return os.getcwd and 'getcwd' not in globals()"))


def test_each_load_compiles_the_file_anew():
    first, second = (load(source_of(correct_but())) for _ in range(2))
    assert first.isValidSudoku.__code__ is not second.isValidSudoku.__code__
