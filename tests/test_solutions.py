"""Every solution on every case. Select some with `-k bitmask` or `-k box`."""

import runpy

import pytest
from pytest_parametrize_cases import Case, parametrize_cases

from sudoku_kata.catalog import load_cases, solution_paths

every_solution = parametrize_cases(
    *(Case(name, path=path) for name, path in solution_paths().items())
)
every_case = parametrize_cases(*(Case(case.name, case=case) for case in load_cases()))


def new_solution(path):
    return runpy.run_path(str(path))["Solution"]()


# Stacking the two decorators crosses them: one test for each solution and case.
@every_case
@every_solution
def test_answer(path, case):
    board = [list(row) for row in case.board]

    answer = new_solution(path).isValidSudoku(board)

    if answer is not case.expected:
        fail(case, f"Expected {case.expected}, returned {answer!r}. {case.why}")
    if board != [list(row) for row in case.board]:
        fail(case, "The solution changed this board.")


def fail(case, problem):
    rows = [
        " | ".join(" ".join(row[c : c + 3]) for c in (0, 3, 6)) for row in case.board
    ]
    for position in (6, 3):
        rows.insert(position, "------+-------+------")
    pytest.fail("\n".join([problem, *rows]), pytrace=False)
