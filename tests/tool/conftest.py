from itertools import islice
from textwrap import dedent

import pytest
from hypothesis import settings

from sudoku_kata import judge, samples
from sudoku_kata.catalog import load_cases
from sudoku_kata.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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


@pytest.fixture
def few_cases(monkeypatch):
    """Gives the judge a fixed few, so that a case you add changes no report."""
    names = (
        *("empty-board", "one-digit-alone", "leetcode-example-1", "finished-grid"),
        *("row-0-repeats-1", "box-0-repeats-7"),
        "unsolvable-row-needs-a-digit-its-column-has",
    )
    cases = {case.name: case for case in load_cases()}
    monkeypatch.setattr(judge, "load_cases", lambda: [cases[name] for name in names])


@pytest.fixture
def one_round(monkeypatch, few_cases, judges_boards):
    """Makes the judge quicker: every pair of cells, but one digit for each."""
    for name, boards in judges_boards.items():
        monkeypatch.setattr(samples, name, boards.__iter__)


@pytest.fixture(scope="session")
def judges_boards():
    first_round = islice(samples.two_digit_boards(), len(samples.CELL_PAIRS))
    return {
        "two_digit_boards": list(first_round),
        "denser_boards": list(samples.denser_boards()),
    }
