"""The story of a failure. Its events are chosen as facts, and worded last.

`conflicts`, `search` and `loops` choose, with the help of `causes`. What they choose
are `picks`, which `words` turns into steps with the help of `quoting`.
"""

from dataclasses import dataclass, field
from enum import Enum

from sudoku_kata.story.picks import Point


@dataclass(frozen=True)
class Step:
    line: int
    text: str
    label: str  # the cell or the move that it was about, if that is sure
    code: str  # the whole line
    rank: int = field(compare=False)


class Untold(Enum):
    """Why a failure has no story."""

    TOO_LONG = "the run is too long to follow"
    UNLIKE = "it acted otherwise while it was followed"
    OUR_FAULT = "the verdict stands, but this tool failed to follow the run ({error})"


@dataclass(frozen=True)
class Story:
    steps: list[Step] = field(default_factory=list)
    points: frozenset[Point] = frozenset()  # that it makes
    returned_at: int | None = None
    untold: Untold | None = None
    error: str = ""  # of our own
