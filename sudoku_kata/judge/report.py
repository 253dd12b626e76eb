"""What the judge has to say about an attempt."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from sudoku_kata.board import Cell, Grid
from sudoku_kata.running.faults import Place, Verdict
from sudoku_kata.running.reprs import bool_or_repr
from sudoku_kata.story import Story
from sudoku_kata.wording import not_a_bool

Code = Sequence[tuple[str, bool | None]]  # statements, and what each should return


@dataclass(frozen=True)
class Evidence:
    """What an attempt was given, what it made of that, and why that is wrong."""

    board: Grid | None = None
    marked: Collection[Cell] = ()
    expected: object = None
    got: object = None  # None if it did not return, and "None" if it returned that
    reason: str = ""
    code: Code = ()  # for what cannot be drawn

    def answered(self, answer: object, why_it_is_wrong: str) -> Self:
        is_bool = isinstance(answer, bool)
        reason = why_it_is_wrong if is_bool else not_a_bool(answer)
        return replace(self, got=bool_or_repr(answer), reason=reason)


@dataclass(frozen=True)
class Review:
    """A figure is None if it could not be measured."""

    remarks: list[str]
    visits_per_cell: float | None = None
    stops_early: bool | None = None
    time_ratio: float | None = None
    findings: list[str] = field(default_factory=list)  # those figures, in words
    table: Sequence[Sequence[str]] = ()  # more of them, under a row of headings
    warnings: list[str] = field(default_factory=list)
    read_next: str = ""


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    reasons: list[str]
    evidence: Evidence | None = None  # None if no input is to blame
    after: tuple[Any, ...] = ()  # trials that must run first for this one to fail
    place: Place | None = None  # where it raised
    story: Story = field(default_factory=Story)
    printed: list[str] = field(default_factory=list)
    file: str = ""  # the attempt's path, if a line of it is named
    hint: int = 1  # the first to offer
    review: Review | None = None

    @property
    def accepted(self) -> bool:
        return self.verdict is Verdict.ACCEPTED

    @property
    def message(self) -> str:
        return "\n".join(self.reasons)
