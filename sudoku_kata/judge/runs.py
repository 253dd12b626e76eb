"""Running an attempt on boards, and noting its mistakes."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from sudoku_kata.board import Board, to_lists
from sudoku_kata.progress import Progress
from sudoku_kata.running.child import Child, Stopped
from sudoku_kata.running.faults import Fault, Verdict
from sudoku_kata.running.worker import Outcome, Worker
from sudoku_kata.samples import Labelled

Stages = dict[str, Iterable[Labelled]]  # boards, under the name that progress shows

# After one mistake the verdict is known. More runs only help to find a pattern.
_SECONDS_AFTER_A_MISTAKE = 6.0


@dataclass(frozen=True)
class Mistake:
    boards: Sequence[Labelled]  # all that were to be run on this load of the file
    position: int
    outcome: Outcome
    printed: list[str]

    @property
    def board(self) -> Board:
        return self.boards[self.position][0]

    @property
    def expected(self) -> bool:
        return self.boards[self.position][1]

    @property
    def runaway(self) -> bool:
        return isinstance(self.outcome, Fault) and self.outcome.runaway

    @property
    def verdict(self) -> Verdict:
        if isinstance(self.outcome, Fault):
            return self.outcome.verdict
        return Verdict.WRONG_ANSWER


@dataclass(frozen=True)
class Survey:
    """The boards of every stage that ran to its end, and the mistakes made."""

    boards: list[Labelled] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)
    unfinished: list[Mistake] = field(default_factory=list)  # in a stage cut short


class _OutOfPatience(Exception):
    pass


def survey(child: Child, stages: Stages, progress: Progress) -> Survey:
    """Run the stages in turn, going on after a mistake for as long as that is cheap."""
    result = Survey()
    deadline = float("inf")

    def on_wait() -> None:
        progress(name, child.status.calls, len(boards))
        if time.monotonic() > deadline:
            raise _OutOfPatience

    # Later stages are generated while the child works on earlier ones.
    with ThreadPoolExecutor(max_workers=1) as generator:
        pending = {key: generator.submit(list, stages[key]) for key in stages}
        for name in stages:
            boards, found = pending[name].result(), []
            try:
                for mistake in mistakes_on(child, boards, on_wait):
                    deadline = min(
                        deadline, time.monotonic() + _SECONDS_AFTER_A_MISTAKE
                    )
                    found.append(mistake)
            except _OutOfPatience:
                # How far it got depends on the clock, which must not sway the report.
                result.unfinished.extend([] if result.mistakes else found[:1])
                break
            if found and found[-1].runaway:
                result.unfinished.extend(found)
                break
            result.boards.extend(boards)
            result.mistakes.extend(found)
    return result


def mistakes_on(
    child: Child, boards: Sequence[Labelled], on_wait: Callable[[], None] = lambda: None
) -> Iterator[Mistake]:
    """Raises Stopped if the file does not load. A runaway ends the run."""
    try:
        for position, outcome, printed in child.run(_answer, boards, on_wait=on_wait):
            yield Mistake(boards, position, outcome, printed)
    except Stopped as stop:
        status = child.status
        if not status.calls:
            raise
        yield Mistake(boards, status.calls - 1, stop.fault, status.last_printed())


def _answer(worker: Worker, boards: Sequence[Labelled]) -> None:
    for position, (board, expected) in enumerate(boards):
        outcome = worker.call(to_lists(board))
        if outcome is not expected:
            worker.send((position, outcome, worker.status.last_printed()))
            if isinstance(outcome, Fault) and outcome.runaway:
                return
