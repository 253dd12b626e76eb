"""How long right code takes, side by side with other code.

A machine's pace changes from one millisecond to the next, so each call is set against
a yardstick that is timed just before it.
"""

import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean, median

from sudoku_kata.board import Grid, to_lists
from sudoku_kata.files import InputError
from sudoku_kata.running.child import Child, Stopped
from sudoku_kata.running.faults import Fault
from sudoku_kata.running.loading import Interface, Source
from sudoku_kata.running.worker import Worker

BUDGET = 2.0  # seconds for one solver on all the puzzles of a kind, once
_ROUNDS_FOR_A_RATIO = 12
_SECONDS_FOR_A_ROUND = 0.02  # A slower file sits some out, and holds up no others.
_A_LONG_CALL = 0.001  # seconds. A busy machine interrupts most such calls.

Round = list[tuple[float, float]]  # by board: the call's seconds, and the yardstick's


def time_side_by_side(
    child: Child,
    sources: Sequence[Source],
    boards: Sequence[Grid],
    rounds: int,
    budget: float | None = None,
) -> dict[Source, float | Fault]:
    """Microseconds for a board, at the machine's best pace.

    A budget is a time limit for each whole round, in place of that for each board.
    """
    idle = idle_source(sources[0].interface)
    timings: dict[Source, list[Round]] = {s: [] for s in (idle, *sources)}
    spent = dict.fromkeys(timings, 0.0)
    results: dict[Source, float | Fault] = {}
    for number in range(rounds):
        for source in timings:
            if source in results or spent[source] > _SECONDS_FOR_A_ROUND * number:
                continue
            started = child.status.seconds
            try:
                timings[source] += child.run(
                    source, _time_each, boards, number, bool(budget), time_limit=budget
                )
            except Stopped as stop:
                results[source] = stop.fault
            spent[source] += child.status.seconds - started

    pace = min(yardstick for each in timings[idle] for _, yardstick in each)
    for source in set(sources) - results.keys():
        net = _in_yardsticks(timings[source]) - _in_yardsticks(timings[idle])
        results[source] = max(0.01, round(net * pace * 1e6, 2))
    return results


def _in_yardsticks(rounds: list[Round]) -> float:
    """The mean over the boards of each one's median over the rounds."""
    return fmean(
        median(call / yardstick for call, yardstick in on_one_board)
        for on_one_board in zip(*rounds, strict=True)
    )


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


def _time_each(
    worker: Worker, boards: Sequence[Grid], round_number: int, is_one_trial: bool
) -> None:
    """One round. It starts on a fresh load, so a cache of answers gains little."""
    timings = [(0.0, 0.0)] * len(boards)
    worker.start_trial()
    # The first boards run cold, so each round starts with different ones.
    for index in Random(round_number).sample(range(len(boards)), len(boards)):
        if not is_one_trial:
            worker.start_trial()
        timings[index] = _time_a_call(worker, to_lists(boards[index]))
    worker.send(timings)


def _time_a_call(worker: Worker, board: list[list[str]]) -> tuple[float, float]:
    new, method = worker.new, worker.source.interface.main_method
    worked_before = time.process_time()
    started = time.perf_counter()
    [str(number) for number in range(100)]  # the yardstick
    called = time.perf_counter()
    getattr(new(), method)(board)
    seconds = time.perf_counter() - called
    worked = time.process_time() - worked_before
    if worked > _A_LONG_CALL:
        seconds = min(seconds, worked + _processor_tick())
    return seconds, called - started


@cache
def _processor_tick() -> float:
    """By how much the processor's clock may be behind. On Windows that is 16 ms."""
    start = now = time.process_time()
    while now == start:
        now = time.process_time()
    return now - start
