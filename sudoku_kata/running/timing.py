"""How long right code takes, side by side with other code."""

import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from sudoku_kata.board import Grid, to_lists
from sudoku_kata.files import InputError
from sudoku_kata.running.child import Child, Stopped
from sudoku_kata.running.faults import Fault
from sudoku_kata.running.loading import Interface, Source
from sudoku_kata.running.worker import Worker

Boards = Mapping[str, Sequence[Grid]]  # by kind
Microseconds = dict[str, float]  # for one board, by kind

_SECONDS_FOR_EACH = 0.4  # A slow file gets fewer rounds, and holds up no others.


def time_side_by_side(
    child: Child,
    sources: Sequence[Source],
    boards: Boards,
    rounds: int,
    budget: float = 0,
) -> dict[Source, Microseconds | Fault]:
    """The files take turns, which spreads the machine's slow moments over them all.

    With a budget, a whole round gets that many seconds in place of the usual limit.
    """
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
                timings[source] += child.run(
                    source,
                    _time_each_board,
                    boards,
                    number,
                    bool(budget),
                    time_limit=budget,
                )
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


def _time_each_board(
    worker: Worker, boards: Boards, round_number: int, is_one_trial: bool
) -> None:
    """One round. It starts on a fresh load, so a cache of answers gains little."""
    new, method, timings = worker.new, worker.source.interface.main_method, {}
    for kind, samples in boards.items():
        seconds = timings[kind] = [0.0] * len(samples)
        # The first boards run cold, so each round starts with different ones.
        for index in Random(round_number).sample(range(len(samples)), len(samples)):
            lists = to_lists(samples[index])
            if not (is_one_trial and worker.status.trials):
                worker.start_trial()
            started = time.perf_counter()
            getattr(new(), method)(lists)
            seconds[index] = time.perf_counter() - started
    worker.send(timings)
