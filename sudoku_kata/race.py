"""Judging some files and then timing them: what `compare` and `ladder` share."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from sudoku_kata.files import InputError
from sudoku_kata.judge import report_of, verdict_on
from sudoku_kata.judge.report import Report
from sudoku_kata.judge.runs import Attempt
from sudoku_kata.judge.task import Contest, Task
from sudoku_kata.measuring.timing import time_side_by_side
from sudoku_kata.running.child import Child
from sudoku_kata.running.faults import Fault, Verdict
from sudoku_kata.running.loading import Source
from sudoku_kata.tasks import with_advice_on_task

Rejected = dict[str, Report]  # by name
ByKind = dict[str, float | None]  # microseconds, or None if that was over the budget


def contest_of(task: Task[Any]) -> Contest:
    if not (contest := task.contest()):
        raise InputError(f"{task.name} has one answer, so there is nothing to compare")
    return contest


class Race:
    """A file that fails leaves `times`, and joins `rejected`."""

    def __init__(self, child: Child, task: Task[Any], paths: dict[str, Path]) -> None:
        self.child, self.task, self.contest = child, task, contest_of(task)
        self.sources = {n: Source.read(p, task.interface) for n, p in paths.items()}
        self.times: dict[str, ByKind] = {name: {} for name in paths}
        self.rejected: Rejected = {}

    def judge(
        self, in_full: Collection[str] = (), time_limit: float | None = None
    ) -> None:
        """The first stage is enough for our own files, which `make test` checks."""
        stages = self.task.stages()
        first_stage = [next(stages)]
        all_stages = [*first_stage, *stages] if in_full else []
        for name, source in self.sources.items():
            attempt = Attempt(source, self.task, self.child)
            its_stages = all_stages if name in in_full else first_stage
            report = verdict_on(attempt, its_stages, time_limit)
            if not report.accepted:
                self._reject(name, with_advice_on_task(report, source))

    def time(self, rounds: int) -> None:
        self.child.announce("Timing")
        budget = self.contest.budget
        for kind, boards in self.contest.timed.items():
            sources = [self.sources[name] for name in self.times]
            if not sources:
                return
            results = time_side_by_side(self.child, sources, boards, rounds, budget)
            for name in list(self.times):
                result = results[self.sources[name]]
                if not isinstance(result, Fault):
                    self.times[name][kind] = result
                elif budget and result.verdict is Verdict.TIME_LIMIT:
                    self.times[name][kind] = None
                else:
                    self._reject(name, report_of(result))

    def _reject(self, name: str, report: Report) -> None:
        del self.times[name]
        self.rejected[name] = report
