"""Judging each file, then measuring those that are right."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from sudoku_kata.catalog import REFERENCE, solution_paths
from sudoku_kata.judge import report_of, verdict_on
from sudoku_kata.judge.report import Report
from sudoku_kata.judge.runs import Attempt
from sudoku_kata.loading import Source
from sudoku_kata.measuring import Microseconds, peak_bytes, time_side_by_side, work_on
from sudoku_kata.progress import Progress, no_progress
from sudoku_kata.running.child import Child, Stopped
from sudoku_kata.running.faults import Fault
from sudoku_kata.samples import benchmark_boards
from sudoku_kata.tasks.valid_sudoku import VALID_SUDOKU

_ROUNDS = 25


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
    solutions: list[Measurement]  # fastest on puzzles first
    reference: str | None  # what the ratios are to
    rejected: dict[str, Report]
    paths: dict[str, Path]


def compare(
    names: list[str], files: list[Path], progress: Progress = no_progress
) -> Comparison:
    """The files beside the solutions with these names, or else beside them all."""
    paths = _named(names, files)
    # The reference is timed even when it is not shown.
    everyone = {REFERENCE.stem: REFERENCE} if REFERENCE.exists() else {}
    sources = {name: Source.read(path) for name, path in (paths | everyone).items()}
    boards = benchmark_boards()
    few_boards = [board for kind in boards.values() for board in kind[:3]]
    rejected: dict[str, Report] = {}
    peaks: dict[str, int] = {}

    with Child(progress=progress) as child:
        stages = VALID_SUDOKU.stages()
        first_stage = [next(stages)]
        all_stages = [*first_stage, *stages] if files else []
        for name, source in sources.items():
            # The first stage has every pair of cells, and is enough for our own files.
            trials = all_stages if _is_among(Path(source.path), files) else first_stage
            report = verdict_on(Attempt(source, VALID_SUDOKU, child), trials)
            try:
                if report.accepted:
                    peaks[name] = peak_bytes(child, source, few_boards)
                else:
                    rejected[name] = report
            except Stopped as stop:
                rejected[name] = report_of(stop.fault)

        child.announce("Timing")
        timed = time_side_by_side(child, [sources[n] for n in peaks], boards, _ROUNDS)
        times = {}
        for name in peaks:
            if isinstance(result := timed[sources[name]], Fault):
                rejected[name] = report_of(result)
            else:
                times[name] = result
        ranking = sorted(times, key=lambda name: times[name]["puzzle"])
        reference = next((n for n in (REFERENCE.stem, *ranking) if n in times), "")

        def measurement(name: str) -> Measurement:
            source, puzzle = sources[name], boards["puzzle"][0]
            work = work_on(child, source, puzzle)
            return Measurement(
                name,
                times[name],
                {k: round(times[name][k] / times[reference][k], 2) for k in boards},
                work.visits_per_cell(puzzle),
                work.lines,
                peaks[name],
                _stated_complexity(source, "time"),
                _stated_complexity(source, "space"),
            )

        solutions = [measurement(name) for name in ranking if name in paths]
    rejected = {name: rejected[name] for name in paths if name in rejected}
    return Comparison(solutions, reference or None, rejected, paths)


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
