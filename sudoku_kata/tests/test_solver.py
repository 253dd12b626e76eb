"""The solver task: its verdicts, its review, its comparison and its puzzles."""

import json
import runpy
from dataclasses import replace
from pathlib import Path
from unittest.mock import ANY

import pytest
from helpers import fits, sample, screen, source_of

from sudoku_kata import compare
from sudoku_kata.board import DIGITS, PEERS, digits_of, is_valid, to_lists
from sudoku_kata.catalog import FOLLOW_UPS, load_puzzles
from sudoku_kata.judge import shrinking
from sudoku_kata.judge.report import Report
from sudoku_kata.judge.runs import Attempt
from sudoku_kata.judge.task import Stage
from sudoku_kata.measuring.work import Work, mean_lines, work_on
from sudoku_kata.running.faults import Fault, Verdict
from sudoku_kata.tasks import TASKS

SOLVER = TASKS["solver"]
KINDS = ["ordinary", "nested", "sparse", "hard", "forced"]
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
    attempt = write(on_one_puzzle("while True: pass", "forced"), "attempt_solver.py")
    code, out, _ = run("judge", attempt, "--time-limit=0.4")
    assert (code, out.startswith("Time limit."), "0.4 s" in out) == (1, True, True)


@pytest.mark.parametrize("name", ["guesses_one_deep", "guesses_only_between_two"])
def test_a_shallow_search_is_caught_before_the_hard_puzzles(name):
    solver = runpy.run_path(sample(f"solver/{name}").path)["Solution"]
    assert any(SOLVER.check(solver, puzzle) for puzzle in load_puzzles("nested"))
    assert next(SOLVER.stages()).trials[-4:] == load_puzzles("nested")


def test_shrinking_stops_in_time_with_the_smallest_so_far(child, monkeypatch):
    first_mistake = Attempt.first_mistake

    def slowly(*arguments):
        child.status.seconds_waited += shrinking._SECONDS_TO_SHRINK / 5
        return first_mistake(*arguments)

    monkeypatch.setattr(Attempt, "first_mistake", slowly)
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
    ("name", "answer", "puzzle", "lines"),
    [
        ("review/solver_scans_every_cell", "backtracking", "ordinary", ANY),
        ("backtracking", "solver", "no guess", "100,000 or more"),
        ("review/solver_loops_on_a_copy", "solver", "no guess", "100,000 or more"),
        ("review/solver_backs_up_by_calling", "solver", "no guess", "100,000 or more"),
        ("review/solver_passes_over_dead_ends", "solver", "hard", ANY),
        ("solver", "exact_cover", "hard", ANY),
    ],
)
def test_the_review_sets_the_attempt_beside_the_answer_to_read_next(
    name, answer, puzzle, lines, child
):
    review = SOLVER.review(child, source_of(text_of(name), task="solver"))
    [remark], (heading, *_, last_row) = review.remarks, review.table
    assert remark.startswith(f"{answer}.py runs fewer lines.")
    assert review.read_next.endswith(f"/{answer}.py")
    assert (puzzle in heading[0], heading[1:]) == (True, ["yours", f"{answer}.py"])
    assert last_row[:2] == ["lines of Python run", lines]
    assert bool(review.time_ratio) is bool(review.findings) is (name == "solver")
    out = screen(Report(Verdict.ACCEPTED, ["Right."], review=review))
    assert (fits(out), "…" in out, "Cut" in out) == (True, False, False)


def test_an_answer_that_runs_no_fewer_lines_is_not_said_to(child):
    review = SOLVER.review(child, source_of(text_of("exact_cover"), task="solver"))
    assert "fewer" not in review.remarks[0]
    assert review.table[1] == ["calls of recursive functions", "10", "10"]


def test_a_figure_whose_counting_timed_out_is_left_out(child, monkeypatch):
    monkeypatch.setattr("sudoku_kata.measuring.work.SECONDS_WATCHED", 0.2)
    source = source_of(slip(SOLVE, "__import__('time').sleep(9)\n"), task="solver")
    review = SOLVER.review(child, source)
    assert (review.table, "fewer" in review.remarks[0]) == ([], False)


def test_compare_shows_a_solver_that_is_over_its_budget(run, write, monkeypatch):
    contest = SOLVER.contest()
    few = {kind: boards[-1:] for kind, boards in contest.timed.items()}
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
    boards = [load_puzzles(kind)[0].board for kind in ("ordinary", "sparse")]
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


@pytest.mark.parametrize(
    ("name", "calls"), [("backtracking", 700), ("solver", 150), ("exact_cover", 7)]
)
def test_a_hard_puzzle_needs_guesses_of_every_answer(name, calls, child):
    source = source_of(text_of(name), task="solver")
    for board, _ in load_puzzles("hard"):
        assert work_on(child, source, board, most_lines=100_000).calls >= calls


def test_a_forced_puzzle_needs_no_guess():
    for board, _ in load_puzzles("forced"):
        digits = digits_of(board)
        while candidates := candidates_of(digits):
            forced = {x: min(fit) for x, fit in candidates.items() if len(fit) == 1}
            assert forced
            digits |= forced


def test_every_puzzle_is_judged_and_the_last_three_kinds_are_hard():
    usual, hard = SOLVER.stages()
    assert (usual.is_hard, hard.is_hard) == (False, True)
    assert set(usual.trials) > {p for kind in KINDS[:2] for p in load_puzzles(kind)}
    assert hard.trials == [p for kind in KINDS[2:] for p in load_puzzles(kind)]
    blanks = {tuple(SOLVER.parts(puzzle)) for puzzle in usual.trials}
    assert blanks > {(), *((cell,) for cell in PEERS)}


@pytest.mark.parametrize(
    ("kind", "fewest", "most"),
    [
        ("ordinary", 0, 6500),
        ("nested", 0, 6500),
        ("sparse", 0, 6500),
        ("hard", 11_000, 12_000),
        ("forced", 4000, 6000),
    ],
)
def test_a_search_in_reading_order_stays_small(kind, fewest, most):
    """These counts are what gives a solver that scans its margin."""
    names = {"calls": []}
    counted = slip("if done ==", "if calls.append(1) or done ==", "backtracking")
    exec(counted, names)
    for board, _ in load_puzzles(kind):
        names["calls"].clear()
        names["Solution"]().solveSudoku(to_lists(board))
        assert fewest < len(names["calls"]) < most


def test_solvers_are_ranked_by_the_hard_puzzles_and_then_the_others(child, monkeypatch):
    contest = replace(SOLVER.contest(), counted={}, weighed=[])
    times = {  # ordinary, then hard
        "backtracking": (2, Fault(Verdict.TIME_LIMIT, "")),
        "exact_cover": (1, Fault(Verdict.TIME_LIMIT, "")),
        "solver": (3, 9),
    }

    def made_up(_, sources, boards, *__):
        is_hard = boards == contest.timed["hard"]
        return {source: times[Path(source.path).stem][is_hard] for source in sources}

    monkeypatch.setattr(compare, "time_side_by_side", made_up)
    ranked = compare.compare(child, SOLVER, contest, list(times)).solutions
    assert [each.name for each in ranked] == ["solver", "exact_cover", "backtracking"]


@pytest.mark.parametrize(("lines", "answer"), [(300, "exact_cover"), (301, "solver")])
def test_up_to_three_times_solvers_lines_leads_on(lines, answer, child, monkeypatch):
    attempt = source_of(text_of("exact_cover"), task="solver")

    def made_up(_, source, *__):
        return Work(lines=lines if source == attempt else 100)

    monkeypatch.setattr("sudoku_kata.tasks.solver.review.work_on", made_up)
    assert SOLVER.review(child, attempt).read_next.endswith(f"/{answer}.py")
