import ctypes
import os
import select
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from textwrap import dedent, indent

import pytest
from hypothesis import strategies
from rich.cells import cell_len
from rich.text import Text

from sudoku_kata.board import CELLS, DIGITS, EMPTY, from_digits
from sudoku_kata.running.loading import Source
from sudoku_kata.samples import puzzle, spoiled
from sudoku_kata.tasks import TASKS
from sudoku_kata.tasks.valid_sudoku import VALID_SUDOKU
from sudoku_kata.views.judge import report_view
from sudoku_kata.views.text import HEIGHT, WIDTH, Size

ROOT = Path(__file__).parents[2]
# Saved as .txt so that linters leave them alone: most are wrong on purpose.
ATTEMPTS = Path(__file__).parent / "attempts"
COMMAND = [sys.executable, "-m", "sudoku_kata"]
# Wine does not tell a child's processor time, so there all of it passes for a wait.
IS_WINE = sys.platform == "win32" and hasattr(ctypes.cdll.ntdll, "wine_get_version")
EMPTY_BOARD = [[(EMPTY, True)]]  # stages, for a test that needs just one trial

# These samples have no pinned report, since their stories depend on the clock.
ENDLESS = {
    "causes/continue_skips_the_counter",
    "claims/counts_the_wrong_name",
    "claims/shifts_for_ever",
    "solver/never_guesses_and_loops",
    "solver/hangs_after_set_up",
    "solver/hangs_at_three_candidates",
    "solver/stuck_in_a_while",
    "wrong/endless_loop_printing",
    "wrong/runs_solver",
}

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


def source_of(text, path="attempt.py", task="valid-sudoku"):
    return Source(str(path), text, TASKS[task].interface)


def read_source(path):
    return Source.read(path, VALID_SUDOKU.interface)


def sample(name):
    return read_source(ATTEMPTS / f"{name}.txt")


def task_of(name):
    """A follow-up's samples are in a folder of its name."""
    return TASKS.get(name.partition("/")[0], VALID_SUDOKU)


def correct_but(first="pass"):
    """A correct attempt that runs this code first, from its line 4."""
    return _CORRECT.format(first=indent(dedent(first).strip("\n"), " " * 8))


def wrong_on_one_board(digit):
    slip = f"board[2][7] == board[6][3] == {digit!r} and len(digits) == 2"
    return correct_but(f"if {slip}: return False")


def screen(report, height=HEIGHT, width=WIDTH):
    """The lines below it stand for two commands, which differ between systems."""
    below = [Text("Step through it"), Text("Stuck?")]
    lines, is_cut = report_view(report, below, Size(width, height))
    if is_cut:
        lines[-1] = "Cut: Stuck?"
    return "\n".join(map(str, lines))


def fits(output, lines=HEIGHT, width=WIDTH):
    rows = output.splitlines()
    return len(rows) <= lines and max(map(cell_len, rows)) <= width


def unwrapped(output):
    return " ".join(output.split())


class Terminal:
    """A pseudo-terminal, with the command running in it."""

    def __init__(self, arguments, lines):
        self._ours, self._theirs = os.openpty()
        self._as_found = self._settings()
        self._unread = b""
        self.process = subprocess.Popen(
            [*COMMAND, *arguments],
            stdin=self._theirs,
            stdout=self._theirs,
            stderr=self._theirs,
            env=os.environ | {"TERM": "xterm", "LINES": str(lines), "COLUMNS": "80"},
            process_group=0,  # Ctrl-Z stops a whole group.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def shows(self, words, press=""):
        """Waits for the words, and gives all that came up to them."""
        while words.encode() not in self._unread:
            assert select.select([self._ours], [], [], 30)[0], self._unread
            self._unread += os.read(self._ours, 4096)
        before, found, self._unread = self._unread.partition(words.encode())
        self.press(press)
        return (before + found).decode(errors="replace")

    def press(self, keys):
        os.write(self._ours, keys.encode())

    def is_as_found(self):
        return self._settings() == self._as_found

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._ours)
        os.close(self._theirs)

    def _settings(self):
        return pytest.importorskip("termios").tcgetattr(self._theirs)


def on_a_terminal(*arguments, lines=24):
    if sys.platform == "win32":
        pytest.skip("no pseudo-terminals")
    return closing(Terminal(arguments, lines))
