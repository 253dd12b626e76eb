"""Each limit in the reference, on both of its sides."""

import json

import pytest
from helpers import EMPTY_BOARD, ROOT, correct_but, source_of

from sudoku_kata import compare, judge, parse_boards, trace
from sudoku_kata.board import CELLS, EMPTY, from_digits
from sudoku_kata.catalog import CASE_FILE, load_cases, load_puzzles
from sudoku_kata.judge import replay, shrinking, verdict_on
from sudoku_kata.judge.runs import Attempt
from sudoku_kata.judge.task import Stage
from sudoku_kata.ladder import ladder_for
from sudoku_kata.measuring import timing
from sudoku_kata.running.child import Child
from sudoku_kata.running.stopwatch import Stopwatch
from sudoku_kata.story import Untold
from sudoku_kata.tasks import TASKS
from sudoku_kata.tasks.valid_sudoku import VALID_SUDOKU
from sudoku_kata.views.text import Size

MEGABYTE = 2**20
NAP = "__import__('time').sleep(0.1)"
BOARD = "." * 81

# These take too long to reach. Other tests lower them, and see that they hold.
FIGURES = {
    "Shrinking a failure | 3 seconds": shrinking._SECONDS_TO_SHRINK == 3,
    "near a failure | 2 seconds": judge._SECONDS_TO_INVESTIGATE == 2,
    "4 seconds and 60,000 events": replay._WHOLE_RUN == (0, 4, 60_000),
    "1.5 seconds to find a board": replay._SECONDS_TO_TELL == 1.5,
    "30,000 steps, and 10 s": (trace.STEP_LIMIT, trace.TIME_LIMIT) == (30_000, 10),
    "null past 1,500,000": compare.MOST_LINES == 1_500_000,
    "half a second for a puzzle": TASKS["solver"].contest().budget == 0.5,
    "over 50 ms": timing._TOO_LONG_TO_REPEAT == 0.05,
    "about 0.3 seconds": timing._SECONDS_TO_REPEAT == 0.3,
    "up to 25 rounds": VALID_SUDOKU.contest().rounds == 25,
    "up to 50 rounds": ladder_for(VALID_SUDOKU, None).contest.rounds == 50,
    "over three boards of each": len(VALID_SUDOKU.contest().weighed) == 3 * 4,
    "80 x 23 in a pipe": Size() == (79, 22),  # The prompt takes a line.
}


@pytest.mark.parametrize("words", FIGURES)
def test_a_figure_in_the_manual_is_the_one_in_the_code(words):
    assert any(words in page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))
    assert FIGURES[words]


@pytest.mark.parametrize(
    ("flag", "is_hard", "naps_as_it_loads", "limit"),
    [
        (None, False, False, 2),
        (None, True, False, 30),
        (1, False, False, 1),
        (20, True, False, 20),
        (1, False, True, 2),
        (5, False, True, 5),
    ],
)
def test_a_time_limit(flag, is_hard, naps_as_it_loads, limit, monkeypatch):
    monkeypatch.setattr(
        judge, "_time_limit", lambda _, m, *__: judge.report_of(m.outcome)
    )
    monkeypatch.setattr(judge, "_load_failure", lambda _, f: judge.report_of(f))
    text = f"{NAP}\n{correct_but()}" if naps_as_it_loads else correct_but(NAP)
    stage = Stage([(EMPTY, True)], is_hard)

    def message_after(seconds):
        def read(_):
            return seconds if child.status.loading == naps_as_it_loads else 0

        monkeypatch.setattr(Stopwatch, "read", read)
        attempt = Attempt(source_of(text), VALID_SUDOKU, child)
        return verdict_on(attempt, [stage]).message

    with Child(flag) as child:
        assert message_after(limit - 0.01) == "Right on all 1 board."
        assert f"within {limit} s." in message_after(limit + 0.01)


def test_a_slow_look_at_the_boards_nearby_is_left_out(judged, monkeypatch):
    monkeypatch.setattr(judge, "_SECONDS_TO_INVESTIGATE", -1)
    report = judged(correct_but("return True"))
    assert (report.verdict, hasattr(report.evidence, "peers")) == (
        "wrong_answer",
        False,
    )


@pytest.mark.parametrize(
    ("answer", "trial"),
    [
        ("len(digits) < 81", (load_puzzles("ordinary")[0].solution, True)),
        ("True", (from_digits({(0, 0): "1", (0, 8): "1"}), False)),
    ],
    ids=["shrinking", "boards-nearby"],
)
def test_short_sleeps_count_against_the_limits_on_looking_into_a_failure(
    answer, trial, judged, monkeypatch, tmp_path
):
    monkeypatch.setattr(shrinking, "_SECONDS_TO_SHRINK", 0.3)
    monkeypatch.setattr(judge, "_SECONDS_TO_INVESTIGATE", 0.3)
    calls = tmp_path / "calls"
    counts_its_calls = f"print(file=open({str(calls)!r}, 'a'))"
    text = correct_but(f"{NAP}; {counts_its_calls}; return {answer}")
    assert judged(text, stages=[[trial]]).verdict == "wrong_answer"
    assert len(calls.read_text()) < 60  # With no limits, each takes over 80.


def test_a_story_that_takes_too_long_is_left_out(judged, monkeypatch):
    monkeypatch.setattr(replay, "_WHOLE_RUN", replay.Window(0, -1))
    assert judged(correct_but("return False")).story.untold is Untold.TOO_LONG


THREE_BLANKS = TASKS["solver"].keeping(load_puzzles("hard")[0], CELLS[:3])


@pytest.mark.parametrize(
    ("task", "trial", "calls"),
    [("valid-sudoku", (EMPTY, True), 10_000), ("solver", THREE_BLANKS, 30_000)],
)
def test_calls_within_calls(task, trial, calls, child):
    task = TASKS[task]

    def overflows(depth):
        text = "def down(n): return n and down(n - 1)\n"
        text += f"def {task.interface.main_method}(board): down({depth})"
        attempt = Attempt(source_of(text, task=task.name), task, child)
        return attempt.first_mistake([trial]).runaway

    assert (overflows(calls - 50), overflows(calls)) == (False, True)


def test_a_solver_may_go_as_deep_when_it_is_timed(child):
    text = "def down(n): return n and down(n - 1)\ndef solveSudoku(board): down(29_000)"
    source = source_of(text, task="solver")
    times = timing.time_side_by_side(child, [source], [THREE_BLANKS.board], rounds=1)
    assert isinstance(times[source], float)


@pytest.mark.parametrize(("size", "is_cut"), [(99_999, False), (100_001, True)])
def test_the_last_100_000_bytes_of_prints_are_kept(size, is_cut, judged):
    code = f"print('a' + 'b' * {size - 2} + 'c', end=''); return False"
    *note, line = judged(correct_but(code), stages=EMPTY_BOARD).printed
    assert (len(line), line[-1], bool(note)) == (min(size, 100_000), "c", is_cut)


@pytest.mark.parametrize(("extra", "code"), [(0, 1), (1, 2)])
def test_an_attempt_of_one_megabyte(extra, code, run, tmp_path):
    (tmp_path / "big.py").write_text("#" * (MEGABYTE + extra))
    assert run("judge", tmp_path / "big.py", "--json")[0] == code


def test_32_megabytes_of_boards_or_of_cases(run, tmp_path):
    path = tmp_path / "big"
    path.write_bytes(b"x" * 32 * MEGABYTE)
    assert "no board in the next" in run("explain", path)[2]
    with pytest.raises(ValueError, match="32 MB"):
        parse_boards("x" * (32 * MEGABYTE + 1))

    cases = json.dumps(json.loads(CASE_FILE.read_bytes())).encode()
    path.write_bytes(cases.ljust(32 * MEGABYTE))
    assert load_cases(path) == load_cases()
    path.write_bytes(cases.ljust(32 * MEGABYTE + 1))
    with pytest.raises(ValueError, match="32 MB"):
        load_cases(path)


@pytest.mark.parametrize(
    ("within", "past", "cause"),
    [
        ("z" * 100_000 + "\n", "z" * 100_001 + "\n", "100,000 characters"),
        ("[" * 50 + "]" * 50 + "\n", "[" * 51 + "]" * 51 + "\n", "nested too deeply"),
    ],
    ids=["stretch", "brackets"],
)
def test_what_may_stand_before_a_board(within, past, cause):
    assert parse_boards(within + BOARD) == [EMPTY]
    with pytest.raises(ValueError, match=cause):
        parse_boards(past + BOARD)


@pytest.mark.parametrize(
    ("near_miss", "is_refused"),
    [
        *(("1" + "." * (cells - 1), True) for cells in (70, 92)),
        *(("1" + "." * (cells - 1), False) for cells in (69, 93)),
        ("53..7....\n" * 7, True),
        ("53..7....\n" * 6, False),
    ],
    ids=["70", "92", "69", "93", "7-rows", "6-rows"],
)
def test_what_is_nearly_a_board(near_miss, is_refused, run, write):
    code, _, _ = run("explain", write(f"{near_miss}\nThe next one\n{BOARD}"))
    assert code == (2 if is_refused else 0)


@pytest.mark.parametrize(("marks", "code"), [(10, 0), (9, 2)])
def test_any_mark_is_a_blank_from_ten_times_on(marks, code, run, write):
    cells = "".join(load_puzzles("ordinary")[0].solution)
    assert run("explain", write("@" * marks + cells[marks:]))[0] == code
