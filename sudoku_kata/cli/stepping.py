"""Moving through a trace by key."""

from contextlib import closing

from rich.console import Group

from sudoku_kata.cli.keys import pressed_keys
from sudoku_kata.cli.terminal import clear, console
from sudoku_kata.trace import Step, Trace
from sudoku_kata.views.trace import step_screen

_QUIT = ("q", "\x04")  # or Ctrl-D


def step_through(trace: Trace) -> None:
    terminal, position = console(), 0
    with terminal.screen() as screen, closing(pressed_keys()) as keys:
        while True:
            view = Group(*step_screen(trace, position, terminal.height - 1))
            if terminal.legacy_windows:  # It has no second screen to draw on.
                clear()
                terminal.print(view)
            else:
                screen.update(view)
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
        case "n" | " " | "\n" | "\r":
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
