"""Running an attempt on trials until it makes a mistake."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from sudoku_kata.judge.report import Evidence
from sudoku_kata.judge.task import Task
from sudoku_kata.running.child import Child, Stopped
from sudoku_kata.running.faults import Fault, Verdict
from sudoku_kata.running.loading import Source
from sudoku_kata.running.worker import Worker


@dataclass(frozen=True)
class Mistake:
    trial: Any
    after: Sequence[Any]  # the trials that had run on the same load of the file
    outcome: Evidence | Fault

    @property
    def verdict(self) -> Verdict:
        if isinstance(self.outcome, Fault):
            return self.outcome.verdict
        return Verdict.WRONG_ANSWER

    @property
    def timed_out(self) -> bool:
        return self.verdict is Verdict.TIME_LIMIT

    @property
    def runaway(self) -> bool:
        return isinstance(self.outcome, Fault) and self.outcome.runaway


@dataclass(frozen=True)
class Attempt:
    """A file, the task that it is meant for, and the child that runs it."""

    source: Source
    task: Task[Any]
    child: Child
    is_on_a_hard_stage: bool = False

    @property
    def time_limit(self) -> float:
        """For each trial."""
        child = self.child
        return child.hard_time_limit if self.is_on_a_hard_stage else child.time_limit

    def first_mistake(
        self, trials: Sequence[Any], time_limit: float | None = None
    ) -> Mistake | None:
        """On a fresh load. Raises Stopped if the file does not load."""
        time_limit = time_limit or self.time_limit
        job = self.child.run(
            self.source, _check_all, self.task, [*trials], time_limit=time_limit
        )
        try:
            [outcomes] = job
        except Stopped as stop:
            if not self.child.status.trials:
                raise
            outcomes = [stop.fault]
        if not outcomes:
            return None
        position = self.child.status.trials - 1
        return Mistake(trials[position], trials[:position], outcomes[0])


def _check_all(worker: Worker, task: Task[Any], trials: Sequence[Any]) -> None:
    """Sends a list with the first wrong outcome, or an empty one."""
    outcomes = (worker.call(task.check, trial) for trial in trials)
    worker.send(list(islice(filter(None, outcomes), 1)))
