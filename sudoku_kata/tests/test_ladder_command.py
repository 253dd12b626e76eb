"""The ladders, and the screen that shows one."""

import re
import shutil

import pytest
from helpers import fits, unwrapped

from sudoku_kata import catalog, compare
from sudoku_kata.judge.task import Stage
from sudoku_kata.tasks import TASKS

LADDERS = catalog.load_ladders()


@pytest.fixture
def climbed(run, monkeypatch):
    """The command's result, with the rungs' times made up and one trial judged."""
    for task in TASKS["valid-sudoku"], TASKS["solver"]:
        stages = [Stage(next(task.stages()).trials[:1])]
        monkeypatch.setattr(type(task), "stages", lambda _, s=stages: iter(s))

    def climbed(*arguments, times=(9000, 8000, 7000, 6000, 5000, 4000)):
        def made_up(child, sources, *_):
            return dict(zip(sources, times, strict=False))

        monkeypatch.setattr(compare, "time_side_by_side", made_up)
        return run("ladder", *arguments)

    return climbed


def effects(out):
    return [line.split()[-1] for line in out.splitlines() if re.match(" +↓|All", line)]


def test_each_solution_has_a_ladder_and_each_step_is_on_one():
    ours = {"three_pass", "counting", "pivot_filter", "single_pass_sets", "bitmask"}
    ours |= {"byte_tables", "backtracking", "solver", "exact_cover"}
    assert {name for each in LADDERS for name in each["of"]} >= ours
    listed = {catalog.SOLUTIONS / file for each in LADDERS for file in each["rungs"]}
    assert listed >= set(catalog.SOLUTIONS.glob("ladder/*/*.py"))


@pytest.mark.parametrize("each", LADDERS, ids=lambda each: each["of"][-1])
def test_a_ladder_is_shown_whole_in_its_order_and_fits(each, climbed):
    code, out, _ = climbed(each["of"][-1])
    rows = [text for file, change in each["rungs"].items() for text in (change, file)]
    assert (code, fits(out, lines=23)) == (0, True)
    assert re.search(".*".join(map(re.escape, rows)), out, re.DOTALL)


def test_a_change_is_set_against_the_rung_before_and_noise_is_none(climbed):
    _, out, _ = climbed(times=[100, 50, 52.4, 55.2, 52.8, 105.6])
    assert effects(out) == ["-50%", "none", "+5%", "none", "+100%", "+6%"]
    assert out.splitlines()[1].startswith("single_pass_sets.py")


def test_the_solvers_have_a_first_ladder_and_more_noise(climbed):
    _, out, _ = climbed("--task", "solver", times=[100, 91, 81, 81])
    assert effects(out) == ["none", "-11%", "none", "-19%"]
    assert "follow_ups/backtracking.py" in out


def test_a_ladder_is_really_timed(run, one_stage, few_rounds):
    code, out, _ = run("ladder", "byte_tables")
    assert code == 0
    assert re.search(r"^byte_tables.py( +\d+\.?\d*){4}$", out, re.MULTILINE)


def test_a_wrong_rung_is_reported_and_no_figure_is(climbed, monkeypatch, tmp_path):
    copy = shutil.copytree(catalog.SOLUTIONS, tmp_path / "solutions")
    (copy / "ladder/counting/step2_table.py").write_text("def isValidSudoku(b): ...")
    monkeypatch.setattr(catalog, "SOLUTIONS", copy)
    code, out, _ = climbed("counting")
    assert (code, effects(out)) == (1, [])
    assert "Not ranked: ladder/counting/step2_table.py Wrong answer" in unwrapped(out)


@pytest.mark.parametrize("arguments", [["tree_pass"], ["--task", "moves"]])
def test_an_unknown_name_gets_the_list(arguments, run):
    code, _, err = run("ladder", *arguments)
    assert code == 2
    assert all(name in err for each in LADDERS for name in each["of"])


def test_no_reason_for_a_speed_has_a_figure():
    paths = [catalog.SOLUTIONS / file for each in LADDERS for file in each["rungs"]]
    text = "".join(path.read_text("utf-8") for path in paths)
    reasons = re.findall("Why this speed: (.*)", text)
    assert reasons
    assert not [r for r in reasons if re.search(r"\d|half|third|quarter|triple", r)]
