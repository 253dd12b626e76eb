import json
import re
from dataclasses import replace
from textwrap import dedent
from types import SimpleNamespace
from unittest.mock import Mock
from xml.etree import ElementTree

import pytest
from helpers import (
    ATTEMPTS,
    correct_but,
    fits,
    source_of,
    unwrapped,
    wrong_on_one_board,
)

from sudoku_kata import catalog, compare
from sudoku_kata.board import CELLS, EMPTY, from_digits
from sudoku_kata.catalog import REFERENCE, solution_paths
from sudoku_kata.judge.task import Stage
from sudoku_kata.measuring import timing
from sudoku_kata.measuring.work import peak_bytes
from sudoku_kata.running.child import Child
from sudoku_kata.tasks.valid_sudoku import ValidSudoku

pytestmark = pytest.mark.usefixtures("few_rounds")


def measured(run, *arguments):
    result = json.loads(run("compare", *arguments, "--json")[1])
    return {s["name"]: s for s in result["solutions"]}, result["rejected"]


def with_passes(count):
    """The reference, run `count` times on a clock that each pass moves by 1 ms.

    Reading that clock takes 0.5 ms, which is the harness's cost and not the file's.
    """
    return REFERENCE.read_text("utf-8").replace("class Solution", "class OnePass") + (
        "\nimport time\nclock, ticks = [0], count(step=0.0005)"
        "\ntime.perf_counter = lambda: clock[0] + next(ticks)"
        "\ntime.process_time = lambda: 0"
        "\nclass Solution:\n def isValidSudoku(self, board):"
        + "\n  clock[0] += 0.001; answer = OnePass().isValidSudoku(board)" * count
        + "\n  return answer"
    )


def test_work_done_twice_ranks_slower_and_shows_why(run, write, one_stage, monkeypatch):
    files = write(with_passes(2), "twice.py"), write(with_passes(1), "once.py")
    paths = solution_paths() | {"once": files[1]}
    monkeypatch.setattr(catalog, "solution_paths", lambda: paths)
    monkeypatch.setattr(catalog, "REFERENCE", files[1])
    solutions, _ = measured(run, *files)
    once, twice = solutions["once"], solutions["twice"]
    kinds = ["empty", "puzzle", "full", "invalid"]

    assert set(solutions) == {*solution_paths(), "once", "twice"}
    assert list(solutions)[-2:] == ["once", "twice"]
    assert twice["microseconds"] == dict.fromkeys(kinds, 2000)
    assert once["time_ratios"] == dict.fromkeys(kinds, 1)
    assert twice["time_ratios"] == dict.fromkeys(kinds, 2)
    assert (once["visits_per_cell"], twice["visits_per_cell"]) == (1, 2)
    assert twice["lines_per_board"] == 2 * once["lines_per_board"] - 1  # one return
    assert solutions["bitmask"]["peak_bytes"] < once["peak_bytes"]


def test_names_show_just_those_with_bars_on_one_scale(run, one_stage):
    code, out, _ = run("compare", "bitmask", "counting")
    names = re.findall(r"^(\w+) +[\d.]+x", out, re.MULTILINE)
    assert (code, sorted(names)) == (0, ["bitmask", "counting"])
    assert "single_pass_sets" in out.splitlines()[0]
    bars = [(float(r), len(bar)) for r, bar in re.findall(r"([\d.]+)x (█*)", out)]
    longest, width = max(bars)
    assert all(abs(length - width * ratio / longest) < 1.3 for ratio, length in bars)


def test_a_file_is_ranked_only_if_it_passes_the_last_stage_too(run, write, first_stage):
    assert (from_digits({(2, 7): "5", (6, 3): "5"}), True) not in first_stage
    solutions, [rejected] = measured(run, "bitmask", write(wrong_on_one_board("5")))
    assert list(solutions) == ["bitmask"]
    assert (rejected["name"], rejected["verdict"]) == ("attempt", "wrong_answer")


def test_a_new_file_joins_the_solutions(monkeypatch, tmp_path):
    (tmp_path / "solutions" / "follow_ups").mkdir(parents=True)
    for name in ("mine.py", "__init__.py", "._mine.py", "notes.txt", "follow_ups/a.py"):
        (tmp_path / "solutions" / name).touch()
    monkeypatch.setattr(catalog, "SOLUTIONS", tmp_path / "solutions")
    assert list(solution_paths()) == ["mine"]


def test_files_are_ranked_or_reported(run, write, tmp_path, one_stage):
    right = write(
        '"""Time: O(n log n)."""\n' + correct_but(), "[red]\u202e" * 5 + ".py"
    )
    wrong = [ATTEMPTS / "wrong" / f"{n}.txt" for n in ("no_box_check", "slash_index")]
    svg = tmp_path / "out.svg"
    code, out, _ = run("compare", "bitmask", right, *wrong, "--svg", svg)

    ranking, *reports = map(unwrapped, out.split("Not ranked: "))
    assert code == 1
    assert fits(out, lines=40)
    assert r"[red]\u202e" in ranking
    assert "O(n log" in ranking
    assert "no_box_check" not in ranking
    assert "top-left box" in reports[0]
    assert "TypeError on line 15" in reports[1]
    assert "bitmask" in "".join(ElementTree.parse(svg).getroot().itertext())


def test_a_crash_is_reported_and_a_shared_name_is_kept_apart(run, write, one_stage):
    twin = write(correct_but(), "bitmask.py")
    dies = write(correct_but("import os; os._exit(3)"))
    solutions, [rejected] = measured(run, "bitmask", twin, twin, dies)
    assert set(solutions) == {str(twin), "bitmask"}
    assert (rejected["name"], rejected["verdict"]) == ("attempt", "runtime_error")


@pytest.mark.parametrize("name", ["attempt.py", "README.md", "Makefile", "a.svg.txt"])
def test_the_picture_never_replaces_another_kind_of_file(name, run, write):
    file = write("my work", name)
    assert run("compare", "bitmask", "--svg", file)[0] == 2
    assert file.read_text() == "my work"


def test_figures_that_include_prints_say_so(run, write, one_stage):
    out = run("compare", "bitmask", write(correct_but("print(digits)"), "loud.py"))[1]
    assert re.findall(r"(\w+) prints", out) == ["loud"]


def test_a_validator_that_is_slow_on_one_kind_still_has_every_time(
    run, write, monkeypatch
):
    """Its round of finished grids takes longer than one board may."""
    monkeypatch.setattr(ValidSudoku, "stages", lambda _: iter([Stage([(EMPTY, True)])]))
    slow = correct_but("if len(digits) == 81: __import__('time').sleep(0.025)")
    solutions, _ = measured(run, "bitmask", write(slow), "--time-limit=0.3")
    assert solutions["attempt"]["time_ratios"]["full"] > 20
    assert None not in solutions["attempt"]["time_ratios"].values()


def test_each_of_our_solutions_ends_with_its_reason_and_all_fits(run, write, one_stage):
    ours = ["three_pass", "counting", "pivot_filter", "single_pass_sets", "bitmask"]
    ours.append("byte_tables")
    copy = write(REFERENCE.read_text("utf-8"))
    out = run("compare", *ours, copy)[1]
    assert (fits(out, lines=23), out.count("Its defaultdicts")) == (True, 1)
    reasons = dict(line.split(maxsplit=1) for line in out.splitlines()[-6:])
    assert sorted(reasons) == sorted(ours)
    for name, reason in reasons.items():
        assert f"Why this speed: {reason}\n" in solution_paths()[name].read_text(
            "utf-8"
        )


def test_memory_leaves_out_what_any_call_costs(child):
    def peak(body):
        text = f"class Solution:\n def isValidSudoku(self, board): {body}"
        return peak_bytes(child, source_of(text), [EMPTY])

    assert peak("return True") == 0
    assert peak("bytes(10_000)") == pytest.approx(10_000, abs=100)
    assert peak("1 / 0") is None


def test_memory_counts_what_python_could_take_from_its_free_lists(child):
    pairs = "[(n, n) for n in range(200)]"
    text = f"{pairs}\ndef isValidSudoku(board): {pairs}"
    assert peak_bytes(child, source_of(text), [EMPTY]) > 200 * 48


def made_up_time(each_call, digits, rounds=2, budget=None):
    """To read the clock takes `pace`, and `n` is the number of a board's digits."""
    source = source_of(
        "import time\nclock, pace = 0, 0.001\n"
        "def read(): global clock; clock += pace; return clock\n"
        "time.perf_counter, time.process_time = read, lambda: 0\n"
        "def isValidSudoku(board):\n"
        f" global clock, pace; n = 81 - str(board).count('.')\n {each_call}"
    )
    boards = [from_digits(dict.fromkeys(CELLS[:count], "1")) for count in digits]
    with Child() as child:  # Its clock is not put back.
        peak_bytes(child, source, [EMPTY])  # So the idle file has that clock too.
        return timing.time_side_by_side(child, [source], boards, rounds, budget)[source]


def test_neither_a_slow_spell_nor_an_interruption_changes_a_time(tmp_path, monkeypatch):
    monkeypatch.setattr(timing, "_SECONDS_TO_REPEAT", 60)
    work, flag = "clock += 3 * pace", repr(str(tmp_path / "flag"))
    once = f"if n: clock += 0.02 * (not os.path.exists({flag})); open({flag}, 'w')"
    assert made_up_time(f"{work}\n {once}", [1], rounds=5) == 3000

    # The loads are counted, and the first one's pace is the idle file's best.
    slows_down = "sys.loads = getattr(sys, 'loads', 0) + 1; pace *= sys.loads"
    assert made_up_time(f"{work}\n{slows_down}", [1], rounds=5) == 3000


@pytest.mark.parametrize("rounds", [1, 3])
def test_set_up_at_the_first_call_of_each_load_is_not_counted(rounds, monkeypatch):
    monkeypatch.setattr(timing, "_SECONDS_TO_REPEAT", 60)
    sets_up = "clock += 0.003 if tables else 0.04; tables.append(1)\ntables = []"
    assert made_up_time(sets_up, [1], rounds) == 3000


def test_a_cache_of_answers_gains_nothing_from_the_call_that_is_not_counted():
    caches = "clock += 0.003 * (board not in known); known.append(board)\nknown = []"
    assert made_up_time(caches, [1]) == 3000


def test_one_long_stall_among_quick_boards_changes_no_time(tmp_path):
    flag = repr(str(tmp_path / "flag"))
    stalls = f"if n == 2: clock += not os.path.exists({flag}); open({flag}, 'w')"
    assert made_up_time(f"clock += 0.003\n {stalls}", [1, 2, 3]) == 3000


def test_a_yardstick_that_runs_cold_is_not_the_one_that_counts(monkeypatch):
    readings = iter([0, 9, 10, 12, 20, 23])
    monkeypatch.setattr(timing, "time", SimpleNamespace(perf_counter=readings.__next__))
    assert timing._yardstick() == 2


def test_a_kinds_time_is_the_mean_or_with_a_budget_the_median():
    assert made_up_time("clock += n / 1000", [9, 1, 2]) == 4000
    assert made_up_time("clock += n / 1000", [9, 1, 2], budget=9) == 2000


@pytest.mark.parametrize(("digits", "time"), [([9, 1, 2], 2000), ([9, 1, 9], None)])
def test_a_board_over_the_budget_counts_as_the_slowest(digits, time):
    each_call = "clock += n / 1000\n while n == 9: pass"
    assert made_up_time(each_call, digits, budget=0.1) == time


def test_a_long_call_is_charged_only_for_the_processor(monkeypatch):
    """It works for 2 ms by one clock, and is kept waiting for 1 s by the other."""
    monkeypatch.setattr(timing, "_processor_tick", lambda: 0.001)
    monkeypatch.setattr(timing, "_yardstick", iter([4, 6]).__next__)
    clocks = SimpleNamespace(
        perf_counter=iter([0, 1]).__next__, process_time=iter([0, 0.002]).__next__
    )
    monkeypatch.setattr(timing, "time", clocks)
    assert timing._time_a_call(Mock(source=source_of("")), []) == (0.003, 5)


def test_a_file_gets_the_time_limit_that_is_given(run, write, one_stage, short_window):
    endless = write(correct_but("while True: n = 1"))
    _, [late] = measured(run, "bitmask", endless, "--time-limit=0.2")
    assert "within 0.2 s" in late["message"]


def test_the_json_has_its_keys_and_what_the_file_states(run, one_stage):
    result = json.loads(run("compare", "pivot_filter", "--json")[1])
    [solution] = result.pop("solutions")
    assert result.pop("reference") == "single_pass_sets"
    assert result == {"budget_seconds": None, "rejected": []}
    assert (solution.pop("time"), solution.pop("space")) == ("O(n³)", "O(n²)")
    assert solution.pop("lines") == {"puzzle": solution.pop("lines_per_board")}
    figures = {"microseconds", "time_ratios", "visits_per_cell", "peak_bytes"}
    assert set(solution) == {"name", *figures}


@pytest.mark.parametrize(
    ("slip", "verdict"), [("1 / 0", "runtime_error"), ("while True: 0", "time_limit")]
)
def test_a_file_that_fails_only_when_timed_is_not_ranked(
    slip, verdict, write, child, monkeypatch
):
    monkeypatch.setattr(child, "time_limit", 0.2)
    monkeypatch.setattr(ValidSudoku, "stages", lambda _: iter([Stage([(EMPTY, True)])]))
    file = write(correct_but(f"if digits:\n {slip}"))
    task = ValidSudoku()
    result = compare.compare(
        child, task, replace(task.contest(), solutions={}), [], [file]
    )
    assert (result.solutions, result.reference) == ([], None)
    assert result.rejected["attempt"].verdict == verdict


@pytest.mark.parametrize(("to_load", "to_answer", "calls"), [(0.4, 0, 4), (0, 0.06, 2)])
def test_what_is_slow_sits_out_some_rounds(to_load, to_answer, calls, child, tmp_path):
    """A round has two calls: one to warm up, and one that counts."""
    slow = f"""
        import time
        def work(seconds):
            until = time.process_time() + seconds
            while time.process_time() < until: pass
        work({to_load})
        def isValidSudoku(board):
            work({to_answer})
            print(file=open({str(tmp_path / "calls")!r}, "a"))
    """
    timing.time_side_by_side(child, [source_of(dedent(slow))], [EMPTY], 5)
    assert (tmp_path / "calls").read_text() == "\n" * calls


def test_validators_are_ranked_by_their_time_on_puzzles(child, one_stage, monkeypatch):
    task = ValidSudoku()
    contest = replace(task.contest(), counted={}, weighed=[])

    def made_up(_, sources, boards, *__):
        sign = -1 if boards == contest.timed["puzzle"] else 1
        return {source: 100 + sign * place for place, source in enumerate(sources)}

    monkeypatch.setattr(compare, "time_side_by_side", made_up)
    ranked = compare.compare(child, task, contest, ["bitmask", "counting"]).solutions
    assert [each.name for each in ranked] == ["counting", "bitmask"]
