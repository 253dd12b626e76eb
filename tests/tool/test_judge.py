"""Verdicts, counterexamples and what is said about them."""

import json
import re

import pytest
from helpers import ATTEMPTS, ROOT, correct_but, fits, unwrapped

from sudoku_kata.board import digits_of, from_digits, is_valid, to_board, to_lists
from sudoku_kata.catalog import load_cases, solution_paths
from sudoku_kata.judge import judge
from sudoku_kata.judge.solvable import is_proven_unsolvable
from sudoku_kata.loading import Source, load
from sudoku_kata.views.judge import report_view

MISTAKES = {
    "aliased_flags": ("wrong_answer", "as if the whole board were one unit"),
    "box_index_sum": ("wrong_answer", "were one: top-middle + middle-left;"),
    "box_sum_45": (
        "wrong_answer",
        "only in a box and lies in a full unit whose digits",
    ),
    "checks_diagonals": ("wrong_answer", "on one of the two long diagonals"),
    "class_state": ("wrong_answer", "passes alone and fails after others"),
    "dead_cell_invalid": ("wrong_answer", "valid does not mean solvable"),
    "diagonal_boxes_only": ("wrong_answer", "only in the top-middle, top-right, mid"),
    "dots_counted": ("wrong_answer", "Are blanks counted as repeats?"),
    "endless_loop_printing": ("time_limit", "still repeating lines 8 to 10"),
    "forgot_self": ("load_error", "is missing self"),
    "ignores_nine": ("wrong_answer", "every conflict that repeats the digit 9."),
    "mask_overwritten": ("wrong_answer", "only in a row and has another digit between"),
    "misspelled_method": ("load_error", "Is isValidSuduko a misspelling"),
    "no_box_check": ("wrong_answer", "every conflict that is only in a box."),
    "none_when_valid": ("wrong_answer", "returns None on every valid board"),
    "return_in_callback": ("wrong_answer", "always returns True"),
    "return_inside_loop": ("wrong_answer", "does not involve row 0"),
    "runs_solver": ("time_limit", "checked, not solved"),
    "slash_index": ("runtime_error", "TypeError on line 15: list indices"),
    "syntax_error": ("load_error", "SyntaxError on line 8"),
}


def judged(text, **options):
    return judge(Source("attempt.py", text), **options)


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_named_on_a_minimal_board(name, one_round):
    verdict, diagnosis = MISTAKES[name]
    source = Source.read(ATTEMPTS / "wrong" / f"{name}.txt")
    report = judge(source, time_limit=0.5)

    assert report.verdict == verdict
    assert diagnosis in report.message
    assert fits("\n".join(map(str, report_view(report, source.path, 0.5))))
    if verdict == "wrong_answer" and not report.after:

        def is_right_on(board):
            return load(source)()(to_lists(board)) is is_valid(board)

        digits = digits_of(report.board)
        assert not is_right_on(report.board)
        for cell in digits:
            assert is_right_on(from_digits({c: digits[c] for c in digits if c != cell}))


@pytest.mark.parametrize("name", solution_paths())
def test_a_solution_is_accepted(name, one_round):
    report = judge(Source.read(solution_paths()[name]))
    assert (report.verdict, report.warnings) == ("accepted", [])


@pytest.mark.parametrize(
    ("name", "warning"),
    [
        ("right/debug_prints", ""),
        ("right/lintcode_name", ""),
        ("right/no_imports", ""),
        ("warned/erases_board", "It changes the board"),
        ("warned/instance_state", "It keeps state on self"),
    ],
)
def test_correct_code_is_accepted_as_people_write_it(name, warning, one_round):
    report = judge(Source.read(ATTEMPTS / f"{name}.txt"))
    assert report.verdict == "accepted"
    assert [text[: len(warning)] for text in report.warnings] == [warning] * bool(
        warning
    )


def test_one_wrong_board_in_29_160_is_found_and_is_no_pattern(run, write):
    slip = 'if board[2][7] == board[6][3] == "4" and len(digits) == 2: return False'
    code, out, err = run("judge", write(correct_but(slip)), "--json")
    assert (code, err) == (1, "")
    assert json.loads(out) == {
        "verdict": "wrong_answer",
        "board": list(from_digits({(2, 7): "4", (6, 3): "4"})),
        "expected": True,
        "got": False,
        "message": "These two 4s, board[2][7] and board[6][3], share no row, column "
        "or box, so the board is valid.",
        "warnings": [],
    }


@pytest.mark.parametrize(
    ("slip", "pattern"),
    [
        ("return False", "It always returns False."),
        ("if digits: return False", "Is a cell compared with itself?"),
        ('board[8] = ["."] * 9', "misses every conflict that involves row 8."),
        ("[[0] * 9][0][int(max(digits or '0'))]", "only on boards that hold a 9."),
        ("if '9' in digits: return False", "board that it rejects holds a 9."),
        ("if 0 < len(digits) < 17: return False", "1 to 16 digits, and none fuller."),
        ("if len(digits) == 81: return True", "that is on a finished grid."),
        ("return 1", "It gives no bool on every board."),
    ],
)
def test_patterns(slip, pattern, one_round):
    assert (
        judged(correct_but(slip))
        .patterns[0]
        .endswith((pattern, f"{pattern} It misses no other."))
    )


def test_scattered_mistakes_are_no_pattern_and_always_get_the_same_report():
    text = correct_but("if hash(str(board)) % 50 == 0: return len(digits) % 4 == 2")
    report = judged(text)
    assert (report.verdict, report.patterns) == ("wrong_answer", [])
    assert report == judged(text)


def test_state_that_needs_many_boards_is_reported(one_round):
    report = judged("calls = count()\n" + correct_but("if next(calls) == 3: return 0"))
    assert "fails after others (here after 3 boards)" in report.message
    assert len(report.after) == 3


def test_a_failure_that_does_not_reproduce_says_so(tmp_path, one_round):
    fails_once = f"""
        if not digits and not os.path.exists({str(tmp_path / "failed")!r}):
            return os.mkdir({str(tmp_path / "failed")!r})
    """
    report = judged("import os\n" + correct_but(fails_once))
    assert "does not reproduce" in report.message


def test_the_screen_has_the_grid_the_lists_and_the_last_prints(run, write, one_round):
    noisy = r"""
        for n in range(9):
            print(n, len(digits), "[bold]\x1b[31m", "宽" * 50)
        if digits:
            raise ValueError("\x1b[2J long" * 99)
    """
    code, out, _ = run("judge", write(correct_but(noisy)))
    pasted = json.loads("".join(re.findall(r'\[*\[".*', out)))

    assert code == 1
    assert fits(out)
    assert "\x1b" not in out
    assert r"8 1 [bold]\x1b[31m" in out
    assert "7 │ raise ValueError" in out
    assert "sudoku_kata" not in out
    [digit] = digits_of(to_board(pasted)).values()
    assert f"[{digit}]" in out


def test_a_very_long_path_keeps_the_reason_and_the_command(one_round):
    report = judged(correct_but("return False"))
    out = "\n".join(map(str, report_view(report, "long/" * 400, 2.0)))
    assert "Blanks may repeat" in out
    assert out.endswith("--failure")


def test_the_solver_tells_unsolvable_cases_from_the_rest():
    for case in load_cases():
        if case.name.startswith(
            ("unsolvable-", "leetcode-example-1", "full-row-alone")
        ):
            unsolvable = case.name.startswith("unsolvable-")
            assert is_proven_unsolvable(case.board) is unsolvable


def test_the_failure_in_the_readme_is_real(run, monkeypatch, write, few_cases):
    attempt = write((ATTEMPTS / "wrong" / "no_box_check.txt").read_text())
    monkeypatch.chdir(attempt.parent)
    assert unwrapped(run("judge")[1]) in unwrapped(
        (ROOT / "README.md").read_text("utf-8")
    )
