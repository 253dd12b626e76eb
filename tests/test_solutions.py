"""Every solution on every case. Select some with `-k bitmask` or `-k box`."""

import json
from itertools import combinations, cycle
from pathlib import Path

import pytest
from drawing import drawing
from loading import NeedsAChange, load
from pytest_parametrize_cases import Case, parametrize_cases
from rules import CELLS, are_peers
from time_limit import watchdog

ROOT = Path(__file__).parent.parent
SOLUTIONS = sorted((ROOT / "solutions").glob("[!_.]*.py"))
CASES = json.loads((ROOT / "cases" / "valid_sudoku.json").read_bytes())["cases"]

every_solution = parametrize_cases(*(Case(path.stem, path=path) for path in SOLUTIONS))
every_case = parametrize_cases(*(Case(case["name"], case=case) for case in CASES))


# Stacking the two decorators crosses them: one test for each solution and case.
@every_case
@every_solution
def test_answer(path, case, record_property):
    record_property(path.stem, case["name"])  # for the summary in conftest.py
    check(load(path), case["board"], case["expected"], case["why"])


@every_solution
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
    watchdog.restart(rows)
    try:
        answer = solution_class().isValidSudoku(board)
    except Exception as error:
        error.add_note(drawing(rows))
        raise
    if answer is not expected:
        problem = f"Expected {expected}, returned {answer!r}. {why}"
        pytest.fail(f"{problem}\n{drawing(rows)}", pytrace=False)
    if board != [list(row) for row in rows]:
        problem = "changed this board. Put it back as it was, or work on a copy."
        raise NeedsAChange(f"{problem}\n{drawing(rows)}")
