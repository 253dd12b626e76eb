"""The answers to the follow-up questions."""

import json
import runpy
from itertools import product
from math import isqrt
from pathlib import Path

import pytest
from time_limit import watchdog

ROOT = Path(__file__).parent.parent
CASES = json.loads((ROOT / "cases" / "valid_sudoku.json").read_bytes())["cases"]
SOLVERS = ["backtracking", "solver", "exact_cover"]
PUZZLES = json.loads((ROOT / "cases" / "puzzles.json").read_bytes())


def load(name):
    return runpy.run_path(str(ROOT / "solutions" / "follow_ups" / f"{name}.py"))


@pytest.fixture(scope="module")
def is_valid():
    return load("any_size")["Solution"]().isValidSudoku


@pytest.fixture
def game():
    return load("moves")["Game"]()


def test_any_size_agrees_with_the_cases(is_valid):
    for case in CASES:
        board = [list(row) for row in case["board"]]
        assert is_valid(board) is case["expected"], case["name"]


@pytest.mark.parametrize("side", [4, 9, 16, 25])
def test_any_size_accepts_a_finished_grid(is_valid, side):
    box = isqrt(side)
    shifts = [r % box * box + r // box for r in range(side)]
    assert is_valid([[str((s + c) % side + 1) for c in range(side)] for s in shifts])


@pytest.mark.parametrize("side", [4, 9, 16, 25])
def test_any_size_knows_the_peers_of_the_last_cell(is_valid, side):
    last, corner = side - 1, side - isqrt(side)
    for r, c in list(product(range(side), repeat=2))[:-1]:
        board = [["."] * side for _ in range(side)]
        board[r][c] = board[last][last] = str(side)
        is_a_peer = last in (r, c) or min(r, c) >= corner
        assert is_valid(board) is not is_a_peer, (r, c)


def test_moves_lets_in_every_digit_of_a_valid_case_and_of_no_other():
    new_game = load("moves")["Game"]
    for case in CASES:
        game, board = new_game(), case["board"]
        filled = [(r, c) for r, c in product(range(9), repeat=2) if board[r][c] != "."]
        placed = all(game.place(r, c, board[r][c]) for r, c in filled)
        assert placed is case["expected"], case["name"]


def test_moves_keeps_nothing_of_a_refused_move(game):
    assert game.place(0, 0, "5")
    assert not game.place(4, 0, "5")  # The column has a 5.
    assert not game.place(0, 0, "7")  # The cell is taken.
    assert game.place(4, 4, "5")
    assert game.place(4, 0, "7")


def test_moves_undoes_its_own_cell_and_no_other(game):
    assert game.place(0, 0, "5")
    game.undo(0, 1)
    assert not game.place(0, 1, "5")
    game.undo(0, 0)
    game.undo(0, 0)
    assert game.place(0, 0, "5")


@pytest.mark.parametrize("name", SOLVERS)
@pytest.mark.parametrize("kind", ["ordinary", "nested", "hard", "sparse"])
def test_a_solver_fills_each_puzzle_in_place(name, kind):
    check_solver(load(name)["Solution"], PUZZLES[kind])


def check_solver(solution_class, puzzles):
    for puzzle, solution in puzzles:
        board = [list(puzzle[start : start + 9]) for start in range(0, 81, 9)]
        watchdog.restart()
        solution_class().solveSudoku(board)
        assert [cell for row in board for cell in row] == list(solution), puzzle
