"""Judging an attempt: find a mistake, shrink it and show it, or else review."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from sudoku_kata.judge.replay import is_searching, story_of
from sudoku_kata.judge.report import Evidence, Report, Review
from sudoku_kata.judge.runs import Attempt, Mistake
from sudoku_kata.judge.shrinking import pin_down
from sudoku_kata.judge.task import HardStage, Task
from sudoku_kata.progress import Progress, no_progress
from sudoku_kata.running.child import DEFAULT_TIME_LIMIT, Child, Stopped
from sudoku_kata.running.faults import Fault, Verdict
from sudoku_kata.running.loading import Source
from sudoku_kata.running.pausing import clock
from sudoku_kata.story import Story, claims
from sudoku_kata.wording import counted

_SECONDS_TO_INVESTIGATE = 2.0
_ONCE_SLOW = 0.25  # of the time limit, for each hard stage after an unfinished one
_PRINTS = (
    "Take the prints out, and the review will follow. With them in, it would "
    "measure the prints too."
)


class _Unfinished(NamedTuple):
    stage: HardStage[Any]
    left: int  # of its trials
    seconds: float  # that it was given


def judge(
    source: Source,
    task: Task[Any],
    time_limit: float = DEFAULT_TIME_LIMIT,
    progress: Progress = no_progress,
    before_the_review: Callable[[Report], None] | None = None,
) -> Report:
    with Child(time_limit, progress) as child:
        attempt = Attempt(source, task, child)
        report = verdict_on(attempt, task.stages())
        if not report.accepted:
            return report
        if before_the_review:
            before_the_review(report)
        child.announce("Reviewing")
        review = task.review(child, source, report.unfinished)
        if child.status.has_printed:
            review = Review([_PRINTS], warnings=review.warnings)
        return replace(report, review=review)


def verdict_on(attempt: Attempt, stages: Iterable[list[Any]]) -> Report:
    count = 0
    unfinished: list[_Unfinished] = []
    try:
        for trials in stages:
            attempt.child.announce("Judging", len(trials))
            count += len(trials)
            if not isinstance(trials, HardStage):
                if mistake := attempt.first_mistake(trials):
                    return _failure(attempt, mistake, trials)
                continue

            seconds = attempt.child.time_limit * (_ONCE_SLOW if unfinished else 1)
            mistake = attempt.first_mistake_in_time(trials, seconds)
            if not mistake:
                continue
            if not mistake.timed_out:
                return _failure(attempt, mistake, trials)
            if report := _report_if_stuck(attempt, mistake):
                return report
            left = len(trials) - trials.index(mistake.trial)
            unfinished.append(_Unfinished(trials, left, seconds))
            count -= left
    except Stopped as stop:
        return report_of(stop.fault)
    return _acceptance(count, unfinished, attempt.task.noun)


def _report_if_stuck(attempt: Attempt, mistake: Mistake) -> Report | None:
    """Being slow on a hard trial is forgiven. A loop that can never end is not."""
    if is_searching(attempt, mistake):
        return None
    report = _report(attempt, mistake)
    return report if report.story.claims(claims.Stuck) else None


def _acceptance(count: int, unfinished: list[_Unfinished], noun: str) -> Report:
    ending = " that it finished" if unfinished else ""
    reasons = [f"Right on all {counted(count, noun)}{ending}."]
    reasons += [
        f"In {seconds:g} s it did not finish {left} of the {len(stage)} {stage.kind} "
        f"{noun}s, which {stage.about}."
        for stage, left, seconds in unfinished
    ]
    kinds = [each.stage.kind for each in unfinished]
    return Report(Verdict.ACCEPTED, reasons, unfinished=kinds)


def report_of(fault: Fault) -> Report:
    """For a failure that no trial is to blame for."""
    return Report(fault.verdict, [fault.message], place=fault.place)


def _failure(attempt: Attempt, found: Mistake, stage: Sequence[Any]) -> Report:
    attempt.child.announce("Looking into a failure")
    steady = pin_down(attempt, found)
    report = _report(attempt, steady or found, is_steady=bool(steady))
    # When an answer depends on other trials, or on chance, more runs prove nothing.
    if steady and not steady.after and not steady.runaway:
        with suppress(Stopped, TimeoutError):
            return _investigated(attempt, report, stage)
    return report


def _report(attempt: Attempt, mistake: Mistake, is_steady: bool = True) -> Report:
    task, story = attempt.task, story_of(attempt, mistake) if is_steady else Story()
    evidence = _evidence(task, mistake)
    reasons = [
        _when_it_fails(mistake, is_steady, task.noun),
        evidence.reason,
        task.advice_on(story, evidence),
    ]
    if mistake.timed_out and not story.claims(claims.Stuck):
        reasons.append("If it is only slow, raise --time-limit.")
    return Report(
        mistake.verdict,
        [reason for reason in reasons if reason],
        evidence,
        after=tuple(mistake.after if is_steady else ()),
        place=mistake.outcome.place if isinstance(mistake.outcome, Fault) else None,
        story=story,
        printed=attempt.child.status.printed(),
    )


def _evidence(task: Task[Any], mistake: Mistake) -> Evidence:
    if isinstance(mistake.outcome, Fault):
        return replace(task.evidence(mistake.trial), reason=mistake.outcome.message)
    return mistake.outcome


def _when_it_fails(mistake: Mistake, is_steady: bool, noun: str) -> str:
    if not is_steady:
        return (
            f"This failure does not reproduce: run again, the same {noun} can pass. "
            "Does the answer depend on chance or on the clock?"
        )
    if not mistake.after:
        return ""
    is_repeat = list(mistake.after) == [mistake.trial]
    others = "even itself" if is_repeat else f"here {len(mistake.after):,}"
    return (
        f"This {noun} passes alone and fails after others ({others}). State is kept "
        "between calls: look for a class attribute, a global or a default argument."
    )


def _investigated(attempt: Attempt, report: Report, stage: Sequence[Any]) -> Report:
    deadline = clock() + _SECONDS_TO_INVESTIGATE

    def probe(trials: Sequence[Any]) -> Evidence | None:
        seconds_left = deadline - clock()
        mistake = attempt.first_mistake(trials, max(seconds_left, 0.1))
        if seconds_left < 0 or (mistake and mistake.timed_out):
            raise TimeoutError
        return _evidence(attempt.task, mistake) if mistake else None

    return attempt.task.investigate(report, stage, probe)
