"""What holds for every solution on any board."""

from helpers import boards
from hypothesis import given, settings
from hypothesis.strategies import permutations
from test_solutions import every_solution, load

from sudoku_kata.board import DIGITS, is_valid, to_lists
from sudoku_kata.catalog import load_cases, solution_paths


@every_solution
@settings(max_examples=60)
@given(board=boards, digits=permutations(DIGITS), bands=permutations([0, 3, 6]))
def test_agrees_with_the_reference_under_every_symmetry(path, board, digits, bands):
    relabel = str.maketrans(DIGITS, "".join(digits))
    variants = {
        "as it is": board,
        "relabelled": [row.translate(relabel) for row in board],
        "transposed": list(zip(*board, strict=True)),
        "bands swapped": [row for top in bands for row in board[top : top + 3]],
    }
    solution = load(path)()
    answers = {how: solution.isValidSudoku(to_lists(variants[how])) for how in variants}
    assert answers == dict.fromkeys(variants, is_valid(board))


@every_solution
def test_keeps_no_state_between_calls(path):
    reused = load(path)()
    for case in load_cases() * 2:
        assert reused.isValidSudoku(to_lists(case.board)) is is_valid(case.board)


def test_three_pass_guards_against_no_board():
    solution = load(solution_paths()["three_pass"])()
    assert solution.isValidSudoku(None) is False
    assert solution.isValidSudoku([]) is False
