"""What the judge needs to know about a question."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from sudoku_kata import catalog
from sudoku_kata.board import Grid
from sudoku_kata.judge.report import Evidence, Report, Review
from sudoku_kata.recording.events import Run
from sudoku_kata.running.child import Child
from sudoku_kata.running.faults import Fault
from sudoku_kata.running.loading import Interface, Source
from sudoku_kata.story import Story
from sudoku_kata.story.endless import of_a_long_run
from sudoku_kata.story.picks import Pick

Trial = TypeVar("Trial")  # one input, with whatever it takes to check the answer
_Given = TypeVar("_Given", contravariant=True)

# Runs trials on a fresh load, up to the first mistake. None if there is none.
Probe = Callable[[Sequence[Trial]], Evidence | None]


class Replayer(Protocol[_Given]):
    """Runs more trials for a story."""

    def watch(self, trial: _Given) -> Run:
        """On a fresh load."""

    def first_right(self, trials: Iterable[_Given]) -> int | None:
        """The place of the first that it gets right, in plain runs."""


@dataclass(frozen=True)
class Stage(Generic[Trial]):
    """Trials that run in turn, on one load of the file."""

    trials: Sequence[Trial]
    is_hard: bool = False  # A right answer may be slow on these, so each gets longer.


@dataclass(frozen=True)
class Contest:
    """What `compare` needs to know about a question that has several answers."""

    solutions: dict[str, Path]
    reference: str
    timed: Mapping[str, Sequence[Grid]]  # boards, by kind
    ranked_by: Sequence[str]  # kinds. A later one only breaks a tie.
    counted: Mapping[str, Sequence[Grid]]  # for their lines
    weighed: Sequence[Grid]  # for memory
    visited: Grid | None = None  # for visits, if they are counted
    shows_memory_and_complexity: bool = False
    budget: float | None = None  # seconds for a board, if answers may be slow on some
    unit: tuple[str, int] = "Microseconds", 1
    rounds: int = 25
    noise: float = 0.05  # Two copies of one file may differ in time by this share.


class Task(ABC, Generic[Trial]):
    name: str  # as --task and prompts.toml have it
    file: str  # what `start` calls an attempt. The Makefile names it in the same way.
    question: str  # in a few words
    interface: Interface
    noun = "board"  # what a report calls one trial
    cure_for_slowness = ""  # a sentence, for an attempt that may be right but slow
    more_evidence: tuple[str, ...] = ()  # what its kind of Evidence adds to the JSON

    def __init__(self) -> None:
        prompts = catalog.load_prompts()[self.name]
        self.stub: str = prompts["stub"]
        self.hints: list[str] = prompts["hints"]

    @property
    def flag(self) -> list[str]:
        """What a command needs, to be about this task."""
        return ["--task", self.name]

    @abstractmethod
    def stages(self) -> Iterator[Stage[Trial]]:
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
        """Of an accepted attempt."""

    @abstractmethod
    def story(
        self,
        trial: Trial,
        failure: Evidence | Fault,
        run: Run,
        replayer: Replayer[Trial],
    ) -> list[Pick]:
        """The events that explain a failure. It runs in the child."""

    def story_of_a_long_run(self, run: Run) -> list[Pick]:
        """The same, from a part of a run that ran out of time."""
        return of_a_long_run(run)

    def advice_on(self, story: Story) -> str:
        """A sentence for the report, if this kind of failure calls for one."""
        return ""

    def contest(self) -> Contest | None:
        """None if the question has only one answer."""
        return None

    def investigate(
        self, report: Report, trial: Trial, stage: Sequence[Trial], probe: Probe[Trial]
    ) -> Report:
        """Add what other trials show about a failure that happens every time."""
        return report
