"""The solver task: its verdicts, its review and its comparison."""

import json
import runpy
from dataclasses import replace
from itertools import count
from pathlib import Path
from statistics import median

import pytest
from helpers import fits, sample, screen, source_of

from sudoku_kata import compare
from sudoku_kata.board import PEERS, to_lists
from sudoku_kata.catalog import FOLLOW_UPS, load_puzzles, load_timed_puzzles
from sudoku_kata.judge import shrinking
from sudoku_kata.judge.report import Report
from sudoku_kata.judge.runs import Attempt
from sudoku_kata.judge.task import Stage
from sudoku_kata.measuring.work import Work, finished_work, median_work, work_on
from sudoku_kata.running.child import TimeIsUp
from sudoku_kata.running.faults import Verdict
from sudoku_kata.tasks import TASKS

SOLVER = TASKS["solver"]
KINDS = ["ordinary", "nested", "hard", "sparse", "late"]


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
    return slip(
        start, f"        if board == {rows}:\n         {line}\n{start}", "exact_cover"
    )


@pytest.fixture
def failure(judged):
    def failure(text):
        # A long limit, so that a busy machine cannot turn it into a time limit.
        report = judged(text, 60, SOLVER)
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
        (slip(SOLVE, "board[0] = ''.join(board[0])\n"), "nine lists of nine"),
        (slip(SOLVE, "return board\n"), "still blank"),
    ],
    ids=[
        "stub",
        "no-undo",
        "copy",
        "int",
        "no-box",
        "clue",
        "object",
        "shape",
        "str",
        "unsolved",
    ],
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
            "23 │ opts if len(opts) == 2",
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


def test_an_unfinished_hard_puzzle_is_a_time_limit_and_ends_the_run(judged):
    *first, last = load_puzzles("hard")
    stages = [first, Stage([*first, last, last], is_hard=True)]
    report = judged(on_one_puzzle("while True: pass"), 0.3, SOLVER, stages)
    assert (report.verdict, report.evidence.board) == ("time_limit", last.board)
    assert "got 4 puzzles right.\nIt may be slow, or may never end" in report.message
    assert "the cheapest cure is a set for each" in report.message
    assert (report.hint, fits(screen(report))) == (3, True)


def test_the_flag_sets_the_limit_of_a_hard_puzzle_too(run, write):
    attempt = write(on_one_puzzle("while True: pass", "late"), "attempt_solver.py")
    code, out, _ = run("judge", attempt, "--time-limit=0.4")
    assert (code, out.startswith("Time limit."), "0.4 s" in out) == (1, True, True)


@pytest.mark.parametrize("name", ["guesses_one_deep", "guesses_only_between_two"])
def test_a_shallow_search_is_caught_before_the_hard_puzzles(name):
    solver = runpy.run_path(sample(f"solver/{name}").path)["Solution"]
    assert any(SOLVER.check(solver, puzzle) for puzzle in load_puzzles("nested"))
    assert next(SOLVER.stages()).trials[-4:] == load_puzzles("nested")


def test_shrinking_stops_in_time_with_the_smallest_so_far(child, monkeypatch):
    first_mistake, tries = Attempt.first_mistake, count()

    def for_five_tries(*arguments):
        if next(tries) == 6:
            raise TimeIsUp
        return first_mistake(*arguments)

    monkeypatch.setattr(Attempt, "first_mistake", for_five_tries)
    text = slip(SOLVE, "str(board).count('.') > 9 or self.fill(board)\n")
    attempt = Attempt(source_of(text, task="solver"), SOLVER, child)
    found = attempt.first_mistake(load_puzzles("hard"))
    smallest = shrinking.pin_down(attempt, found).trial
    assert 10 < len(SOLVER.parts(smallest)) < len(SOLVER.parts(found.trial))


def test_a_search_may_recurse_very_deep(judged):
    text = text_of("review/solver_backs_up_by_calling")
    assert judged(text, 60, SOLVER, [load_puzzles("hard")[:1]]).accepted


def test_a_recursion_with_no_end_is_no_time_limit(failure):
    report = failure(slip("board[r][c] = digit", "pass"))
    assert "RecursionError" in report.message
    assert "again, with the same arguments" in screen(report)


def test_an_endless_recursion_through_a_builtin_does_not_crash(judged):
    text = "def solveSudoku(board): return any(map(solveSudoku, [board]))"
    puzzle = next(p for p in load_puzzles("ordinary") if len(SOLVER.parts(p)) > 5)
    assert "RecursionError" in judged(text, 60, SOLVER, [[puzzle]]).message


@pytest.mark.parametrize(
    "ints", ["range(1, 10)", "[1 + 0 // (board[0][0] + 1), *range(2, 10)]"]
)
def test_a_solver_for_lintcodes_ints_is_told_so(ints, failure):
    text = slip('"123456789"', ints).replace('"."', "0")
    assert (
        "with 0 for a blank"
        in failure(text.replace("solveSudoku", "solve_sudoku")).message
    )
    assert "LintCode" not in failure(text_of("solves_a_copy")).message


def test_an_error_on_a_board_with_no_blanks_fails(failure):
    report = failure(slip(SOLVE, "str(board).index('.'); self.fill(board)\n"))
    assert (report.verdict, "." in "".join(report.evidence.board)) == (
        "runtime_error",
        False,
    )


@pytest.mark.parametrize(
    ("name", "answer", "puzzles"),
    [
        ("review/solver_scans_every_cell", "backtracking", "on 3 puzzles"),
        ("review/solver_reuses_the_validator", "backtracking", "On one puzzle"),
        ("backtracking", "solver", "on 4 puzzles"),
        ("review/solver_lucky_digit_order", "solver", "on 4 puzzles"),
        ("review/solver_loops_on_a_copy", "solver", "on 4 puzzles"),
        ("review/solver_scans_for_the_fewest", "solver", "on 4 puzzles"),
        ("review/solver_stacks_strings", "solver", " hard puzzles"),
        ("solver", "exact_cover", "on 15 hard puzzles"),
    ],
)
def test_the_review_sets_the_attempt_beside_the_answer_to_read_next(
    name, answer, puzzles, child
):
    review = SOLVER.review(child, source_of(text_of(name), task="solver"))
    [remark], (heading, *_, last_row) = review.remarks, review.table
    assert remark.startswith(f"{answer}.py runs fewer lines.")
    assert ("backtracking.py is the one to write" in remark) is (name != "solver")
    assert ('solver.py answers "It times out' in remark) is (answer == "solver")
    assert review.read_next.endswith(f"/{answer}.py")
    assert heading[0].endswith(puzzles)
    assert heading[1:] == ["yours", f"{answer}.py"]
    label, *figures = last_row
    own_lines, our_lines = (int(figure.replace(",", "")) for figure in figures)
    assert label == "lines of Python run"
    assert own_lines > our_lines
    assert bool(review.time_ratio) is bool(review.findings) is (name == "solver")
    out = screen(Report(Verdict.ACCEPTED, ["Right."], review=review))
    assert (fits(out), "…" in out, "Cut" in out) == (True, False, False)


@pytest.mark.parametrize(
    ("most_lines", "calls"), [(100_000, "300"), (500_000, "2,164")]
)
def test_the_same_search_shows_the_same_calls_wherever_the_counting_stops(
    most_lines, calls, child, monkeypatch
):
    monkeypatch.setattr("sudoku_kata.tasks.solver.review._MOST_LINES", most_lines)
    textbook = source_of(text_of("review/solver_scans_every_cell"), task="solver")
    review = SOLVER.review(child, textbook)
    assert review.table[1] == ["calls of recursive functions", calls, calls]
    assert review.read_next.endswith("/backtracking.py")


def test_with_no_puzzle_finished_there_is_no_table(child, monkeypatch):
    monkeypatch.setattr("sudoku_kata.tasks.solver.review._MOST_LINES", 20_000)
    textbook = source_of(text_of("review/solver_scans_every_cell"), task="solver")
    review = SOLVER.review(child, textbook)
    assert review.table == []
    assert review.remarks[0].startswith("In backtracking.py")


def test_an_answer_that_runs_no_fewer_lines_is_not_said_to(child):
    review = SOLVER.review(child, source_of(text_of("exact_cover"), task="solver"))
    assert "fewer" not in review.remarks[0]
    _, own_calls, our_calls = review.table[1]
    assert own_calls == our_calls


def test_a_figure_whose_counting_timed_out_is_left_out(child, monkeypatch):
    monkeypatch.setattr("sudoku_kata.measuring.work.SECONDS_WATCHED", 0.2)
    source = source_of(slip(SOLVE, "__import__('time').sleep(9)\n"), task="solver")
    review = SOLVER.review(child, source)
    assert (review.table, "fewer" in review.remarks[0]) == ([], False)


def test_compare_shows_a_solver_that_is_over_its_budget(run, write, monkeypatch):
    contest = SOLVER.contest()
    few = {kind: [load_puzzles(kind)[-1].board] for kind in contest.timed}
    quick = replace(contest, timed=few, counted=few, budget=0.3, rounds=1)
    monkeypatch.setattr(type(SOLVER), "contest", lambda _: quick)
    monkeypatch.setattr(compare, "MOST_LINES", 10_000)
    monkeypatch.setattr(
        type(SOLVER), "stages", lambda _: iter([Stage(load_puzzles("ordinary")[:1])])
    )
    slow = write(on_one_puzzle("while True: board.copy()"), "attempt_solver.py")
    wrong = write(SOLVER.stub, "stub.py")
    code, out, _ = run("compare", "exact_cover", slow, wrong, "--json")
    result = json.loads(out)
    ours, theirs = result["solutions"]
    assert (code, result["reference"], result["budget_seconds"]) == (1, "solver", 0.3)
    assert (ours["name"], theirs["name"]) == ("exact_cover", "attempt_solver")
    assert ours["microseconds"]["hard"] > 0 < ours["lines"]["hard"]
    assert ours["lines_per_board"] == ours["lines"]["ordinary"] != ours["lines"]["hard"]
    assert theirs["microseconds"]["hard"] is theirs["time_ratios"]["hard"] is None
    assert theirs["microseconds"]["ordinary"] > 0
    assert result["rejected"][0]["left"]

    out = run("compare", "solver", slow)[1]
    assert fits(out)
    assert "over its budget" in out
    assert "over 300" in out


def test_lines_are_counted_only_on_boards_that_are_finished(child):
    source = source_of(text_of("backtracking"), task="solver")
    boards = [load_puzzles("ordinary")[number].board for number in (30, 0, 55)]
    lines = [work_on(child, source, board).lines for board in boards]
    middle, total = median(lines), sum(lines)

    assert median_work(child, source, boards, middle).lines == middle
    assert median_work(child, source, boards, middle - 1).is_cut_short
    for most_lines, finished in (total, lines), (total - 1, lines[:2]):
        works = finished_work(child, source, boards, most_lines)
        assert [work.lines for work in works] == finished


def test_solvers_are_timed_on_their_own_puzzles_and_counted_on_15_of_each():
    contest, boards = SOLVER.contest(), load_timed_puzzles()
    assert contest.timed == boards
    assert contest.counted == {kind: boards[kind][:15] for kind in boards}


@pytest.mark.parametrize("task", ["any-size", "moves"])
def test_a_task_with_one_answer_is_not_compared(task, run):
    code, _, err = run("compare", "--task", task)
    assert (code, "has one answer" in err) == (2, True)


def test_every_puzzle_is_judged_and_the_last_three_kinds_are_hard():
    usual, hard = SOLVER.stages()
    assert (usual.is_hard, hard.is_hard) == (False, True)
    assert set(usual.trials) > {p for kind in KINDS[:2] for p in load_puzzles(kind)}
    assert hard.trials == [p for kind in KINDS[2:] for p in load_puzzles(kind)]
    blanks = {tuple(SOLVER.parts(puzzle)) for puzzle in usual.trials}
    assert blanks > {(), *((cell,) for cell in PEERS)}


def test_solvers_are_ranked_by_the_hard_puzzles_and_then_the_others(child, monkeypatch):
    contest = replace(SOLVER.contest(), counted={}, weighed=[])
    times = {  # ordinary, then hard
        "backtracking": (2, None),
        "exact_cover": (1, None),
        "solver": (3, 9),
    }

    def made_up(_, sources, boards, *__):
        is_hard = boards == contest.timed["hard"]
        return {source: times[Path(source.path).stem][is_hard] for source in sources}

    monkeypatch.setattr(compare, "time_side_by_side", made_up)
    ranked = compare.compare(child, SOLVER, contest, list(times)).solutions
    assert [each.name for each in ranked] == ["solver", "exact_cover", "backtracking"]


@pytest.mark.parametrize(
    ("on_nested", "calls", "on_hard", "answer"),
    [
        ([99] * 4, 0, [300] * 15, "exact_cover"),
        ([99] * 4, 0, [301] * 15, "solver"),
        ([99] * 4, 0, [1] * 14, "solver"),
        ([100] * 4, 0, [1] * 15, "solver"),
        ([300] * 4, 0, [], "solver"),
        ([301] * 4, 0, [], "backtracking"),
        ([301] * 4, 30, [], "backtracking"),
        ([301] * 4, 29, [], "solver"),
        ([301], 30, [], "backtracking"),
    ],
)
def test_the_advice_on_each_side_of_its_thresholds(
    on_nested, calls, on_hard, answer, child, monkeypatch
):
    """The lines are for each puzzle that is finished. Every answer of ours runs 100."""
    attempt = source_of(text_of("exact_cover"), task="solver")

    def made_up(_, source, boards, most_lines):
        if source != attempt:
            return [Work(lines=100, calls=90) for _ in boards]
        finished = on_hard if len(boards) == 15 else on_nested
        return [Work(lines=lines, calls=calls) for lines in finished]

    monkeypatch.setattr("sudoku_kata.tasks.solver.review.finished_work", made_up)
    assert SOLVER.review(child, attempt).read_next.endswith(f"/{answer}.py")
