"""One more run of a mistake, watched: where it answers or loops, and what it prints."""

import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from types import FrameType
from typing import Any

from sudoku_kata.judge.report import Evidence
from sudoku_kata.judge.runs import Attempt, Mistake
from sudoku_kata.judge.task import Task
from sudoku_kata.running.child import Stopped
from sudoku_kata.running.values import Place, bool_or_repr
from sudoku_kata.running.worker import Worker

# A loop is cut off by steps and not by seconds, so that every run ends alike.
_STEPS = 20_000
_SECONDS = 0.5

Tracer = Callable[..., Any] | None


@dataclass(frozen=True)
class Replay:
    printed: list[str] = field(default_factory=list)
    returned_at: Place | None = None
    loop: str = ""


def replay(attempt: Attempt, mistake: Mistake) -> Replay:
    child, source, task = attempt.child, attempt.source, attempt.task
    seen: Replay | None = None
    with suppress(Stopped):  # It hung within one step, or its process died.
        if mistake.timed_out:
            job = child.run(source, _watch_loop, task, mistake, time_limit=_SECONDS)
            seen = next(job, None)
        else:
            [seen] = child.run(source, _watch_return, task, mistake)
    return seen or Replay(child.status.last_printed())


def _run_watched(
    worker: Worker, task: Task[Any], mistake: Mistake, on_call: Tracer
) -> object:
    for trial in mistake.after:
        worker.call(task.check, trial)
    worker.output.keep()
    sys.settrace(on_call)
    try:
        return worker.call(task.check, mistake.trial)
    finally:
        sys.settrace(None)


def _watch_return(worker: Worker, task: Task[Any], mistake: Mistake) -> None:
    returns: list[tuple[Place, object]] = []

    def on_call(frame: FrameType, *_: object) -> Tracer:
        caller = frame.f_back
        if not worker.source.owns(frame) or (caller and worker.source.owns(caller)):
            return None  # A helper's return is not the answer.
        frame.f_trace_lines = False
        return on_event

    def on_event(frame: FrameType, event: str, value: object) -> Tracer:
        if event == "return":
            returns[:] = [(Place.of(worker.source, frame, frame.f_lineno), value)]
        return on_event

    outcome = _run_watched(worker, task, mistake, on_call)
    place = None
    if returns and isinstance(outcome, Evidence) and outcome == mistake.outcome:
        place = returns[0][0] if bool_or_repr(returns[0][1]) == outcome.got else None
    worker.send(Replay(worker.status.last_printed(), place))


def _watch_loop(worker: Worker, task: Task[Any], mistake: Mistake) -> None:
    lines: list[int] = []

    def on_event(frame: FrameType, event: str, _: object) -> Tracer:
        if not worker.source.owns(frame) or len(lines) == _STEPS:
            return None
        if event == "line":
            lines.append(frame.f_lineno)
        if len(lines) == _STEPS:
            first, last = min(lines[_STEPS // 2 :]), max(lines[_STEPS // 2 :])
            where = f"line {first}" if first == last else f"lines {first} to {last}"
            loop = f"After {_STEPS:,} steps it was still repeating {where}."
            worker.send(Replay(worker.status.last_printed(), loop=loop))
        return on_event

    _run_watched(worker, task, mistake, on_event)
