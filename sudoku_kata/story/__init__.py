"""The story of a failure. Its events are chosen as facts, and worded last.

The rules in `validators`, `solvers` and `endless` each choose the events that show one
kind of slip, with the help of `causes`. What they choose are `picks`, and a pick may
make one of the `claims`. `steps` puts the picks in order, and `words` words them.
"""

from dataclasses import dataclass, field
from enum import Enum, auto

from sudoku_kata.story.claims import Claim


@dataclass(frozen=True)
class Step:
    line: int
    text: str
    label: str  # the cell or the move that it was about, if that is sure
    code: str  # the whole line
    rank: int = field(compare=False)
    is_as_written: bool = field(compare=False)  # The text has all that the code has.
    claim: Claim | None = field(compare=False)


class Untold(Enum):
    """Why a failure has no story."""

    TOO_LONG = auto()
    UNLIKE = auto()  # The watched run did not end as the plain one did.
    OUR_FAULT = auto()


@dataclass(frozen=True)
class Story:
    steps: list[Step] = field(default_factory=list)
    returned_at: int | None = None
    ignores_the_board: bool = False  # It has loops, yet read none of the cells.
    untold: Untold | None = None
    error: str = ""  # of our own

    def claims(self, kind: type[Claim]) -> bool:
        return any(isinstance(step.claim, kind) for step in self.steps)
