"""How long right code takes, side by side with other code."""

import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import fmean

from sudoku_kata.board import Grid, to_lists
from sudoku_kata.files import InputError
from sudoku_kata.running.child import Child, Stopped
from sudoku_kata.running.faults import Fault
from sudoku_kata.running.loading import Interface, Source
from sudoku_kata.running.worker import Worker

BUDGET = 2.0  # seconds for one solver on all the puzzles of a kind, once
_ROUNDS_FOR_A_RATIO = 12
_SECONDS_FOR_EACH = 0.4  # A slow file gets fewer rounds, and holds up no others.


def time_side_by_side(
    child: Child,
    sources: Sequence[Source],
    boards: Sequence[Grid],
    rounds: int,
    budget: float | None = None,
) -> dict[Source, float | Fault]:
    """Microseconds for a board. Taking turns spreads the machine's slow moments.

    A budget is a time limit for each whole round, in place of that for each board.
    """
    idle = idle_source(sources[0].interface)
    timings: dict[Source, list[list[float]]] = {s: [] for s in (idle, *sources)}
    spent = dict.fromkeys(timings, 0.0)
    results: dict[Source, float | Fault] = {}
    for number in range(rounds):
        for source in timings:
            if source in results or spent[source] > _SECONDS_FOR_EACH * number / rounds:
                continue
            started = time.monotonic()
            try:
                job = child.run(
                    source, _time_each, boards, number, bool(budget), time_limit=budget
                )
                timings[source] += job
            except Stopped as stop:
                results[source] = stop.fault
            spent[source] += time.monotonic() - started

    for source in set(sources) - results.keys():
        net = _microseconds(timings[source]) - _microseconds(timings[idle])
        results[source] = max(0.01, round(net, 2))
    return results


def _microseconds(rounds: list[list[float]]) -> float:
    """The mean over the boards of each one's middle half of the rounds."""
    quarter, by_board = len(rounds) // 4, zip(*rounds, strict=True)
    middles = (sorted(seconds)[quarter : -quarter or None] for seconds in by_board)
    return 1e6 * fmean(map(fmean, middles))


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
    new, method = worker.new, worker.source.interface.main_method
    seconds = [0.0] * len(boards)
    worker.start_trial()
    # The first boards run cold, so each round starts with different ones.
    for index in Random(round_number).sample(range(len(boards)), len(boards)):
        lists = to_lists(boards[index])
        if not is_one_trial:
            worker.start_trial()
        started = time.perf_counter()
        getattr(new(), method)(lists)
        seconds[index] = time.perf_counter() - started
    worker.send(seconds)
