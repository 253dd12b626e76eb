"""More runs of a mistake, watched, for its story and its prints."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sudoku_kata.judge.report import Evidence
from sudoku_kata.judge.runs import Attempt, Mistake
from sudoku_kata.judge.task import Task
from sudoku_kata.recording.events import Act, Run
from sudoku_kata.recording.recorder import Recorder, Window
from sudoku_kata.running.child import Stopped
from sudoku_kata.running.faults import DebuggerWanted, Fault
from sudoku_kata.running.worker import Worker
from sudoku_kata.story import Story, Untold
from sudoku_kata.story.endless.recursion_overflows import recursion_overflows
from sudoku_kata.story.steps import steps_of

_WHOLE_RUN = Window(0, 4.0)
_PART_OF_A_RUN = Window(0.3, 0.6)  # If a run does not end, its set-up is left out.
_START_OF_A_RUN = Window(0, 4.0, most_events=10_000)  # A recursion soon repeats itself.
_SECONDS_TO_TELL = 1.5


def story_of(attempt: Attempt, mistake: Mistake) -> Story:
    window = _window_for(mistake)
    job = attempt.child.run(
        attempt.source,
        _send_story,
        attempt.task,
        mistake,
        window,
        time_limit=window.end + _SECONDS_TO_TELL,
    )
    story: Story
    try:
        [story] = job
    except Stopped as stop:  # The attempt's own errors end a run, and not the job.
        why = Untold.TOO_LONG if stop.fault.runaway else Untold.OUR_FAULT
        story = Story(untold=why, error=stop.fault.message)
    return story


def _window_for(mistake: Mistake) -> Window:
    if mistake.timed_out:
        return _PART_OF_A_RUN
    return _START_OF_A_RUN if _raised(mistake.outcome, RecursionError) else _WHOLE_RUN


def _send_story(
    worker: Worker, task: Task[Any], mistake: Mistake, window: Window
) -> None:
    worker.send(_Replay(worker, task, mistake, window).story())


@dataclass
class _NoRow:
    """All that it has is a length. It cannot even be written out."""

    length: int

    def __len__(self) -> int:
        return self.length

    def __repr__(self) -> str:
        raise TypeError


@dataclass
class _Replay:
    """Runs in the child."""

    worker: Worker
    task: Task[Any]
    mistake: Mistake
    window: Window

    def story(self) -> Story:
        failure = self.mistake.outcome
        run, outcome = self._record(self.mistake.trial, keeps_prints=True)
        if run.is_whole and not _is_alike(outcome, failure):
            return Story(untold=Untold.UNLIKE)
        if run.is_whole and not run.events:  # No line of the file has run.
            return Story()
        if _raised(failure, DebuggerWanted):  # Its line says it all.
            return Story()
        if run.events and _raised(failure, RecursionError):
            return Story(steps_of(run, recursion_overflows(run)))
        if run.is_whole:
            picks = self.task.story(self.mistake.trial, failure, run, self)
            return Story(
                steps_of(run, picks),
                returned_at=_line_that_answered(run, failure),
                ignores_the_board=self._ignores_the_board(run),
            )
        if self.mistake.timed_out and (picks := self.task.story_of_a_long_run(run)):
            return Story(steps_of(run, picks))
        return Story(untold=Untold.TOO_LONG)

    def watch(self, trial: object) -> Run:
        run, _ = self._record(trial)
        return run

    def first_right(self, trials: Iterable[object]) -> int | None:
        self.worker.load(self.worker.source)
        deadline = self.worker.status.seconds + _SECONDS_TO_TELL
        for place, trial in enumerate(trials):
            if self.worker.status.seconds > deadline:
                break
            if self.worker.call(self.task.check, trial) is None:
                return place
        return None

    def _ignores_the_board(self, run: Run) -> bool:
        """Code in C may read a row unseen, so it also has to do without the rows."""
        has_reads = any(event.reads for event in run.events)
        if has_reads or not run.laps or not isinstance(run.last.result, bool):
            return False
        self.worker.load(self.worker.source)
        no_rows = [_NoRow(len(row)) for row in run.board]
        return self.worker.answer(no_rows) is run.last.result

    def _record(
        self, trial: object, keeps_prints: bool = False
    ) -> tuple[Run, Evidence | Fault | None]:
        recorder = Recorder(self.worker)
        for earlier in self.mistake.after:
            self.worker.call(self.task.check, earlier)
        if keeps_prints:
            self.worker.output.keep()
        return recorder.record(self.task.check, trial, self.window)


def _raised(failure: Evidence | Fault, error: type[BaseException]) -> bool:
    return isinstance(failure, Fault) and failure.error == error.__name__


def _line_that_answered(run: Run, failure: Evidence | Fault) -> int | None:
    has_an_answer = isinstance(failure, Evidence) and failure.got is not None
    return run.last.line if has_an_answer and run.last.act is Act.RETURN else None


def _is_alike(watched: object, plain: object) -> bool:
    """An error's wording may name our rows, and the stack may run out elsewhere."""
    if isinstance(watched, Fault) and isinstance(plain, Fault):
        lines = {fault.place and fault.place.line for fault in (watched, plain)}
        return watched.error == plain.error and (plain.runaway or len(lines) == 1)
    return watched == plain
