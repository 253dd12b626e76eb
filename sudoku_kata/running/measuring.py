"""How long right code takes, and how much work it does in that time."""

import time
import tracemalloc
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from random import Random
from statistics import fmean
from types import FrameType
from typing import Any

from sudoku_kata.board import Cell, Grid, to_lists
from sudoku_kata.files import InputError
from sudoku_kata.running.child import Child, Stopped
from sudoku_kata.running.faults import Fault
from sudoku_kata.running.loading import Interface, Source
from sudoku_kata.running.recorder import Recorder
from sudoku_kata.running.worker import Worker

Boards = Mapping[str, Sequence[Grid]]  # by kind
Microseconds = dict[str, float]  # for one board, by kind

_SECONDS_FOR_EACH = 0.4  # A slow file gets fewer rounds, and holds up no others.
SECONDS_WATCHED = 20.0  # Watched code is many times slower.


def time_side_by_side(
    child: Child, sources: Sequence[Source], boards: Boards, rounds: int
) -> dict[Source, Microseconds | Fault]:
    """The files take turns, which spreads the machine's slow moments over them all."""
    if not sources:
        return {}
    idle = _idle(sources[0].interface)
    timings: dict[Source, list[Any]] = {source: [] for source in (idle, *sources)}
    spent = dict.fromkeys(timings, 0.0)
    results: dict[Source, Microseconds | Fault] = {}
    for number in range(rounds):
        for source in timings:
            if source in results or spent[source] > _SECONDS_FOR_EACH * number / rounds:
                continue
            started = time.monotonic()
            try:
                timings[source] += child.run(source, _time_each_board, boards, number)
            except Stopped as stop:
                results[source] = stop.fault
            spent[source] += time.monotonic() - started

    def microseconds(source: Source, kind: str) -> float:
        """The mean over the boards of each one's middle half of the rounds."""
        quarter = len(timings[source]) // 4
        by_board = zip(*(timing[kind] for timing in timings[source]), strict=True)
        middles = (sorted(seconds)[quarter : -quarter or None] for seconds in by_board)
        return 1e6 * fmean(map(fmean, middles))

    for source in set(sources) - results.keys():
        net = {k: microseconds(source, k) - microseconds(idle, k) for k in boards}
        results[source] = {kind: max(0.01, round(net[kind], 2)) for kind in boards}
    return results


def _idle(interface: Interface) -> Source:
    """Timed too, and subtracted: it shows the cost of the clock and of the call."""
    text = f"class {interface.class_name}:\n  def {interface.methods[0]}: pass"
    return Source("idle", text, interface)


def time_ratio(
    child: Child, source: Source, reference_file: Path, boards: Sequence[Grid]
) -> float | None:
    try:
        reference = Source.read(reference_file, source.interface)
    except InputError:  # A learner may have taken the reference away.
        return None
    times = time_side_by_side(child, [source, reference], {"": boards}, rounds=12)
    match times[source], times[reference]:
        case {"": own}, {"": other}:
            return round(own / other, 2)
    return None


def _time_each_board(worker: Worker, boards: Boards, round_number: int) -> None:
    """One round. It starts on a fresh load, so a cache of answers gains little."""
    new, method, timings = worker.new, worker.source.interface.main_method, {}
    for kind, samples in boards.items():
        seconds = timings[kind] = [0.0] * len(samples)
        # The first boards run cold, so each round starts with different ones.
        for index in Random(round_number).sample(range(len(samples)), len(samples)):
            lists = to_lists(samples[index])
            worker.start_trial()
            started = time.perf_counter()
            getattr(new(), method)(lists)
            seconds[index] = time.perf_counter() - started
    worker.send(timings)


@dataclass(frozen=True)
class Work:
    """What a file was seen to do with one board."""

    answer: object
    cells_read: int
    visits: int  # Reading the same cell again at once is the same visit.
    lines: int
    lines_after_reading: int

    @property
    def may_use_a_copy(self) -> bool:
        return self.lines_after_reading > self.lines / 2

    def visits_per_cell(self, board: Grid) -> float | None:
        """On a valid board. None if some reads went unseen, as in str(board)."""
        cells = len(board) ** 2
        is_whole = self.answer is True and self.cells_read == cells
        return round(self.visits / cells, 1) if is_whole else None


def work_on(child: Child, source: Source, board: Grid) -> Work:
    work = Work(None, 0, 0, 0, 0)
    with suppress(Stopped):
        [work] = child.run(source, _count_work, board, time_limit=SECONDS_WATCHED)
    return work


def _count_work(worker: Worker, board: Grid) -> None:
    counter = _WorkCounter(worker)
    with counter:
        answer = worker.answer(counter.watched(board))
    reads, lines = counter.reads, counter.lines
    visits, lines_after = len(list(groupby(reads))), lines - counter.lines_at_last_read
    worker.send(Work(answer, len(set(reads)), visits, lines, lines_after))


class _WorkCounter(Recorder):
    def __init__(self, worker: Worker) -> None:
        super().__init__(worker)
        self.reads: list[Cell] = []
        self.lines = self.lines_at_last_read = 0

    def on_line(self, frame: FrameType) -> None:
        self.lines += 1

    def on_read(self, cell: Cell) -> None:
        self.reads.append(cell)
        self.lines_at_last_read = self.lines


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
