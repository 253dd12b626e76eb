"""More runs of a mistake, watched, for its story and its prints."""

from typing import Any

from sudoku_kata.judge.runs import Attempt, Mistake
from sudoku_kata.judge.task import Task
from sudoku_kata.running.child import Stopped
from sudoku_kata.running.faults import Fault
from sudoku_kata.running.worker import Worker
from sudoku_kata.story import Story, Untold
from sudoku_kata.story.loops import of_a_long_run, of_a_recursion
from sudoku_kata.story.words import told
from sudoku_kata.watching.events import Act, Run
from sudoku_kata.watching.recorder import Recorder

# The seconds that are watched. Of a run that does not end, the set-up is left out.
_WHOLE_RUN, _PART_OF_A_RUN = (0, 2.0), (0.3, 0.6)
_SECONDS_TO_TELL = 1.5


def story_of(attempt: Attempt, mistake: Mistake) -> Story:
    window = _PART_OF_A_RUN if mistake.timed_out else _WHOLE_RUN
    limit, job = window[1] + _SECONDS_TO_TELL, (_tell, attempt.task, mistake, window)
    story: Story
    try:
        [story] = attempt.child.run(attempt.source, *job, time_limit=limit)
    except Stopped as stop:  # The attempt's own errors end a run, and not the job.
        why = Untold.TOO_LONG if stop.fault.runaway else Untold.OUR_FAULT
        story = Story(untold=why, error=stop.fault.message)
    return story


def _tell(
    worker: Worker, task: Task[Any], mistake: Mistake, window: tuple[float, float]
) -> None:
    def watch(trial: object, keep_prints: bool = False) -> Run:
        recorder = Recorder(worker)
        for earlier in mistake.after:
            worker.call(task.check, earlier)
        if keep_prints:
            worker.output.keep()
        return recorder.record(task.check, trial, *window)

    run = watch(mistake.trial, keep_prints=True)
    if run.is_whole and not (run.events and _is_alike(run.outcome, mistake.outcome)):
        worker.send(Story(untold=Untold.UNLIKE))
    elif (
        run.events and getattr(mistake.outcome, "error", "") == RecursionError.__name__
    ):
        worker.send(Story(told(run, of_a_recursion(run))))
    elif run.is_whole:
        steps, last = told(run, task.story(mistake.trial, run, watch)), run.events[-1]
        has_answered = (
            last.act is Act.RETURN and getattr(run.outcome, "got", None) is not None
        )
        worker.send(Story(steps, returned_at=last.line if has_answered else None))
    elif picks := mistake.timed_out and of_a_long_run(run):
        worker.send(Story(told(run, picks), frozenset(pick.point for pick in picks)))
    else:
        worker.send(Story(untold=Untold.TOO_LONG))


def _is_alike(watched: object, plain: object) -> bool:
    """An error's wording may name our rows, and the stack may run out elsewhere."""
    if isinstance(watched, Fault) and isinstance(plain, Fault):
        lines = {fault.place and fault.place.line for fault in (watched, plain)}
        return watched.error == plain.error and (plain.runaway or len(lines) == 1)
    return watched == plain
