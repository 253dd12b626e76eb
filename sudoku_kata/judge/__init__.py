"""Judging an attempt: find a mistake, shrink it and show it, or else review."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sudoku_kata.judge import own_calls
from sudoku_kata.judge.replay import story_of
from sudoku_kata.judge.report import Evidence, Report, Review
from sudoku_kata.judge.runs import Attempt, Mistake
from sudoku_kata.judge.shrinking import pin_down
from sudoku_kata.judge.task import Stage, Task
from sudoku_kata.progress import Progress, no_progress
from sudoku_kata.running.child import Child, Stopped, TimeIsUp
from sudoku_kata.running.faults import Fault, Place, Verdict
from sudoku_kata.running.loading import BareFunction, Source
from sudoku_kata.running.worker import Worker
from sudoku_kata.story import Story
from sudoku_kata.wording import counted

_SECONDS_TO_INVESTIGATE = 2.0
_PRINTS = (
    "Take the prints out, and the review will follow. With them in, it would "
    "measure the prints too."
)
_NEVER_READ = (
    "It never read a cell of the board that it was given. Is it checking another, "
    "such as an example in the file?"
)
_KEEPS_STATE = (
    "State is kept between calls: look for a class attribute, a global or a default "
    "argument."
)
_OWN_CALL = (
    "That is the file's own call of its code. If it is only a test, take it out, and "
    "the judge will try the code itself."
)
_NO_CLASS = "LeetCode wants this function as a method of class Solution, with self."


def judge(
    source: Source,
    task: Task[Any],
    time_limit: float | None = None,
    progress: Progress = no_progress,
    before_the_review: Callable[[Report], None] | None = None,
) -> Report:
    """A time limit that is given holds for every trial, hard or not."""
    with Child(time_limit, progress) as child:
        attempt = Attempt(source, task, child)
        report = verdict_on(attempt, task.stages())
        if not report.accepted:
            return report
        if before_the_review:
            before_the_review(report)
        return replace(report, review=_review(attempt))


def _review(attempt: Attempt) -> Review:
    child = attempt.child
    child.announce("Reviewing")
    review = attempt.task.review(child, attempt.source)
    warnings = [*review.warnings, *child.status.warnings()]
    if child.status.has_printed:
        review = Review([_PRINTS])
    with suppress(Stopped):
        [is_bare] = child.run(attempt.source, _send_if_it_is_bare)
        if is_bare:
            review.remarks.append(_NO_CLASS)
    return replace(review, warnings=warnings)


def _send_if_it_is_bare(worker: Worker) -> None:
    base_classes = getattr(worker.new, "__bases__", ())
    worker.send(BareFunction in base_classes)


def verdict_on(attempt: Attempt, stages: Iterable[Stage[Any]]) -> Report:
    """It is accepted only if it finishes every trial, rightly."""
    passed, noun = 0, attempt.task.noun
    attempt.child.status.warning = b""
    try:
        for stage in stages:
            runner, work = attempt, "Judging"
            if stage.is_hard:
                runner = replace(attempt, is_on_a_hard_stage=True)
                work = f"Judging the hard {noun}s"
            attempt.child.announce(work, len(stage.trials))
            if mistake := runner.first_mistake(stage.trials):
                attempt.child.announce("Looking into a failure")
                if mistake.timed_out:
                    return _time_limit(runner, mistake, stage, passed)
                return _failure(runner, mistake, stage)
            passed += len(stage.trials)
    except Stopped as stop:
        return replace(_load_failure(attempt, stop.fault), file=attempt.source.path)
    return Report(Verdict.ACCEPTED, [f"Right on all {counted(passed, noun)}."])


def report_of(fault: Fault) -> Report:
    """For a failure that no trial is to blame for."""
    return Report(fault.verdict, [fault.message], place=fault.place)


def _load_failure(attempt: Attempt, fault: Fault) -> Report:
    timed_out = fault.verdict is Verdict.TIME_LIMIT
    if not (timed_out and attempt.child.status.loading):
        return report_of(fault)
    attempt.child.announce("Looking into a failure")
    line = own_calls.line_where_loading_stops(attempt)
    cause = f"The time ran out in the statement on line {line}."
    if line in own_calls.lines_with_own_calls(attempt.source.text):
        cause += f" {_OWN_CALL}"
    place = Place(line, attempt.source.line(line))
    return Report(fault.verdict, [fault.message, cause], place=place)


def _time_limit(
    attempt: Attempt, found: Mistake, stage: Stage[Any], passed_before: int
) -> Report:
    """No run can tell slow from endless, so the report does not try to."""
    task = attempt.task
    if stage.is_hard:  # A smaller one would take as long to confirm.
        report = _report(attempt, replace(found, after=()))
        report = replace(report, hint=len(task.hints))
    else:
        report = _failure(attempt, found, stage)

    reasons = [*report.reasons]
    if passed := passed_before + len(found.after):
        reasons.append(f"Before that it got {counted(passed, task.noun)} right.")
    reasons += [
        "It may be slow, or may never end.",
        task.cure_for_slowness if passed else "",
        "To give it longer, use --time-limit.",
    ]
    return replace(report, reasons=[reason for reason in reasons if reason])


def _failure(attempt: Attempt, found: Mistake, stage: Stage[Any]) -> Report:
    steady = pin_down(attempt, found)
    report = _report(attempt, steady or found, is_steady=bool(steady))
    # When an answer depends on other trials, or on chance, more runs prove nothing.
    if not steady or steady.after or steady.runaway:
        return report
    if line := own_calls.own_call_to_blame(attempt, steady.trial):
        cause = (
            f"This {attempt.task.noun} passes if the file ends before line {line}, "
            f"where it calls its own code. {_KEEPS_STATE}"
        )
        return replace(report, reasons=[cause, *report.reasons])
    with suppress(Stopped, TimeIsUp), attempt.child.allowing(_SECONDS_TO_INVESTIGATE):
        return _investigated(attempt, report, steady.trial, stage)
    return report


def _report(attempt: Attempt, mistake: Mistake, is_steady: bool = True) -> Report:
    task, story = attempt.task, story_of(attempt, mistake) if is_steady else Story()
    evidence = _evidence(task, mistake)
    reasons = [
        _when_it_fails(mistake, is_steady, task.noun),
        _NEVER_READ if story.ignores_the_board else "",
        evidence.reason,
        task.advice_on(story),
        *attempt.child.status.warnings(),
    ]
    return Report(
        mistake.verdict,
        [reason for reason in reasons if reason],
        evidence,
        after=tuple(mistake.after if is_steady else ()),
        place=mistake.outcome.place if isinstance(mistake.outcome, Fault) else None,
        story=story,
        file=attempt.source.path,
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
    return f"This {noun} passes alone and fails after others ({others}). {_KEEPS_STATE}"


def _investigated(
    attempt: Attempt, report: Report, trial: object, stage: Stage[Any]
) -> Report:
    def probe(trials: Sequence[Any]) -> Evidence | None:
        mistake = attempt.first_mistake(trials)
        if mistake and mistake.timed_out:
            raise TimeIsUp
        return _evidence(attempt.task, mistake) if mistake else None

    return attempt.task.investigate(report, trial, stage.trials, probe)
