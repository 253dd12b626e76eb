"""The ladders, and the screen that shows one."""

import re
import shutil
from itertools import count

import pytest
from helpers import fits, unwrapped

from sudoku_kata import catalog, compare
from sudoku_kata.judge.task import Stage
from sudoku_kata.tasks import TASKS

LADDERS = catalog.load_ladders()
SHORT_LADDER = """
[[ladders]]
task = "valid-sudoku"
of = ["counting"]
[ladders.rungs]
"counting.py" = ""
"three_pass.py" = "the first"
"bitmask.py" = "the last"
"""


@pytest.fixture
def climbed(run, monkeypatch):
    """The command's result, with the rungs' times made up and one trial judged."""
    for task in TASKS["valid-sudoku"], TASKS["solver"]:
        stages = [Stage(next(task.stages()).trials[:1])]
        monkeypatch.setattr(type(task), "stages", lambda _, s=stages: iter(s))

    def climbed(*arguments, time_of=lambda rung, column: 1000):
        columns = count()

        def made_up(child, sources, *_):
            column = next(columns)
            return {source: time_of(n, column) for n, source in enumerate(sources)}

        monkeypatch.setattr(compare, "time_side_by_side", made_up)
        return run("ladder", *arguments)

    return climbed


@pytest.fixture
def ladders_file(monkeypatch, tmp_path):
    """That of a copy of the solutions, which the command then runs."""
    copy = shutil.copytree(catalog.SOLUTIONS, tmp_path / "solutions")
    monkeypatch.setattr(catalog, "SOLUTIONS", copy)
    return copy / "ladder" / "ladders.toml"


def effects(out, columns=4):
    lines = (line for line in out.splitlines() if re.match(" +↓|All", line))
    return [line.split()[-columns:] for line in lines]


def test_each_solution_has_a_ladder_and_each_step_is_on_one():
    ours = {"three_pass", "counting", "pivot_filter", "single_pass_sets", "bitmask"}
    ours |= {"byte_tables", "backtracking", "solver", "exact_cover"}
    assert {name for each in LADDERS for name in each.of} >= ours
    listed = {catalog.SOLUTIONS / file for each in LADDERS for file in each.rungs}
    assert listed >= set(catalog.SOLUTIONS.glob("ladder/*/*.py"))


@pytest.mark.parametrize("each", LADDERS, ids=lambda each: each.of[-1])
def test_a_ladder_is_shown_whole_in_its_order_and_fits(each, climbed):
    code, out, _ = climbed(each.of[-1])
    rows = [text for file, change in each.rungs.items() for text in (change, file)]
    assert (code, fits(out, lines=23)) == (0, True)
    assert re.search(".*".join(map(re.escape, rows)), out, re.DOTALL)


def test_a_change_is_set_against_the_rung_before_and_noise_is_none(
    climbed, ladders_file
):
    ladders_file.write_text(SHORT_LADDER)
    times = [[100, 200, 400, 800], [50, 209.6, 421, 1600], [25, 200, 600, 800]]
    _, out, _ = climbed(time_of=lambda rung, column: times[rung][column])
    assert effects(out) == [
        ["-50%", "none", "+5%", "+100%"],
        ["-50%", "none", "+43%", "-50%"],
        ["-75%", "none", "+50%", "none"],
    ]
    assert out.splitlines()[1].split() == ["counting.py", "100", "200", "400", "800"]


def test_the_solvers_have_a_first_ladder_and_more_noise(climbed):
    factors = [0.91, 0.89]
    _, out, _ = climbed("--task=solver", time_of=lambda n, column: factors[column] ** n)
    assert effects(out, columns=2)[0] == ["none", "-11%"]
    assert "follow_ups/backtracking.py" in out


def test_a_long_label_is_cut_and_the_figures_are_not(climbed, ladders_file):
    ladders_file.write_text(SHORT_LADDER.replace("the last", "very long " * 20))
    _, out, _ = climbed(time_of=lambda rung, column: 1000 * 2**rung)
    assert (fits(out), "…" in out) == (True, True)
    assert effects(out) == [["+100%"] * 4, ["+100%"] * 4, ["+300%"] * 4]
    assert out.splitlines()[0].endswith("empty  puzzle    full invalid")


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ('"the last"', "the last", "line 8"),
        ('"bitmask.py"', '"counting.py"', "line 8"),
        ('"bitmask.py"', "bitmask.py", "ladder 1"),
        ('"the last"', "5", "ladder 1"),
        ("[[ladders]]", "[ladders]", "[[ladders]]"),
        ("ladders", "steps", "[[ladders]]"),
        ("task =", "tsak =", "ladder 1"),
        ("valid-sudoku", "sudoku", "'sudoku'"),
        ("valid-sudoku", "moves", "one answer"),
        ('["counting"]', '"counting"', "ladder 1"),
        ('["counting"]', "[5]", "ladder 1"),
        ("[ladders.rungs]", "", "ladder 1"),
        ("[ladders.rungs]", "[ladders.rungs]\n[more]", "ladder 1"),
        ("bitmask.py", "bitmusk.py", "bitmusk.py"),
    ],
)
def test_a_slip_in_the_file_of_ladders_gets_one_line(
    right, wrong, words, climbed, ladders_file
):
    ladders_file.write_text(SHORT_LADDER.replace(right, wrong))
    code, out, err = climbed("counting")
    assert (code, out, len(err.splitlines()), words in err) == (2, "", 1, True)


def test_a_ladder_is_really_timed(run, one_stage, few_rounds):
    code, out, _ = run("ladder", "byte_tables")
    assert code == 0
    assert re.search(r"^byte_tables.py( +\d+\.?\d*){4}$", out, re.MULTILINE)


def test_a_wrong_rung_is_reported_and_no_figure_is(climbed, ladders_file):
    rung = ladders_file.parent / "counting" / "step2_table.py"
    rung.write_text("def isValidSudoku(b): ...")
    code, out, _ = climbed("counting")
    assert (code, effects(out)) == (1, [])
    assert "Not ranked: ladder/counting/step2_table.py Wrong answer" in unwrapped(out)


@pytest.mark.parametrize("arguments", [["tree_pass"], ["--task", "moves"]])
def test_an_unknown_name_gets_the_list(arguments, run):
    code, _, err = run("ladder", *arguments)
    assert code == 2
    assert all(name in err for each in LADDERS for name in each.of)


def test_no_reason_for_a_speed_has_a_figure():
    paths = [catalog.SOLUTIONS / file for each in LADDERS for file in each.rungs]
    text = "".join(path.read_text("utf-8") for path in paths)
    reasons = re.findall("Why this speed: (.*)", text)
    assert reasons
    assert not [r for r in reasons if re.search(r"\d|half|third|quarter|triple", r)]
