"""Judging an attempt: find a mistake, shrink it and show it, or else review."""

import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sudoku_kata.judge.replay import Replay, replay
from sudoku_kata.judge.report import Evidence, Report, Review
from sudoku_kata.judge.runs import Attempt, Mistake
from sudoku_kata.judge.shrinking import pin_down
from sudoku_kata.judge.task import HardStage, Task
from sudoku_kata.progress import Progress, no_progress
from sudoku_kata.running.child import DEFAULT_TIME_LIMIT, Child, Stopped
from sudoku_kata.running.faults import Fault, Verdict
from sudoku_kata.running.loading import Source
from sudoku_kata.wording import counted

_SECONDS_TO_INVESTIGATE = 2.0
_PRINTS = (
    "Take the prints out, and the review will follow. With them in, it would "
    "measure the prints too."
)


def judge(
    source: Source,
    task: Task[Any],
    time_limit: float = DEFAULT_TIME_LIMIT,
    progress: Progress = no_progress,
) -> Report:
    with Child(time_limit, progress) as child:
        attempt = Attempt(source, task, child)
        report = verdict_on(attempt, task.stages())
        if report.verdict is Verdict.TIME_LIMIT:
            advice = "If it is only slow, raise --time-limit."
            return replace(report, reasons=[*report.reasons, advice])
        if not report.accepted:
            return report
        child.announce("Reviewing")
        review = task.review(child, source)
        if review.failed_on:  # It got further there than the judge had time for.
            again = verdict_on(attempt, [HardStage(review.failed_on)])
            if not again.accepted:
                return again
        if child.status.has_printed:
            review = Review([_PRINTS], warnings=review.warnings)
        return replace(report, review=review)


def verdict_on(attempt: Attempt, stages: Iterable[list[Any]]) -> Report:
    count, rest = 0, ""
    try:
        for trials in stages:
            if isinstance(trials, HardStage):
                attempt.child.announce("Judging the hard ones")
                mistake = attempt.first_mistake_in_time(trials)
                rest = ", and each harder one that it finished"
            else:
                attempt.child.announce("Judging", len(trials))
                mistake = attempt.first_mistake(trials)
                count += len(trials)
            if mistake:
                attempt.child.announce("Looking into a failure")
                return _failure(attempt, mistake)
    except Stopped as stop:
        return report_of(stop.fault)
    message = f"Right on all {counted(count, attempt.task.noun)}{rest}."
    return Report(Verdict.ACCEPTED, [message])


def report_of(fault: Fault) -> Report:
    """For a failure that no trial is to blame for."""
    return Report(fault.verdict, [fault.message], place=fault.place)


def _failure(attempt: Attempt, found: Mistake) -> Report:
    task, steady = attempt.task, pin_down(attempt, found)
    mistake = steady or found
    seen = replay(attempt, steady) if steady else Replay()
    evidence = _evidence(task, mistake)
    reasons = [_when_it_fails(steady, task.noun), evidence.reason]
    reasons += [task.advice_on_searching] * seen.is_searching
    fault = mistake.outcome if isinstance(mistake.outcome, Fault) else None
    report = Report(
        mistake.verdict,
        [reason for reason in reasons if reason],
        evidence,
        after=tuple(steady.after if steady else ()),
        place=fault.place if fault else None,
        story=seen.story,
        returned_at=seen.returned_at,
        printed=seen.printed,
    )
    # When an answer depends on other trials, or on chance, more runs prove nothing.
    if steady and not steady.after and not steady.runaway:
        with suppress(Stopped, TimeoutError):
            return _investigated(attempt, report)
    return report


def _evidence(task: Task[Any], mistake: Mistake) -> Evidence:
    if isinstance(mistake.outcome, Fault):
        return replace(task.evidence(mistake.trial), reason=mistake.outcome.message)
    return mistake.outcome


def _when_it_fails(steady: Mistake | None, noun: str) -> str:
    if not steady:
        return (
            f"This failure does not reproduce: run again, the same {noun} can pass. "
            "Does the answer depend on chance or on the clock?"
        )
    if not steady.after:
        return ""
    is_repeat = list(steady.after) == [steady.trial]
    others = "even itself" if is_repeat else f"here {len(steady.after):,}"
    return (
        f"This {noun} passes alone and fails after others ({others}). State is kept "
        "between calls: look for a class attribute, a global or a default argument."
    )


def _investigated(attempt: Attempt, report: Report) -> Report:
    deadline = time.monotonic() + _SECONDS_TO_INVESTIGATE

    def probe(trial: object) -> Evidence | None:
        seconds_left = deadline - time.monotonic()
        mistake = attempt.first_mistake([trial], max(seconds_left, 0.1))
        if seconds_left < 0 or (mistake and mistake.timed_out):
            raise TimeoutError
        return _evidence(attempt.task, mistake) if mistake else None

    return attempt.task.investigate(report, probe)
