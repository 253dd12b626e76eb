import io
import json

from helpers import fits, unwrapped

from sudoku_kata.board import EMPTY, from_digits

INVALID = from_digits({(0, 0): "5", (1, 1): "5", (4, 2): "7", (4, 8): "7", (8, 8): "1"})


def test_one_board_is_drawn_with_every_conflict(run, write):
    code, out, _ = run("explain", write("\n".join(INVALID)))
    assert code == 1
    assert fits(out)
    assert (out.count("[5]"), out.count("[7]"), out.count("[1] .")) == (2, 2, 0)
    assert "board[4][2] and board[4][8] are both 7, and share row 4." in out
    assert "are both 5, and share the top-left box." in unwrapped(out)


def test_many_boards_are_listed_by_line(run, write):
    text = "\n".join(["# mine", *map("".join, [EMPTY, INVALID, EMPTY])])
    assert run("explain", write(text))[:2] == (
        1,
        "line 3: 7 repeats in row 4, and 1 more conflict\n"
        "3 boards: 2 valid, 1 invalid.\n"
        "Skipped line 1.\n",
    )


def test_a_piped_board_is_read(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"0" * 81)))
    code, out, _ = run("explain")
    assert (code, out.split()[0]) == (0, "Valid.")
    assert "it need not be solvable" in out


def test_json(run, write):
    _, out, _ = run("explain", write("Title\n" + "\n".join(INVALID)), "--json")
    conflicts = [
        {"unit": "row", "index": 4, "digit": "7", "cells": [[4, 2], [4, 8]]},
        {"unit": "box", "index": 0, "digit": "5", "cells": [[0, 0], [1, 1]]},
    ]
    assert json.loads(out) == {
        "boards": [
            {"line": 2, "board": [*INVALID], "valid": False, "conflicts": conflicts}
        ],
        "skipped": [[1, 1]],
    }
