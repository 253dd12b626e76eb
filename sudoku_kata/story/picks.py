"""An event that a story has chosen, and what it has to point out."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import NamedTuple

from sudoku_kata.board import Cell
from sudoku_kata.recording.events import Event
from sudoku_kata.story.claims import Claim


class Rank(IntEnum):
    """Where the screen is too short, the lowest give way first."""

    BACKGROUND = auto()
    USEFUL = auto()
    TELLING = auto()
    DECISIVE = auto()
    ESSENTIAL = auto()


class NumberedMove(NamedTuple):
    method: str
    number: int


@dataclass(frozen=True)
class Pick:
    """A chosen event. The pick of a TURN stands for all the turns of its lap."""

    event: Event
    rank: Rank = Rank.DECISIVE
    claim: Claim | None = None
    label: Cell | NumberedMove | None = None  # what it was about, if that is sure


def picked(events: Iterable[Event], rank: Rank = Rank.DECISIVE) -> list[Pick]:
    return [Pick(event, rank) for event in events]


def claiming(event: Event, claim: Claim) -> Pick:
    return Pick(event, Rank.DECISIVE, claim)


def at_best(rank: Rank, picks: Iterable[Pick]) -> list[Pick]:
    """The same picks, but none ranks above this."""
    return [replace(pick, rank=min(pick.rank, rank)) for pick in picks]
