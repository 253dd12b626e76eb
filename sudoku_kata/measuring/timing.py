"""How long right code takes, side by side with other code.

A machine's pace can halve from one moment to the next, so each call is set against a
yardstick: a little fixed work that is timed just before it and just after it.
"""

import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean, median, median_low
from typing import NamedTuple

from sudoku_kata.board import Grid, to_lists
from sudoku_kata.files import InputError
from sudoku_kata.running.child import Child, Stopped
from sudoku_kata.running.faults import Fault, Verdict
from sudoku_kata.running.loading import Interface, Source
from sudoku_kata.running.worker import Worker

BUDGET = 0.5  # seconds for a solver on one puzzle
_ROUNDS_FOR_A_RATIO = 12
_SECONDS_TO_REPEAT = 0.3  # A slow file sits some rounds out, and holds up no others.
_A_LONG_CALL = 0.001  # seconds. A busy machine interrupts most such calls.
_TOO_LONG_TO_REPEAT = 0.05  # seconds


class _Call(NamedTuple):
    seconds: float
    yardstick: float  # its seconds, at that moment


_OVER_BUDGET = _Call(math.inf, 1.0)


def time_side_by_side(
    child: Child,
    sources: Sequence[Source],
    boards: Sequence[Grid],
    rounds: int,
    budget: float | None = None,
) -> dict[Source, float | Fault | None]:
    """Microseconds for a board, at the machine's best pace.

    That is the mean over the boards or, where there is a budget, the median. A board
    that runs out of the budget counts as the slowest. None if half of them do.
    """
    idle = idle_source(sources[0].interface)
    timers = {
        source: _Timer(child, source, boards, budget) for source in (idle, *sources)
    }
    results: dict[Source, float | Fault | None] = {}
    for number in range(rounds):
        allowed_so_far = _SECONDS_TO_REPEAT * number / rounds
        for source, timer in timers.items():
            if source in results:
                continue
            try:
                if number == 0:
                    timer.first_round()
                elif timer.spent <= allowed_so_far:
                    timer.later_round(number)
            except Stopped as stop:
                results[source] = stop.fault
            if timer.is_over_budget:
                results[source] = None

    average = median if budget else fmean
    pace = timers[idle].best_yardstick()
    overhead = average(timers[idle].in_yardsticks())
    for source in set(sources) - results.keys():
        net = average(timers[source].in_yardsticks()) - overhead
        results[source] = max(0.01, round(net * pace * 1e6, 2))
    return results


@dataclass
class _Timer:
    """One file's rounds. Each loads it afresh, so a cache of answers gains little."""

    child: Child
    source: Source
    boards: Sequence[Grid]
    budget: float | None  # for one board
    calls: list[list[_Call]] = field(default_factory=list)  # by board
    spent: float = 0.0  # seconds, on the later rounds

    @property
    def is_over_budget(self) -> bool:
        stopped_boards = self.calls.count([_OVER_BUDGET])
        return stopped_boards >= len(self.boards) / 2

    @property
    def warm_up(self) -> Grid | None:
        """A board for a call that is not counted, since a file may set up at its first.

        It is turned half round, so a cache of answers does not meet it again. With a
        budget there is none: a median leaves out one slow call anyway.
        """
        if self.budget:
            return None
        upside_down = self.boards[0][::-1]
        return [row[::-1] for row in upside_down]

    def best_yardstick(self) -> float:
        return min(call.yardstick for calls in self.calls for call in calls)

    def in_yardsticks(self) -> list[float]:
        """By board, the median over its rounds."""
        return [
            median_low(call.seconds / call.yardstick for call in calls)
            for calls in self.calls
        ]

    def first_round(self) -> None:
        """After a board that runs out of the budget, a new child takes the rest."""
        while len(self.calls) < len(self.boards) and not self.is_over_budget:
            rest = self.boards[len(self.calls) :]
            job = self.child.run(
                self.source, _send_each_call, rest, self.warm_up, time_limit=self.budget
            )
            try:
                for call in job:
                    self.calls.append([call])
            except Stopped as stop:
                timed_out = stop.fault.verdict is Verdict.TIME_LIMIT
                if not (self.budget and timed_out):
                    raise
                self.calls.append([_OVER_BUDGET])

    def later_round(self, number: int) -> None:
        places = self._places_to_repeat()
        if not places:
            return
        # The first boards run cold, so each round starts with different ones.
        Random(number).shuffle(places)
        boards = [self.boards[place] for place in places]
        stopwatch = self.child.stopwatch()
        [calls] = self.child.run(self.source, _send_all_calls, boards, self.warm_up)
        self.spent += stopwatch.read()
        for place, call in zip(places, calls, strict=True):
            self.calls[place].append(call)

    def _places_to_repeat(self) -> list[int]:
        """Among quick calls a slow one may be a stall, which a mean would keep."""
        first_calls = [calls[0] for calls in self.calls]
        quick_places = [
            place
            for place, call in enumerate(first_calls)
            if call.seconds < _TOO_LONG_TO_REPEAT
        ]
        is_mostly_quick = len(quick_places) > len(self.boards) / 2
        takes_the_mean = not self.budget
        if is_mostly_quick and takes_the_mean:
            return list(range(len(self.boards)))
        return quick_places


def idle_source(interface: Interface) -> Source:
    """Measured too, and subtracted: it shows the cost of the measuring and the call."""
    text = f"class {interface.class_name}:\n  def {interface.methods[0]}: pass"
    return Source("idle", text, interface)


def time_ratio(
    child: Child,
    source: Source,
    reference_file: Path,
    boards: Sequence[Grid],
    budget: float | None = None,
) -> float | None:
    try:
        reference = Source.read(reference_file, source.interface)
    except InputError:  # A learner may have taken the reference away.
        return None
    times = time_side_by_side(
        child, [source, reference], boards, _ROUNDS_FOR_A_RATIO, budget
    )
    match times[source], times[reference]:
        case float(own), float(other):
            return round(own / other, 2)
    return None


def _send_each_call(
    worker: Worker, boards: Sequence[Grid], warm_up: Grid | None
) -> None:
    for call in _counted_calls(worker, boards, warm_up):
        worker.send(call)


def _send_all_calls(
    worker: Worker, boards: Sequence[Grid], warm_up: Grid | None
) -> None:
    """In one message, since each message wakes the parent and disturbs a quick call."""
    worker.send(list(_counted_calls(worker, boards, warm_up)))


def _counted_calls(
    worker: Worker, boards: Sequence[Grid], warm_up: Grid | None
) -> Iterator[_Call]:
    if warm_up:
        _time_a_call(worker, to_lists(warm_up))
    for board in boards:
        yield _time_a_call(worker, to_lists(board))


def _time_a_call(worker: Worker, board: list[list[str]]) -> _Call:
    new, method = worker.new, worker.source.interface.main_method
    worker.start_trial()
    yardstick_before = _yardstick()
    worked_before = time.process_time()
    started = time.perf_counter()
    getattr(new(), method)(board)
    seconds = time.perf_counter() - started
    worked = time.process_time() - worked_before
    if worked > _A_LONG_CALL:
        seconds = min(seconds, worked + _processor_tick())
    yardstick_after = _yardstick()
    return _Call(seconds, (yardstick_before + yardstick_after) / 2)


def _yardstick() -> float:
    """The best of three, since it runs cold after a long call."""
    best = math.inf
    for _ in range(3):
        started = time.perf_counter()
        [str(number) for number in range(100)]
        best = min(best, time.perf_counter() - started)
    return best


@cache
def _processor_tick() -> float:
    """By how much the processor's clock may be behind. On Windows that is 16 ms."""
    start = now = time.process_time()
    while now == start:
        now = time.process_time()
    return now - start
