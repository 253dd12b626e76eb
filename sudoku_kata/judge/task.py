"""What the judge needs to know about a question."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from sudoku_kata.board import Grid
from sudoku_kata.judge.report import Evidence, Report, Review, Step
from sudoku_kata.running.child import Child
from sudoku_kata.running.events import Event, EventRecorder
from sudoku_kata.running.loading import Interface, Source

Trial = TypeVar("Trial")  # one input, with whatever it takes to check the answer

# Runs one trial on a fresh load. None if the attempt is right on it.
Probe = Callable[[Trial], Evidence | None]


# Runs one trial on a fresh load, watched.
Watch = Callable[[Trial], list[Event]]


class HardStage(list[Trial]):
    """Trials that share one time limit, and where running out of it is no failure."""


@dataclass(frozen=True)
class Contest:
    """What `compare` needs to know about a question that has several answers."""

    solutions: dict[str, Path]
    reference: str
    boards: Mapping[str, Sequence[Grid]]  # by kind
    counted: tuple[str, ...]  # the kinds whose lines are counted. The last one ranks.
    budget: float = 0  # seconds for all of a kind, if some answers are too slow for it


class Task(ABC, Generic[Trial]):
    name: str | None  # as --task has it
    question: str  # in a few words
    stub: str
    hints: tuple[str, str, str]
    interface: Interface
    noun = "board"  # what a report calls one trial
    advice_on_searching = ""  # for code that runs out of time in a recursion
    more_evidence: tuple[str, ...] = ()  # what its kind of Evidence adds to the JSON

    @abstractmethod
    def stages(self) -> Iterator[list[Trial]]:
        """The trials, small ones first. A stage is built only if it is reached."""

    @abstractmethod
    def check(self, new: Callable[[], Any], trial: Trial) -> Evidence | None:
        """Runs in the child, with the attempt's class. None if it is right."""

    @abstractmethod
    def evidence(self, trial: Trial) -> Evidence:
        """The trial as a report shows it, before there is any answer."""

    @abstractmethod
    def parts(self, trial: Trial) -> list[Any]:
        """What shrinking may take away."""

    @abstractmethod
    def keeping(self, trial: Trial, parts: list[Any]) -> Trial:
        """The smaller trial that has only these parts."""

    @abstractmethod
    def review(self, child: Child, source: Source) -> Review:
        """What there is to say about an accepted attempt."""

    @abstractmethod
    def story(
        self,
        trial: Trial,
        wrong: Evidence | None,
        run: EventRecorder,
        watch: Watch[Trial],
    ) -> list[Step]:
        """Runs in the child, after a watched run. `wrong` is None if that raised."""

    def contest(self) -> Contest | None:
        """None if the question has only one answer."""
        return None

    def investigate(self, report: Report, probe: Probe[Trial]) -> Report:
        """Add what other trials show about a failure that happens every time."""
        return report
