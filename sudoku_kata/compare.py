"""Checking each file against the cases, then measuring those that are right."""

import os
import re
import sys
import time
import tracemalloc
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import fmean

from sudoku_kata.board import Board, is_valid, to_lists
from sudoku_kata.catalog import solution_paths
from sudoku_kata.judge import Report, judge_on, named_cases
from sudoku_kata.loading import Source
from sudoku_kata.progress import Progress, no_progress
from sudoku_kata.running.child import Child, Stopped
from sudoku_kata.running.faults import Verdict
from sudoku_kata.running.worker import Worker
from sudoku_kata.samples import benchmark_boards

BOARDS_OF_EACH_KIND = 30
_ROUNDS, _FEWEST_ROUNDS = 25, 5
_SECONDS_IN_ALL = 3.5
_SECONDS_FOR_EACH = 0.4  # A slow file gets fewer rounds, and holds up no others.

# Timed too, and subtracted: it shows the cost of the clock and of the call itself.
_IDLE = Source("idle", "class Solution:\n  def isValidSudoku(self, board): pass")

Boards = dict[str, list[Board]]  # by kind
Timings = dict[str, list[float]]  # seconds for each of those boards


@dataclass(frozen=True)
class Measurement:
    name: str
    microseconds: dict[str, float]  # for one board, by kind
    peak_bytes: int
    time: str | None  # complexity, as the file itself states it
    space: str | None


@dataclass(frozen=True)
class Comparison:
    solutions: list[Measurement]  # fastest on puzzles first
    rejected: dict[str, Report]
    paths: dict[str, str]


@dataclass
class _Contender:
    child: Child
    rounds: list[Timings] = field(default_factory=list)
    peak_bytes: int = 0
    seconds_spent: float = 0.0

    def run_round(self, boards: Boards, number: int) -> None:
        if number == 0:
            [self.peak_bytes] = self.child.run(_peak_bytes, boards)
        elif self.seconds_spent > _SECONDS_FOR_EACH * number / _ROUNDS:
            return
        started = time.monotonic()
        self.rounds.extend(self.child.run(_time_each_board, boards, number))
        self.seconds_spent += time.monotonic() - started

    def microseconds(self, kind: str) -> float:
        """The mean over the boards of each one's middle half of the rounds."""
        quarter = len(self.rounds) // 4
        by_board = zip(*(timings[kind] for timings in self.rounds), strict=True)
        return 1e6 * fmean(
            fmean(sorted(seconds)[quarter : len(seconds) - quarter])
            for seconds in by_board
        )

    def measurement(self, name: str, idle: "_Contender") -> Measurement:
        microseconds = {
            kind: max(0.01, round(self.microseconds(kind) - idle.microseconds(kind), 2))
            for kind in self.rounds[0]
        }
        source = self.child.source
        stated = [_stated_complexity(source, measure) for measure in ("time", "space")]
        return Measurement(name, microseconds, self.peak_bytes, *stated)


def compare(files: list[Path], progress: Progress = no_progress) -> Comparison:
    deadline = time.monotonic() + _SECONDS_IN_ALL
    sources = {name: Source.read(path) for name, path in _named(files).items()}
    boards = benchmark_boards(BOARDS_OF_EACH_KIND)
    timed = dict.fromkeys(board for kind in boards.values() for board in kind)
    checks = named_cases() + [(board, is_valid(board)) for board in timed]

    with ExitStack() as children:
        idle = _Contender(children.enter_context(Child(_IDLE)))
        contenders = {
            name: _Contender(children.enter_context(Child(source)))
            for name, source in sources.items()
        }
        rejected = {}
        for name, contender in list(contenders.items()):
            report = judge_on(contender.child, {"Checking": checks}, progress)
            if report.verdict is not Verdict.ACCEPTED:
                rejected[name] = report
                del contenders[name]

        # Taking turns spreads the machine's slow moments over all of them.
        for number in range(_ROUNDS):
            if number >= _FEWEST_ROUNDS and time.monotonic() > deadline:
                break
            progress("Timing", number, _ROUNDS)
            idle.run_round(boards, number)
            for name, contender in list(contenders.items()):
                try:
                    contender.run_round(boards, number)
                except Stopped as stop:
                    rejected[name] = Report.of_fault(stop.fault)
                    del contenders[name]

    measurements = [contenders[name].measurement(name, idle) for name in contenders]
    measurements.sort(key=lambda measurement: measurement.microseconds["puzzle"])
    paths = {name: source.path for name, source in sources.items()}
    return Comparison(measurements, rejected, paths)


def _named(files: list[Path]) -> dict[str, Path]:
    """Our solutions and the given files, each once and under a name of its own."""
    paths = solution_paths()
    for file in files:
        if os.path.realpath(file) not in map(os.path.realpath, paths.values()):
            names = (file.stem, str(file), f"./{file}")
            paths[next(name for name in names if name not in paths)] = file
    return paths


def _stated_complexity(source: Source, measure: str) -> str | None:
    found = re.search(
        rf"(?i:{measure}(?: complexity)?):?\s+(O\((?:[^()]|\([^()]*\))*\))", source.text
    )
    return found[1] if found else None


def _time_each_board(worker: Worker, boards: Boards, round_number: int) -> None:
    """One round. It starts on a fresh load, so a cache of answers gains little."""
    if sys.platform == "linux":  # Cores can differ in speed, so all use the same one.
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    new_method = worker.new_method
    timings = {}
    for kind, samples in boards.items():
        seconds = timings[kind] = [0.0] * len(samples)
        # The first boards run cold, so each round starts with different ones.
        order = Random(round_number).sample(range(len(samples)), len(samples))
        for index in order:
            lists = to_lists(samples[index])
            worker.start_board()
            started = time.perf_counter()
            new_method()(lists)
            seconds[index] = time.perf_counter() - started
    worker.send(timings)


def _peak_bytes(worker: Worker, boards: Boards) -> None:
    peak = 0
    for samples in boards.values():
        for lists in [to_lists(board) for board in samples[:3]]:  # Tracing is slow.
            worker.start_board()
            tracemalloc.start()
            worker.new_method()(lists)
            peak = max(peak, tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
    worker.send(peak)
