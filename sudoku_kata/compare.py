"""Judging each file, then timing and measuring those that are right."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sudoku_kata.catalog import REFERENCE, solution_paths
from sudoku_kata.judge import report_of, verdict_on
from sudoku_kata.judge.report import Report
from sudoku_kata.judge.runs import Attempt
from sudoku_kata.judge.task import Task
from sudoku_kata.progress import Progress, no_progress
from sudoku_kata.running.child import Child, Stopped
from sudoku_kata.running.faults import Fault
from sudoku_kata.running.loading import Source
from sudoku_kata.running.measuring import (
    Microseconds,
    peak_bytes,
    time_side_by_side,
    work_on,
)
from sudoku_kata.samples import benchmark_boards
from sudoku_kata.tasks import with_advice_on_task
from sudoku_kata.tasks.valid_sudoku import VALID_SUDOKU

_ROUNDS = 25

Sources = dict[str, Source]  # by name
Rejected = dict[str, Report]


@dataclass(frozen=True)
class Measurement:
    name: str
    microseconds: Microseconds
    time_ratios: dict[str, float]  # to the comparison's reference, by kind
    visits_per_cell: float | None  # These two are on one puzzle.
    lines_per_board: int
    peak_bytes: int
    time: str | None  # complexity, as the file itself states it
    space: str | None


@dataclass(frozen=True)
class Comparison:
    task: Task[Any]
    solutions: list[Measurement]  # fastest on puzzles first
    reference: str | None  # what the ratios are to
    rejected: Rejected
    paths: dict[str, Path]


def compare(
    names: list[str], files: list[Path], progress: Progress = no_progress
) -> Comparison:
    """The files beside the solutions with these names, or else beside them all."""
    task, paths = VALID_SUDOKU, _named(names, files)
    # The reference is timed even when it is not shown.
    everyone = paths | ({REFERENCE.stem: REFERENCE} if REFERENCE.exists() else {})
    sources = {n: Source.read(path, task.interface) for n, path in everyone.items()}

    with Child(progress=progress) as child:
        rejected = _judge(child, task, sources, files)
        right = {name: sources[name] for name in sources if name not in rejected}
        times = _time(child, right, rejected)
        reference = next((n for n in (REFERENCE.stem, *times) if n in times), "")
        solutions = []
        for name in filter(paths.__contains__, times):
            try:
                solutions.append(_measure(child, name, right[name], times, reference))
            except Stopped as stop:
                rejected[name] = report_of(stop.fault)
    rejected = {name: rejected[name] for name in paths if name in rejected}
    return Comparison(task, solutions, reference or None, rejected, paths)


def _judge(
    child: Child, task: Task[Any], sources: Sources, files: list[Path]
) -> Rejected:
    """The first stage is enough for our own files, and a learner's gets them all."""
    stages = task.stages()
    first_stage = [next(stages)]
    all_stages = [*first_stage, *stages] if files else []
    rejected = {}
    for name, source in sources.items():
        trials = all_stages if _is_among(Path(source.path), files) else first_stage
        if not (report := verdict_on(Attempt(source, task, child), trials)).accepted:
            rejected[name] = with_advice_on_task(report, source)
    return rejected


def _time(
    child: Child, sources: Sources, rejected: Rejected
) -> dict[str, Microseconds]:
    """Fastest first. A file that fails while it is timed joins the rejected."""
    child.announce("Timing")
    timed = time_side_by_side(child, [*sources.values()], benchmark_boards(), _ROUNDS)
    times = {}
    for name, source in sources.items():
        if isinstance(result := timed[source], Fault):
            rejected[name] = report_of(result)
        else:
            times[name] = result
    return dict(sorted(times.items(), key=lambda item: item[1]["puzzle"]))


def _measure(
    child: Child,
    name: str,
    source: Source,
    times: dict[str, Microseconds],
    reference: str,
) -> Measurement:
    boards = benchmark_boards()
    puzzle = boards["puzzle"][0]
    work = work_on(child, source, puzzle)
    return Measurement(
        name,
        times[name],
        {kind: round(times[name][kind] / times[reference][kind], 2) for kind in boards},
        work.visits_per_cell(puzzle),
        work.lines,
        peak_bytes(child, source, [b for kind in boards.values() for b in kind[:3]]),
        _stated_complexity(source, "time"),
        _stated_complexity(source, "space"),
    )


def _named(names: list[str], files: list[Path]) -> dict[str, Path]:
    """Each file once, and under a name of its own."""
    ours = solution_paths()
    paths = {
        name: path
        for name, path in ours.items()
        if not names or name in names or _is_among(path, files)
    }
    for file in files:
        if not _is_among(file, list(paths.values())):
            choices = (file.stem, str(file), f"./{file}")
            paths[next(name for name in choices if name not in ours | paths)] = file
    return paths


def _is_among(path: Path, others: list[Path]) -> bool:
    return os.path.realpath(path) in map(os.path.realpath, others)


def _stated_complexity(source: Source, measure: str) -> str | None:
    found = re.search(
        rf"(?i:{measure}(?: complexity)?):?\s+(O\((?:[^()]|\([^()]*\))*\))", source.text
    )
    return found[1] if found else None
