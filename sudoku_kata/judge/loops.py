"""Where an attempt that ran out of time was spending it."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import FrameType
from typing import Any

from sudoku_kata.board import Board, to_lists
from sudoku_kata.loading import Source
from sudoku_kata.running.child import Child, Stopped
from sudoku_kata.running.worker import Worker

# Counted in steps and not in seconds, so that every run stops at the same place.
STEPS = 20_000
_SECONDS = 0.5


@dataclass(frozen=True)
class Loop:
    first_line: int
    last_line: int
    printed: list[str]

    def __str__(self) -> str:
        lines = f"lines {self.first_line} to {self.last_line}"
        if self.first_line == self.last_line:
            lines = f"line {self.first_line}"
        return f"After {STEPS:,} steps it was still repeating {lines}."


def find_loop(source: Source, board: Board, after: Sequence[Board]) -> Loop | None:
    """None if the time goes into few steps, as it does in a sleep."""
    with Child(source, _SECONDS) as child:
        try:
            return next(child.run(_count_steps, board, after), None)
        except Stopped:
            return None


def _count_steps(worker: Worker, board: Board, after: Sequence[Board]) -> None:
    lines = []

    def on_event(frame: FrameType, event: str, _: object) -> Callable[..., Any] | None:
        if not worker.source.owns(frame):
            return None
        if event == "line":
            lines.append(frame.f_lineno)
            if len(lines) == STEPS:
                recent = lines[STEPS // 2 :]
                worker.send(
                    Loop(min(recent), max(recent), worker.status.last_printed())
                )
        return on_event

    worker.catch_up(after)
    sys.settrace(on_event)
    worker.call(to_lists(board))
