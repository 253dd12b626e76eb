"""How much work right code does with a board, and how much memory it holds."""

import math
import tracemalloc
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from types import FrameType

from sudoku_kata.board import Cell, Grid, to_lists
from sudoku_kata.running.child import Child, Stopped
from sudoku_kata.running.loading import Source
from sudoku_kata.running.recorder import Recorder
from sudoku_kata.running.worker import Worker

SECONDS_WATCHED = 20.0  # Watched code is many times slower.


@dataclass
class Work:
    """What a file was seen to do with one board."""

    answer: object = None
    left: str = ""  # the board afterwards, as repr() has it
    is_cut_short: bool = False
    visits: Counter[Cell] = field(default_factory=Counter)
    lines: int = 0
    lines_at_last_read: int = 0

    @property
    def may_use_a_copy(self) -> bool:
        return self.lines_at_last_read < self.lines / 2

    def visits_per_cell(self, board: Grid) -> float | None:
        """On a valid board. None if some reads went unseen, as in str(board)."""
        cells = len(board) ** 2
        is_whole = self.answer is True and len(self.visits) == cells
        return round(self.visits.total() / cells, 1) if is_whole else None


def work_on(
    child: Child,
    source: Source,
    board: Grid,
    most_lines: float = math.inf,
    watch_board: bool = True,
) -> Work:
    work = Work(is_cut_short=True)
    with suppress(Stopped):
        [work] = child.run(
            source,
            _count_work,
            board,
            most_lines,
            watch_board,
            time_limit=SECONDS_WATCHED,
        )
    return work


def mean_lines(
    child: Child, source: Source, boards: Sequence[Grid], most_lines: int
) -> int | None:
    """None if the boards take more than that many lines in all."""
    total = 0
    for board in boards:
        work = work_on(child, source, board, most_lines - total, watch_board=False)
        if work.is_cut_short:
            return None
        total += work.lines
    return total // len(boards)


def _count_work(
    worker: Worker, board: Grid, most_lines: float, watch_board: bool
) -> None:
    counter = _WorkCounter(worker, most_lines)
    rows = counter.watched(board) if watch_board else to_lists(board)
    with counter:
        counter.work.answer = worker.answer(rows)
    counter.work.left = repr(rows)
    worker.send(counter.work)


class _OutOfLines(BaseException):
    """Not an Exception, which the attempt might catch."""


class _WorkCounter(Recorder):
    def __init__(self, worker: Worker, most_lines: float) -> None:
        super().__init__(worker)
        self.work = Work()
        self._most_lines = most_lines
        self._latest: Cell | None = None

    def on_line(self, frame: FrameType) -> None:
        if self.work.lines >= self._most_lines:
            self.work.is_cut_short = True
            raise _OutOfLines
        self.work.lines += 1

    def on_read(self, cell: Cell) -> None:
        """Reading the same cell again at once is the same visit."""
        self.work.visits[cell] += cell != self._latest
        self._latest, self.work.lines_at_last_read = cell, self.work.lines


def peak_bytes(child: Child, source: Source, boards: Sequence[Grid]) -> int:
    """The most memory that one call held. Raises Stopped if a call fails."""
    peaks = child.run(source, _peak_on_each, boards, time_limit=SECONDS_WATCHED)
    return int(max(peaks))


def _peak_on_each(worker: Worker, boards: Sequence[Grid]) -> None:
    for lists in [to_lists(board) for board in boards]:
        worker.start_trial()
        tracemalloc.start()
        worker.ask(lists)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        worker.send(peak)
