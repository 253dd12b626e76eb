import os
import select
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from textwrap import dedent, indent

import pytest
from hypothesis import strategies
from rich.cells import cell_len
from rich.text import Text

from sudoku_kata.board import CELLS, DIGITS, from_digits
from sudoku_kata.running.loading import Source
from sudoku_kata.samples import puzzle, spoiled
from sudoku_kata.tasks import TASKS
from sudoku_kata.views.judge import HEIGHT, report_view

ROOT = Path(__file__).parents[2]
# Saved as .txt so that linters leave them alone: most are wrong on purpose.
ATTEMPTS = Path(__file__).parent / "attempts"
COMMAND = [sys.executable, "-m", "sudoku_kata"]

_randoms = strategies.randoms(use_true_random=True)
_puzzles = strategies.builds(puzzle, _randoms, strategies.integers(1, 81))
boards = strategies.one_of(
    _puzzles,
    strategies.builds(spoiled, _randoms, _puzzles),
    strategies.dictionaries(
        strategies.sampled_from(CELLS), strategies.sampled_from(DIGITS)
    ).map(from_digits),
)

_CORRECT = """\
class Solution:
    def isValidSudoku(self, board):
        digits = [cell for row in board for cell in row if cell != "."]
{first}
        marks = [
            mark
            for r, row in enumerate(board)
            for c, d in enumerate(row)
            if d != "."
            for mark in (("row", r, d), ("column", c, d), (r // 3, c // 3, d))
        ]
        return len(marks) == len(set(marks))
"""


def source_of(text, path="attempt.py", task=None):
    return Source(str(path), text, TASKS[task].interface)


def read_source(path):
    return Source.read(path, TASKS[None].interface)


def sample(name):
    return read_source(ATTEMPTS / f"{name}.txt")


def task_of(name):
    """A follow-up's samples are in a folder of its name."""
    return TASKS.get(name.partition("/")[0], TASKS[None])


def correct_but(first="pass"):
    """A correct attempt that runs this code first, from its line 4."""
    return _CORRECT.format(first=indent(dedent(first).strip("\n"), " " * 8))


def screen(report, height=HEIGHT):
    """The lines below it stand for two commands, which differ between systems."""
    below = [Text("Step through it"), Text("Stuck?")]
    return "\n".join(map(str, report_view(report, below, height, False, "Cut: ")))


def fits(output, lines=22):
    rows = output.splitlines()
    return len(rows) <= lines and max(map(cell_len, rows)) <= 79


def unwrapped(output):
    return " ".join(output.split())


@contextmanager
def on_a_terminal(*arguments, lines=24):
    """The command's process, and a way to wait for some words and then press a key."""
    if sys.platform == "win32":
        pytest.skip("no pseudo-terminals")
    ours, theirs = os.openpty()
    environment = os.environ | {"TERM": "xterm", "LINES": str(lines)}

    def shows(words, press=""):
        shown = b""
        while words.encode() not in shown:
            assert select.select([ours], [], [], 30)[0], shown
            shown += os.read(ours, 4096)
        os.write(ours, press.encode())
        return shown.decode(errors="replace")

    command = [*COMMAND, *arguments]
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, env=environment
    ) as process:
        os.close(theirs)
        try:
            yield process, shows
        finally:
            process.kill()
            os.close(ours)
