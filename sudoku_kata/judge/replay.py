"""More runs of a mistake, watched, for its story and its prints."""

import sys
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from sudoku_kata.judge.loops import LoopRecorder
from sudoku_kata.judge.report import Evidence, Step
from sudoku_kata.judge.runs import Attempt, Mistake
from sudoku_kata.judge.task import Task
from sudoku_kata.running.child import Stopped
from sudoku_kata.running.events import Event, EventRecorder, Kind
from sudoku_kata.running.faults import Fault
from sudoku_kata.running.worker import Worker

_SECONDS = 2.0  # for each watched run
_SECONDS_FOR_A_LOOP = 0.8
_DEEP_ENOUGH = 250  # calls, to show a recursion that is known not to end


@dataclass
class Replay:
    story: list[Step] = field(default_factory=list)
    printed: list[str] = field(default_factory=list)
    returned_at: int | None = None
    is_searching: bool = False


def replay(attempt: Attempt, mistake: Mistake) -> Replay:
    child, source, task, seen = attempt.child, attempt.source, attempt.task, Replay()
    with suppress(Stopped):  # It hung within one step, or its process died.
        if mistake.timed_out:
            job = child.run(
                source, _loop, task, mistake, time_limit=_SECONDS_FOR_A_LOOP
            )
            seen.story, seen.is_searching = next(job, ([], False))
            child.stop()
        else:
            [seen] = child.run(source, _story, task, mistake, time_limit=_SECONDS)
    seen.printed = child.status.printed()
    return seen


def _loop(worker: Worker, task: Task[Any], mistake: Mistake) -> None:
    _run_earlier_trials(worker, task, mistake)
    worker.output.keep()
    with LoopRecorder(worker):
        worker.call(task.check, mistake.trial)


def _story(worker: Worker, task: Task[Any], mistake: Mistake) -> None:
    def prepared() -> EventRecorder:
        recorder = EventRecorder(worker)
        _run_earlier_trials(worker, task, mistake)
        return recorder

    def watch(trial: object) -> list[Event]:
        recorder = prepared()
        recorder.record(task.check, trial)
        return recorder.events

    run, seen = prepared(), Replay()
    worker.output.keep()
    recursion_limit = sys.getrecursionlimit()
    if mistake.runaway:
        sys.setrecursionlimit(_DEEP_ENOUGH)
    outcome = run.record(task.check, mistake.trial)
    sys.setrecursionlimit(recursion_limit)
    if run.events and _is_alike(outcome, mistake.outcome):
        evidence = outcome if isinstance(outcome, Evidence) else None
        seen.story = task.story(mistake.trial, evidence, run, watch)
        if evidence and evidence.got is not None and run.events[-1].kind is Kind.ANSWER:
            seen.returned_at = run.events[-1].line
    worker.send(seen)


def _run_earlier_trials(worker: Worker, task: Task[Any], mistake: Mistake) -> None:
    for trial in mistake.after:
        worker.call(task.check, trial)


def _is_alike(watched: object, plain: object) -> bool:
    """Watching takes some of the stack, so that may run out on another line."""
    if isinstance(watched, Fault) and isinstance(plain, Fault) and plain.runaway:
        return watched.message.split()[0] == plain.message.split()[0]
    return watched == plain
