"""How much work right code does with a board, and how much memory it holds."""

import gc
import math
import tracemalloc
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from inspect import CO_GENERATOR
from types import FrameType

from sudoku_kata.board import Cell, Grid, to_lists
from sudoku_kata.measuring.timing import idle_source
from sudoku_kata.recording.rows import watched
from sudoku_kata.recording.tracer import SeenEnough, Tracer, is_recursive
from sudoku_kata.running.child import Child, Stopped
from sudoku_kata.running.loading import Source
from sudoku_kata.running.worker import Worker

SECONDS_WATCHED = 20.0  # Watched code is many times slower.


@dataclass
class Work:
    """What a file was seen to do with a board."""

    answer: object = None
    is_cut_short: bool = False
    visits: Counter[Cell] = field(default_factory=Counter)
    calls: int = 0  # of functions that call themselves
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
    counts_visits: bool = True,  # That takes several times as long.
) -> Work:
    job = child.run(
        source, _count, board, most_lines, counts_visits, time_limit=SECONDS_WATCHED
    )
    work = Work(is_cut_short=True)
    with suppress(Stopped):
        [work] = job
    return work


def median_work(
    child: Child, source: Source, boards: Sequence[Grid], most_lines: int
) -> Work:
    """That on the middle board, by lines. It is cut short if half of them are."""
    whole: list[Work] = []
    cut_short = 0
    for board in boards:
        work = work_on(child, source, board, most_lines, counts_visits=False)
        if not work.is_cut_short:
            whole.append(work)
            continue
        cut_short += 1
        if cut_short >= len(boards) / 2:
            return work
    # Those that were cut short would sort last, so they still count towards the middle.
    whole.sort(key=lambda work: work.lines)
    return whole[len(boards) // 2]


def finished_work(
    child: Child, source: Source, boards: Sequence[Grid], most_lines: int
) -> list[Work]:
    """That on each board in turn, as far as it finishes them in so many lines."""
    finished: list[Work] = []
    lines_left = most_lines
    for board in boards:
        work = work_on(child, source, board, lines_left, counts_visits=False)
        if work.is_cut_short:
            break
        finished.append(work)
        lines_left -= work.lines
    return finished


def _count(worker: Worker, board: Grid, most_lines: float, counts_visits: bool) -> None:
    counter = _WorkCounter(worker, most_lines)
    rows = watched(board, counter.on_read) if counts_visits else to_lists(board)
    with counter:
        counter.work.answer = worker.answer(rows)
    worker.send(counter.work)


class _WorkCounter(Tracer):
    def __init__(self, worker: Worker, most_lines: float) -> None:
        super().__init__(worker)
        self.work = Work()
        self._most_lines = most_lines
        self._searches: set[int] = set()
        self._calls: Counter[int] = Counter()
        self._latest: Cell | None = None

    def on_call(self, frame: FrameType) -> None:
        """A function's earlier calls count too, once it is seen to call itself."""
        code = frame.f_code
        if code.co_name.startswith("<") or code.co_flags & CO_GENERATOR:
            return  # These are heard of each time that they go on.
        function = id(code)  # A code object is slow to hash.
        self._calls[function] += 1
        if function not in self._searches and is_recursive(frame):
            self._searches.add(function)
        self.work.calls = sum(self._calls[search] for search in self._searches)

    def on_line(self, frame: FrameType) -> None:
        work = self.work
        work.lines += 1
        if work.lines > self._most_lines:
            work.is_cut_short = True
            raise SeenEnough

    def on_read(self, cell: Cell) -> None:
        """Reading the same cell again at once is the same visit."""
        self.work.visits[cell] += cell != self._latest
        self._latest, self.work.lines_at_last_read = cell, self.work.lines


def peak_bytes(child: Child, source: Source, boards: Sequence[Grid]) -> int | None:
    """The most that one call held beyond an idle one. None if a call was stopped."""

    def peak_of(source: Source) -> int:
        peaks = child.run(source, _peak_on_each, boards, time_limit=SECONDS_WATCHED)
        return int(max(peaks))

    try:
        return max(0, peak_of(source) - peak_of(idle_source(source.interface)))
    except Stopped:
        return None


def _peak_on_each(worker: Worker, boards: Sequence[Grid]) -> None:
    method = worker.source.interface.main_method
    for lists in [to_lists(board) for board in boards]:
        worker.start_trial()
        gc.collect()  # It empties CPython's free lists, whose use is not traced.
        tracemalloc.start()
        getattr(worker.new(), method)(lists)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        worker.send(peak)
