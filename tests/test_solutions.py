"""Every solution on every case. Select some with `-k bitmask` or `-k box`."""

from itertools import combinations, cycle

import pytest
from case_file import read_cases
from loading import ROOT, RUNGS, SOLVER_RUNGS, NeedsAChange, load
from pytest_parametrize_cases import Case, parametrize_cases
from rules import CELLS, are_peers, drawing

SOLUTIONS = sorted(ROOT.glob("solutions/[!_.]*.py"))
OTHERS = [path for path in RUNGS if path not in SOLVER_RUNGS]
OTHERS += ROOT.glob("solutions/follow_ups/any_size.py")  # It has to do for 9 x 9 too.
CASES = read_cases()

every_solution = parametrize_cases(*(Case(path.stem, path=path) for path in SOLUTIONS))
every_case = parametrize_cases(*(Case(case["name"], case=case) for case in CASES))
pytestmark = pytest.mark.timeout(30, func_only=True)


# Stacking the two decorators crosses them: one test for each solution and case.
@every_case
@every_solution
@pytest.mark.timeout(5, func_only=True)
def test_answer(path, case, record_property):
    record_property(path.stem, case["name"])  # for the summary in conftest.py
    check(load(path), case["board"], case["expected"], case["why"])


@pytest.mark.parametrize("path", OTHERS, ids=lambda path: path.stem)
def test_a_rung_or_a_follow_up(path):
    solution_class = load(path)
    for case in CASES:
        check(solution_class, case["board"], case["expected"], case["why"])


@pytest.mark.parametrize("path", SOLUTIONS + OTHERS, ids=lambda path: path.stem)
def test_every_pair_of_cells(path, record_property):
    record_property(path.stem, "every pair of cells")
    solution_class = load(path)
    for pair, digit in zip(combinations(CELLS, 2), cycle("123456789")):
        board = [["."] * 9 for _ in range(9)]
        for r, c in pair:
            board[r][c] = digit
        valid = not are_peers(*pair)
        why = f"These cells share {'no' if valid else 'a'} row, column or box."
        check(solution_class, board, valid, why)


def check(solution_class, rows, expected, why):
    board = [list(row) for row in rows]
    try:
        answer = solution_class().isValidSudoku(board)
    except BaseException as error:  # A timeout is no Exception.
        error.add_note(drawing(rows))
        raise
    if answer is not expected:
        problem = f"Expected {expected}, returned {answer!r}. {why}"
        pytest.fail(f"{problem}\n{drawing(rows)}", pytrace=False)
    if board != [list(row) for row in rows]:
        problem = "changed this board. Put it back as it was, or work on a copy."
        raise NeedsAChange(f"{problem}\n{drawing(rows)}")
