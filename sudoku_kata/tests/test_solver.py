"""The solver task: its verdicts, its review, its comparison and its puzzles."""

import json
import re
import runpy
from dataclasses import replace
from unittest.mock import ANY

import pytest
from helpers import fits, sample, screen, source_of

from sudoku_kata import compare
from sudoku_kata.board import DIGITS, PEERS, digits_of, is_valid, to_lists
from sudoku_kata.catalog import FOLLOW_UPS, load_puzzles
from sudoku_kata.judge.task import HardStage
from sudoku_kata.measuring.work import mean_lines, work_on
from sudoku_kata.tasks import TASKS

SOLVER = TASKS["solver"]
KINDS = ["ordinary", "sparse", "hard", "forced"]
EXACT_COVER = runpy.run_path(str(FOLLOW_UPS / "exact_cover.py"))


def text_of(name):
    if (FOLLOW_UPS / f"{name}.py").exists():
        return (FOLLOW_UPS / f"{name}.py").read_text("utf-8")
    return sample(name if "/" in name else f"solver/{name}").text


def slip(right, wrong, name="plain_backtracking"):
    assert right in text_of(name)
    return text_of(name).replace(right, wrong)


def on_one_puzzle(line, kind="hard"):
    """A quick and right solver, but for what it does with the last puzzle of a kind."""
    rows = to_lists(load_puzzles(kind)[-1].board)
    start = "        clues = 0\n"
    return slip(start, f"        if board == {rows}: {line}\n{start}", "exact_cover")


@pytest.fixture
def failure(judged):
    def failure(text):
        # A long limit, so that a busy machine cannot cut a hard stage short.
        report = judged(text, 60, SOLVER, SOLVER.stages())
        assert not report.accepted
        assert fits(screen(report))
        return report

    return failure


SOLVE = "self.fill(board)\n\n"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (SOLVER.stub, "still blank"),
        (text_of("no_undo"), "board[0][5] is still blank"),
        (text_of("solves_a_copy"), "a solved copy"),
        (slip("board[r][c] = digit", "board[r][c] = int(digit)"), "number"),
        (
            slip("if board[r // 3 * 3", "if 0 and board[r // 3 * 3"),
            "conflict",
        ),
        (slip(SOLVE, "self.fill(board); board.reverse()\n"), "was a clue"),
        (slip(SOLVE, "board[8][8] = self\n"), 'not "1" to "9"'),
        (slip(SOLVE, "board.pop()\n"), "nine lists of nine"),
    ],
    ids=["stub", "no-undo", "copy", "int", "no-box", "clue", "object", "shape"],
)
def test_the_solver_is_told_what_is_wrong_with_its_board(text, words, failure):
    assert words in failure(text).message


def test_the_solvers_json_has_the_puzzle_and_what_was_left(run, write):
    attempt = write(text_of("solves_a_copy"))
    result = json.loads(run("judge", attempt, "--task", "solver", "--json")[1])
    assert "".join(result["board"]).count(".") == 1
    assert result["left"] == [list(row) for row in result["board"]]


@pytest.mark.parametrize(
    ("text", "verdict", "words"),
    [
        (
            text_of("guesses_only_between_two"),
            "wrong_answer",
            "len(opts) == 2 → 3 == 2",
        ),
        (text_of("misses_a_lone_first_blank"), "wrong_answer", "board[0][0] is still"),
        (on_one_puzzle("return"), "wrong_answer", "still blank"),
        (on_one_puzzle("1 / 0"), "runtime_error", "ZeroDivisionError"),
    ],
    ids=["two", "lone", "hard-board", "hard-error"],
)
def test_a_solver_that_gives_up_fails(text, verdict, words, failure):
    report = failure(text)
    assert (report.verdict, words in screen(report)) == (verdict, True)


def test_a_guard_that_raises_is_shown_with_its_count(failure):
    report = failure(slip("5000", "200", "raises_after_5000_calls"))
    assert "calls > 200 → 201 > 200: True" in screen(report)


def test_only_time_is_forgiven_and_only_on_a_hard_puzzle(judged):
    slow, puzzles = on_one_puzzle("sum(count())"), load_puzzles("hard")[-1:]
    report = judged(slow, 0.2, SOLVER, [HardStage("hard", "are long", puzzles)])
    assert report.accepted
    assert (
        "In 0.2 s it did not finish 1 of the 1 hard puzzles, which are long"
        in report.message
    )
    assert judged(slow, 0.2, SOLVER, [puzzles]).verdict == "time_limit"


def test_after_one_slow_kind_the_next_gets_less_time_and_can_still_fail(judged):
    slow = on_one_puzzle("sum(count())")
    stage = HardStage("hard", "", load_puzzles("hard")[-1:])
    assert "In 0.1 s" in judged(slow, 0.4, SOLVER, [stage, stage]).reasons[-1]

    first = to_lists(load_puzzles("hard")[0].board)
    wrong = slow.replace(
        "        clues = 0",
        f"        if board == {first}: return\n        clues = 0",
    )
    later = HardStage("hard", "", load_puzzles("hard")[:1])
    assert judged(wrong, 1, SOLVER, [stage, later]).verdict == "wrong_answer"


def test_a_loop_in_which_nothing_moves_fails_on_any_puzzle(judged):
    stage = HardStage("sparse", "", load_puzzles("sparse"))
    report = judged(text_of("hangs_at_three_candidates"), 0.2, SOLVER, [stage])
    assert report.verdict == "time_limit"
    assert "31 │ while len(digits) > 2 is still going" in screen(report)
    assert "only slow" not in report.message


def test_an_error_on_a_board_with_no_blanks_fails(failure):
    report = failure(slip(SOLVE, "str(board).index('.'); self.fill(board)\n"))
    assert (report.verdict, "." in "".join(report.evidence.board)) == (
        "runtime_error",
        False,
    )


def test_a_forced_puzzle_is_judged_too(failure):
    assert failure(on_one_puzzle("return", "forced")).verdict == "wrong_answer"


MANY = "more than 5,000"


@pytest.mark.parametrize(
    ("name", "unfinished", "words", "answer", "figures"),
    [
        ("plain_backtracking", [], "Keep a set", "backtracking", ["367", "367"]),
        ("backtracking", [], "no need", "solver", [MANY, "57"]),
        (
            "review/solver_writes_on_success",
            ["hard"],
            "no need",
            "solver",
            [MANY, "57"],
        ),
        (
            "review/solver_passes_over_dead_ends",
            ["sparse"],
            "finish",
            "solver",
            ["more than 300,000", ANY],
        ),
        ("solver", [], "one place left", "exact_cover", ["2,841", "30"]),
    ],
)
def test_the_review_sets_the_attempt_beside_the_answer_to_read_next(
    name, unfinished, words, answer, figures, child
):
    review = SOLVER.review(child, source_of(text_of(name), task="solver"), unfinished)
    [remark], (heading, first_row, *others) = review.remarks, review.table
    assert words in remark
    assert review.read_next.endswith(f"/{answer}.py")
    assert heading[1:] == ["yours", f"{answer}.py"]
    assert first_row[1:] == figures
    assert ("cells read" in [row[0] for row in others]) is (
        name == "plain_backtracking"
    )
    assert bool(review.time_ratio) is (name == "solver")


def test_a_loop_on_a_copy_is_advised_by_what_it_finished(child):
    source = source_of(text_of("review/solver_loops_on_a_copy"), task="solver")
    review = SOLVER.review(child, source, ["forced", "hard"])
    assert review.read_next.endswith("/backtracking.py")
    assert [row[0] for row in review.table[1:]] == ["lines of Python run"]


def test_a_figure_whose_counting_timed_out_is_left_out(child, monkeypatch):
    monkeypatch.setattr("sudoku_kata.measuring.work.SECONDS_WATCHED", 0.2)
    source = source_of(slip(SOLVE, "sum(count())\n"), task="solver")
    assert SOLVER.review(child, source, ["forced"]).table == []


def test_the_longest_review_fits_the_screen(judged, child):
    text = text_of("plain_backtracking")
    report = judged(text, 0.1, SOLVER, list(SOLVER.stages())[2:])
    review = SOLVER.review(child, source_of(text, task="solver"), report.unfinished)
    out = screen(replace(report, review=review))
    assert report.unfinished == ["forced", "hard"]
    assert (fits(out), "cells read" in out, "Cut" in out) == (True, True, False)


def test_the_same_search_over_more_lines_gets_the_same_review(child):
    texts = (
        text_of("backtracking"),
        re.sub(
            r"(?m)^( +)(return .*)", r"\1pass\n\1pass\n\1\2", text_of("backtracking")
        ),
    )
    short, long = (
        SOLVER.review(child, source_of(text, task="solver"), []) for text in texts
    )
    assert texts[0] != texts[1]
    assert short == long


def test_compare_shows_a_solver_that_is_over_its_budget(run, write, monkeypatch):
    monkeypatch.setattr(compare, "_ROUNDS", 1)
    monkeypatch.setattr(
        type(SOLVER), "stages", lambda _: iter([load_puzzles("ordinary")[:1]])
    )
    slow = write(on_one_puzzle("sum(count())"), "attempt_solver.py")
    wrong = write(SOLVER.stub, "stub.py")
    code, out, _ = run("compare", "exact_cover", slow, wrong, "--json")
    result = json.loads(out)
    ours, theirs = result["solutions"]
    assert (code, result["reference"], result["budget_seconds"]) == (1, "solver", 2)
    assert (ours["name"], theirs["name"]) == ("exact_cover", "attempt_solver")
    assert ours["microseconds"]["hard"] > 0 < ours["lines"]["hard"]
    assert theirs["microseconds"]["hard"] is theirs["time_ratios"]["hard"] is None
    assert theirs["microseconds"]["ordinary"] > 0
    assert result["rejected"][0]["left"]

    out = run("compare", "solver", slow)[1]
    assert fits(out)
    assert "over its budget" in out


def test_lines_are_a_mean_over_the_puzzles_within_one_budget(child):
    source = source_of(text_of("backtracking"), task="solver")
    boards = [load_puzzles(kind)[0].board for kind in ("ordinary", "forced")]
    total = sum(work_on(child, source, board).lines for board in boards)
    assert mean_lines(child, source, boards, most_lines=total) == total // 2
    assert mean_lines(child, source, boards, most_lines=total - 1) is None


@pytest.mark.parametrize("task", ["any-size", "moves"])
def test_a_task_with_one_answer_is_not_compared(task, run):
    code, _, err = run("compare", "--task", task)
    assert (code, "has one answer" in err) == (2, True)


def candidates_of(clues):
    blanks = PEERS.keys() - clues
    return {cell: {*DIGITS} - {*map(clues.get, PEERS[cell])} for cell in sorted(blanks)}


@pytest.mark.parametrize("kind", KINDS)
def test_each_puzzle_has_just_its_one_solution(kind):
    search, moves = EXACT_COVER["Solution"]().search, EXACT_COVER["MOVES"]
    every_move, every_need = EXACT_COVER["EVERY_MOVE"], EXACT_COVER["EVERY_NEED"]
    for board, solution in load_puzzles(kind):
        clues, filled = digits_of(board), digits_of(solution)
        assert is_valid(solution) and len(filled) == 81
        assert clues.items() < filled.items()
        given = sum(moves[*cell, digit].bits for cell, digit in clues.items())
        for cell in filled.keys() - clues:
            without_it = every_move ^ moves[*cell, filled[cell]].bits
            assert not search(to_lists(board), given, without_it, every_need)


def test_a_sparse_puzzle_has_no_easy_start():
    for board, _ in load_puzzles("sparse"):
        assert min(map(len, candidates_of(digits_of(board)).values())) >= 3


@pytest.mark.parametrize("name", ["backtracking", "solver", "exact_cover"])
def test_a_hard_puzzle_needs_many_guesses_of_every_answer(name, child):
    source = source_of(text_of(name), task="solver")
    for board, _ in load_puzzles("hard"):
        assert work_on(child, source, board, most_tries=20).is_cut_short


def test_a_forced_puzzle_needs_no_guess():
    for board, _ in load_puzzles("forced"):
        digits = digits_of(board)
        while candidates := candidates_of(digits):
            forced = {x: min(fit) for x, fit in candidates.items() if len(fit) == 1}
            assert forced
            digits |= forced
