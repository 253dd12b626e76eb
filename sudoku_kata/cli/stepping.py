"""Moving through a trace by key."""

import os
import re
import sys
import termios
import tty
from collections.abc import Generator
from contextlib import closing

from rich.console import Group

from sudoku_kata.cli.terminal import console
from sudoku_kata.trace import Step, Trace
from sudoku_kata.views.trace import step_screen

_KEY = re.compile(r"\x1b[\[O][0-9;]*.|.", re.DOTALL)  # An arrow is several characters.
_ARROWS = {"A": "b", "B": "n", "C": "n", "D": "b"}
_QUIT = ("q", "\x04")  # or Ctrl-D


def step_through(trace: Trace) -> None:
    terminal, position = console(), 0
    with terminal.screen() as screen, closing(_keys()) as keys:
        while True:
            screen.update(Group(*step_screen(trace, position, terminal.height)))
            key = next(keys, "q")
            if key in _QUIT:
                return
            position = move(trace.steps, position, key)


def move(steps: list[Step], position: int, key: str) -> int:
    last = len(steps) - 1

    def reads(index: int) -> bool:
        return bool(steps[index].cells)

    def is_a_stop(index: int) -> bool:
        """A comprehension repeats its line, and only its last turn is worth a key."""
        return reads(index) or steps[index].line != steps[index + 1].line

    later, earlier = range(position + 1, last), reversed(range(position))
    match key:
        case "n" | " " | "\n":
            return next(filter(is_a_stop, later), last)
        case "b":
            return next(filter(is_a_stop, earlier), 0)
        case "c":
            return next(filter(reads, later), last)
        case "C":
            return next(filter(reads, earlier), 0)
        case "e":
            return last
        case "s":
            return 0
    return position


def _keys() -> Generator[str, None, None]:
    descriptor = sys.stdin.fileno()
    settings = termios.tcgetattr(descriptor)
    tty.setcbreak(descriptor, termios.TCSANOW)  # Keeps the keys that were typed ahead.
    try:
        while typed := os.read(descriptor, 1024):
            for key in _KEY.findall(typed.decode(errors="replace")):
                yield _ARROWS.get(key[-1], "") if len(key) > 1 else key
    finally:
        termios.tcsetattr(descriptor, termios.TCSADRAIN, settings)
