"""Ranking the files that are right, and measuring their work and their memory."""

import math
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sudoku_kata.judge.task import Contest, Task
from sudoku_kata.measuring.work import mean_lines, peak_bytes, work_on
from sudoku_kata.progress import Progress, no_progress
from sudoku_kata.race import ByKind, Race, Rejected, contest_of
from sudoku_kata.running.child import Child
from sudoku_kata.running.loading import Source

MOST_LINES = 3_000_000  # for all the counted boards of a kind
_ROUNDS = 25


@dataclass(frozen=True)
class Measurement:
    name: str
    microseconds: ByKind
    time_ratios: ByKind  # to the comparison's reference
    lines: dict[str, int | None]  # for one board, by counted kind
    visits_per_cell: float | None
    peak_bytes: int | None
    time: str | None  # complexity, as the file itself states it
    space: str | None
    why: str | None  # where its time goes, as a solution states it
    prints: bool


@dataclass(frozen=True)
class Comparison:
    task: Task[Any]
    contest: Contest
    solutions: list[Measurement]  # fastest first
    reference: str | None  # what the ratios are to
    rejected: Rejected


def compare(
    task: Task[Any],
    names: list[str],
    files: list[Path],
    time_limit: float | None = None,
    progress: Progress = no_progress,
) -> Comparison:
    """The files beside the solutions with these names, or else beside them all."""
    contest = contest_of(task)
    shown = _named(contest.solutions, names, files)
    # The reference is timed even when it is not shown.
    hidden = {n: p for n, p in contest.solutions.items() if n == contest.reference}
    learners = [name for name, path in shown.items() if _is_among(path, files)]

    with Child(time_limit, progress) as child:
        race = Race(child, task, shown | hidden)
        race.judge(in_full=learners, time_limit=time_limit)
        race.time(_ROUNDS)
        ranked = _fastest_first(race)
        reference = next((n for n in (contest.reference, *ranked) if n in ranked), "")
        child.announce("Measuring")
        solutions = [_measure(race, n, reference) for n in ranked if n in shown]
    rejected = {name: race.rejected[name] for name in shown if name in race.rejected}
    return Comparison(task, contest, solutions, reference or None, rejected)


def _fastest_first(race: Race) -> list[str]:
    """By the last kind that is counted, and if both are over budget, the one before."""
    kinds = list(race.contest.counted)[::-1]

    def place(name: str) -> list[float]:
        return [race.times[name][kind] or math.inf for kind in kinds]

    return sorted(race.times, key=place)


def _measure(race: Race, name: str, reference: str) -> Measurement:
    child, contest, source = race.child, race.contest, race.sources[name]
    times, reference_times = race.times[name], race.times[reference]
    child.status.has_printed = False
    visits = None
    if board := contest.visited:
        visits = work_on(child, source, board, MOST_LINES).visits_per_cell(board)
    return Measurement(
        name=name,
        microseconds=times,
        time_ratios={k: _ratio(times[k], reference_times[k]) for k in times},
        lines={
            kind: mean_lines(child, source, boards, MOST_LINES)
            for kind, boards in contest.counted.items()
        },
        visits_per_cell=visits,
        peak_bytes=peak_bytes(child, source, contest.weighed),
        time=_stated_complexity(source, "time"),
        space=_stated_complexity(source, "space"),
        why=_stated_reason(source) if name in contest.solutions else None,
        prints=child.status.has_printed,
    )


def _ratio(own: float | None, other: float | None) -> float | None:
    return round(own / other, 2) if own and other else None


def _named(
    ours: dict[str, Path], names: list[str], files: list[Path]
) -> dict[str, Path]:
    """Each file once, and under a name of its own."""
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


def _stated_reason(source: Source) -> str | None:
    found = re.search(r"^Why this speed: (.+)", source.text, re.MULTILINE)
    return found[1] if found else None
