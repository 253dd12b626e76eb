"""The answers to the follow-up questions."""

import json
import runpy
from itertools import product
from math import isqrt

import pytest
from case_file import read_cases
from loading import ROOT, SOLVER_RUNGS, load
from rules import digits_of

FOLLOW_UPS = ROOT / "solutions" / "follow_ups"
NAMES = ["backtracking.py", "solver.py", "exact_cover.py"]
SOLVERS = [FOLLOW_UPS / name for name in NAMES] + SOLVER_RUNGS
PUZZLES = json.loads((ROOT / "cases" / "puzzles.json").read_bytes())

pytestmark = pytest.mark.timeout(30, func_only=True)


def new_game():
    return runpy.run_path(str(FOLLOW_UPS / "moves.py"))["Game"]()


@pytest.mark.parametrize("side", [4, 9, 16, 25])
def test_any_size_accepts_a_finished_grid_and_knows_the_last_cells_peers(side):
    is_valid = load(FOLLOW_UPS / "any_size.py")().isValidSudoku
    box = isqrt(side)
    shifts = [r % box * box + r // box for r in range(side)]
    assert is_valid([[str((s + c) % side + 1) for c in range(side)] for s in shifts])

    last, corner = side - 1, side - box
    for r, c in list(product(range(side), repeat=2))[:-1]:
        board = [["."] * side for _ in range(side)]
        board[r][c] = board[last][last] = str(side)
        is_a_peer = last in (r, c) or min(r, c) >= corner
        assert is_valid(board) is not is_a_peer, (r, c)


def test_moves_lets_in_every_digit_of_a_valid_case_and_of_no_other():
    for case in read_cases():
        game, digits = new_game(), digits_of(case["board"])
        placed = all(game.place(r, c, digit) for (r, c), digit in digits.items())
        assert placed is case["expected"], case["name"]


def test_moves_keeps_nothing_of_a_refused_move():
    game = new_game()
    assert game.place(0, 0, "5")
    assert not game.place(4, 0, "5")  # The column has a 5.
    assert not game.place(0, 0, "7")  # The cell is taken.
    assert game.place(4, 4, "5")
    assert game.place(4, 0, "7")


def test_moves_undoes_its_own_cell_and_no_other():
    game = new_game()
    assert game.place(0, 0, "5")
    game.undo(0, 1)
    assert not game.place(0, 1, "5")
    game.undo(0, 0)
    game.undo(0, 0)
    assert game.place(0, 0, "5")


@pytest.mark.parametrize("path", SOLVERS, ids=lambda path: path.stem)
def test_a_solver_fills_each_puzzle_in_place(path):
    solution_class = load(path, "solveSudoku")
    for puzzle, solution in PUZZLES["ordinary"] + PUZZLES["nested"] + PUZZLES["hard"]:
        board = [list(puzzle[start : start + 9]) for start in range(0, 81, 9)]
        solution_class().solveSudoku(board)
        assert [cell for row in board for cell in row] == list(solution), puzzle
