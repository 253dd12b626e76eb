"""Moving through a trace by key."""

from collections.abc import Iterator

from sudoku_kata.board import BLANK
from sudoku_kata.cli import terminal
from sudoku_kata.cli.keys import QUIT
from sudoku_kata.trace import Trace
from sudoku_kata.views.trace import step_screen


def step_through(trace: Trace, keys: Iterator[str], leaving: str) -> None:
    """`leaving` is what the q key does."""
    position, key = 0, ""
    with terminal.second_screen():
        while trace.steps and key != QUIT:
            position = move(trace, position, key)
            offered = _keys_at(trace, position) | {QUIT: leaving}
            terminal.draw(step_screen(trace, position, offered, terminal.size(spare=1)))
            key = next(filter(None, keys))


def _keys_at(trace: Trace, position: int) -> dict[str, str]:
    """Those that lead somewhere from here."""
    keys = {"n": "next", "c": "next digit", "e": "end"}
    keys |= {"b": "previous", "C": "previous digit", "s": "start"}
    return {key: keys[key] for key in keys if move(trace, position, key) != position}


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
