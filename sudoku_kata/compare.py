"""Judging each file, then timing and measuring those that are right."""

import math
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sudoku_kata.board import Grid
from sudoku_kata.files import InputError
from sudoku_kata.judge import report_of, verdict_on
from sudoku_kata.judge.report import Report
from sudoku_kata.judge.runs import Attempt
from sudoku_kata.judge.task import Contest, Task
from sudoku_kata.measuring.timing import time_side_by_side
from sudoku_kata.measuring.work import median_work, peak_bytes, work_on
from sudoku_kata.running.child import Child
from sudoku_kata.running.faults import Fault
from sudoku_kata.running.loading import Source
from sudoku_kata.tasks import with_advice_on_task

MOST_LINES = 1_500_000  # shared evenly among the counted boards of a kind

Sources = dict[str, Source]  # by name
Rejected = dict[str, Report]
ByKind = dict[str, float | None]  # None where a solver ran out of its budget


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
    solutions: list[Measurement]  # in the contest's order
    reference: str | None  # what the ratios are to
    rejected: Rejected


def contest_of(task: Task[Any]) -> Contest:
    if not (contest := task.contest()):
        raise InputError(f"{task.name} has one answer, so there is nothing to compare")
    return contest


def compare(
    child: Child,
    task: Task[Any],
    contest: Contest,
    names: Sequence[str] = (),
    files: Sequence[Path] = (),
) -> Comparison:
    """The files beside the solutions with these names, or else beside them all."""
    shown = _named(contest.solutions, names, files)
    # The reference is timed even when it is not shown.
    hidden = {n: p for n, p in contest.solutions.items() if n == contest.reference}
    sources = {n: Source.read(p, task.interface) for n, p in (shown | hidden).items()}

    wrong = _judge(child, task, sources, files)
    right = {name: sources[name] for name in sources if name not in wrong}
    times, failed_when_timed = _time(child, contest, right)
    ranked = _ranked(times, contest)
    first_ranked = ranked[0] if ranked else ""
    reference = contest.reference if contest.reference in ranked else first_ranked

    def measure(name: str) -> Measurement:
        source = sources[name]
        child.status.has_printed = False
        visits = None
        if board := contest.visited:
            visits = work_on(child, source, board, MOST_LINES).visits_per_cell(board)
        lines = {
            kind: _median_lines(child, source, boards)
            for kind, boards in contest.counted.items()
        }
        peak = peak_bytes(child, source, contest.weighed) if contest.weighed else None
        return Measurement(
            name=name,
            microseconds=times[name],
            time_ratios=_ratios(times[name], times[reference]),
            lines=lines,
            visits_per_cell=visits,
            peak_bytes=peak,
            time=_stated_complexity(source, "time"),
            space=_stated_complexity(source, "space"),
            why=_stated_reason(source) if name in contest.solutions else None,
            prints=child.status.has_printed,
        )

    child.announce("Measuring")
    solutions = [measure(name) for name in ranked if name in shown]
    failed = wrong | failed_when_timed
    rejected = {name: failed[name] for name in shown if name in failed}
    return Comparison(task, contest, solutions, reference or None, rejected)


def _judge(
    child: Child, task: Task[Any], sources: Sources, files: Sequence[Path]
) -> Rejected:
    """The first stage is enough for our own files, and a learner's gets them all."""
    stages = task.stages()
    first_stage = [next(stages)]
    all_stages = [*first_stage, *stages] if files else []
    rejected = {}
    for name, source in sources.items():
        is_a_learners = _is_among(Path(source.path), files)
        its_stages = all_stages if is_a_learners else first_stage
        report = verdict_on(Attempt(source, task, child), its_stages)
        if not report.accepted:
            rejected[name] = with_advice_on_task(report, source)
    return rejected


def _time(
    child: Child, contest: Contest, sources: Sources
) -> tuple[dict[str, ByKind], Rejected]:
    """The times of the files that got through it, and reports on those that did not."""
    child.announce("Timing")
    if not sources:
        return {}, {}
    times: dict[str, ByKind] = {name: {} for name in sources}
    failed: Rejected = {}
    for kind, boards in contest.timed.items():
        results = time_side_by_side(
            child, [*sources.values()], boards, contest.rounds, contest.budget
        )
        for name, source in sources.items():
            result = results[source]
            if isinstance(result, Fault):
                failed[name] = report_of(result)
            else:
                times[name][kind] = result
    return {name: times[name] for name in times if name not in failed}, failed


def _median_lines(child: Child, source: Source, boards: Sequence[Grid]) -> int | None:
    most_lines = MOST_LINES // len(boards)
    work = median_work(child, source, boards, most_lines)
    return None if work.is_cut_short else work.lines


def _ranked(times: dict[str, ByKind], contest: Contest) -> list[str]:
    def place(name: str) -> list[float]:
        return [times[name][kind] or math.inf for kind in contest.ranked_by]

    return sorted(times, key=place)


def _ratios(own: ByKind, reference: ByKind) -> ByKind:
    return {kind: _ratio(own[kind], reference[kind]) for kind in own}


def _ratio(own: float | None, other: float | None) -> float | None:
    return round(own / other, 2) if own and other else None


def _named(
    ours: dict[str, Path], names: Sequence[str], files: Sequence[Path]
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


def _is_among(path: Path, others: Sequence[Path]) -> bool:
    return os.path.realpath(path) in map(os.path.realpath, others)


def _stated_complexity(source: Source, measure: str) -> str | None:
    found = re.search(
        rf"(?i:{measure}(?: complexity)?):?\s+(O\((?:[^()]|\([^()]*\))*\))", source.text
    )
    return found[1] if found else None


def _stated_reason(source: Source) -> str | None:
    found = re.search(r"^Why this speed: (.+)", source.text, re.MULTILINE)
    return found[1] if found else None
