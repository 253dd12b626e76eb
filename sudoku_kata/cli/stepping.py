"""Moving through a trace by key."""

from collections.abc import Iterator

from rich.console import Group

from sudoku_kata.board import BLANK
from sudoku_kata.cli.keys import QUIT
from sudoku_kata.cli.terminal import clear, console
from sudoku_kata.trace import Trace
from sudoku_kata.views.trace import step_screen


def step_through(trace: Trace, keys: Iterator[str]) -> None:
    terminal, position, key = console(), 0, ""
    with terminal.screen() as screen:
        while trace.steps and key not in QUIT:
            position = move(trace, position, key)
            view = Group(*step_screen(trace, position, terminal.height - 1))
            if terminal.legacy_windows:  # It has no second screen to draw on.
                clear()
                terminal.print(view)
            else:
                screen.update(view)
            key = next(filter(None, keys))


def move(trace: Trace, position: int, key: str) -> int:
    steps, last = trace.steps, len(trace.steps) - 1

    def reads_a_digit(index: int) -> bool:
        return any(trace.board[r][c] != BLANK for r, c in steps[index].cells)

    def is_a_stop(index: int) -> bool:
        """A comprehension repeats its line, and only its last turn is worth a key."""
        return bool(steps[index].cells) or steps[index].line != steps[index + 1].line

    later, earlier = range(position + 1, last), reversed(range(position))
    match key:
        case "n" | " " | "\n" | "\r":
            return next(filter(is_a_stop, later), last)
        case "b":
            return next(filter(is_a_stop, earlier), 0)
        case "c":
            return next(filter(reads_a_digit, later), last)
        case "C":
            return next(filter(reads_a_digit, earlier), 0)
        case "e":
            return last
        case "s":
            return 0
    return position
