import re
from random import Random

import pytest

from sudoku_kata import find_conflicts, samples
from sudoku_kata.board import (
    EMPTY,
    Conflict,
    digits_of,
    from_digits,
    is_valid,
    to_lists,
)


def test_conflicts_name_each_unit_digit_and_cell():
    board = from_digits(
        {(0, 0): "5", (0, 1): "5", (0, 8): "5", (3, 4): "2", (8, 4): "2"}
    )
    assert find_conflicts(board) == find_conflicts(to_lists(board))
    assert find_conflicts(board) == [
        Conflict("row", 0, "5", ((0, 0), (0, 1), (0, 8))),
        Conflict("column", 4, "2", ((3, 4), (8, 4))),
        Conflict("box", 0, "5", ((0, 0), (0, 1))),
    ]


@pytest.mark.parametrize(
    ("not_a_board", "cause"),
    [
        (None, "list of 9 rows, not None"),
        ("." * 81, "list of 9 rows"),
        (EMPTY[:8], "9 rows, not 8"),
        ([*EMPTY[:8], 7], "board[8] is 7"),
        ([*EMPTY[:8], "." * 10], "board[8] has 10 cells"),
        ([*EMPTY[:8], "........0"], "board[8][8] is '0'"),
        ([[5] * 9] * 9, "board[0][0] is 5"),
        ([["12", *"." * 8]] * 9, "board[0][0] is '12'"),
        ([["", *"." * 8]] * 9, "board[0][0] is ''"),
        ([[["1"]] * 9] * 9, "board[0][0] is ['1']"),
    ],
)
def test_what_is_not_a_board_is_refused(not_a_board, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        find_conflicts(not_a_board)


def test_two_digit_boards_are_all_there_and_rightly_labelled():
    labels = dict(samples.two_digit_boards())
    assert len(labels) == 29_160
    assert list(labels.values()).count(False) == 9 * 81 * 20 // 2  # 20 peers for a cell
    for board in Random(0).sample(list(labels), 1000):
        assert labels[board] is is_valid(board)


def test_benchmark_boards_are_what_their_kind_says():
    kinds = samples.benchmark_boards(30)
    assert {len(digits_of(board)) for board in kinds["puzzle"]} == {30}
    assert {len(digits_of(board)) for board in kinds["full"]} == {81}
    assert all(map(is_valid, kinds["puzzle"] + kinds["full"]))
    assert not any(map(is_valid, kinds["invalid"]))
    assert [len(set(boards)) for boards in kinds.values()] == [1, 30, 30, 30]
    assert kinds == samples.benchmark_boards(30)
