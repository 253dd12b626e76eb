import compileall
import os
import sys
from importlib.metadata import distributions
from textwrap import dedent

import pytest
from helpers import IS_WINE, ROOT
from hypothesis import settings

from sudoku_kata import compare, judge, samples
from sudoku_kata.catalog import load_cases
from sudoku_kata.cli import main
from sudoku_kata.judge import replay, shrinking, verdict_on
from sudoku_kata.judge.runs import Attempt
from sudoku_kata.judge.task import Stage
from sudoku_kata.measuring import timing
from sudoku_kata.recording.recorder import Window
from sudoku_kata.running.child import Child
from sudoku_kata.running.loading import Source
from sudoku_kata.story import Untold
from sudoku_kata.tasks.valid_sudoku import VALID_SUDOKU, ValidSudoku

# Commands that start in another folder need this, but it would let a learner's
# random.py hide Python's, so it is only for a checkout that is not installed.
if not any(distributions(name="sudoku-kata")):
    os.environ["PYTHONPATH"] = str(ROOT)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A fixed few, so that a case you add changes no report in these tests.
FEW_CASES = (
    *("empty-board", "one-digit-alone", "leetcode-example-1", "finished-grid"),
    *("row-0-repeats-1", "column-0-repeats-4", "box-0-repeats-7"),
    "full-row-sums-to-45-yet-repeats",
    "equal-digits-at-mirrored-positions",
    "unsolvable-row-needs-a-digit-its-column-has",
)


def pytest_addoption(parser):
    parser.addoption("--pin", action="store_true", help="write the .report files anew")


@pytest.fixture(scope="session", autouse=True)
def plain_output():
    """Colours that a shell or a CI service forces would show up in every report."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("FORCE_COLOR", "PY_COLORS", "TTY_COMPATIBLE"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture(scope="session", autouse=True)
def compiled():
    """Hundreds of processes start, and Python may be told to keep no bytecode."""
    compileall.compile_dir(ROOT / "sudoku_kata", quiet=2)


@pytest.fixture
def short_window(monkeypatch):
    """For code that is endless from its first line, and so has no set-up to skip."""
    if not IS_WINE:  # Waits are charged by the half second.
        monkeypatch.setattr(replay, "_PART_OF_A_RUN", Window(0.02, 0.2))


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    """A busy machine must not cut a report short."""
    monkeypatch.setattr(judge, "_SECONDS_TO_INVESTIGATE", 60)
    monkeypatch.setattr(shrinking, "_SECONDS_TO_SHRINK", 60)
    monkeypatch.setattr(replay, "_WHOLE_RUN", Window(0, 60))


@pytest.fixture(autouse=True)
def usual_recursion_limit():
    """A solver's check raises it, and a later test could then overflow the C stack."""
    limit = sys.getrecursionlimit()
    yield
    sys.setrecursionlimit(limit)


@pytest.fixture
def run(capsys):
    """Runs the command, and gives its exit code, its output and its errors."""

    def run(*arguments):
        code = main([str(argument) for argument in arguments])
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def write(tmp_path):
    def write(text, name="attempt.py"):
        path = tmp_path / name
        path.write_text(dedent(text), encoding="utf-8")
        return path

    return write


@pytest.fixture(scope="session")
def first_stage():
    cases = [case for case in load_cases() if case.name in FEW_CASES]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(samples, "load_cases", lambda: cases)
        return next(VALID_SUDOKU.stages()).trials


@pytest.fixture
def one_stage(monkeypatch, first_stage):
    """Makes the commands quicker: every pair of cells, but one digit for each."""
    monkeypatch.setattr(ValidSudoku, "stages", lambda _: iter([Stage(first_stage)]))


@pytest.fixture
def few_rounds(monkeypatch):
    def time_side_by_side(child, sources, boards, rounds, budget):
        return timing.time_side_by_side(child, sources, boards, 3, budget)

    monkeypatch.setattr(compare, "time_side_by_side", time_side_by_side)


@pytest.fixture(scope="session")
def child():
    """Shared, since starting a process is most of what a small test costs."""
    with Child() as child:
        yield child


@pytest.fixture
def judged(child, first_stage, monkeypatch):
    """The report, without a review, on the text of an attempt or on a Source.

    A list of trials will do for a stage.
    """

    def judged(attempt, time_limit=2.0, task=VALID_SUDOKU, stages=None):
        monkeypatch.setattr(child, "time_limit", time_limit)
        monkeypatch.setattr(child, "hard_time_limit", time_limit)
        if isinstance(attempt, str):
            attempt = Source("attempt.py", attempt, task.interface)
        stages = stages or ([first_stage] if task is VALID_SUDOKU else task.stages())
        stages = (s if isinstance(s, Stage) else Stage(s) for s in stages)
        report = verdict_on(Attempt(attempt, task, child), stages)
        assert report.story.untold is not Untold.OUR_FAULT, report.story.error
        return report

    return judged
