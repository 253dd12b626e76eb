"""An event that a story has chosen, and what it has to point out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, IntEnum
from typing import Any

from sudoku_kata.watching.events import Event


class Rank(IntEnum):
    """Where the screen is too short, the highest give way."""

    DECISIVE = 0
    TELLING = 1
    USEFUL = 2
    BACKGROUND = 3


class Point(Enum):
    """Each ends a step, once it is filled in from the pick's facts."""

    NONE = ""
    SAME_OBJECT = ", and {place} is the same object as {other}"
    SAME_ARGUMENTS = " again, with the same arguments"
    CHANGED_THE_BOARD = ", which changed the board before it answered"
    NEVER_SAW = " never saw {cells}"
    NEVER_RAN = " never ran"
    NOT_REACHED = " is not reached"
    LEFT_A_LOOP = ", inside the loop on line {line}"
    GAVE_TRUE = " gave True"
    UNMOVED = " at every turn"
    STUCK = ", and each turn is the same"
    SEARCHING = " is still searching: it goes on calling itself"
    DESCENDING = " goes on calling itself, and no call was seen to return"
    SOLVED = ", which solved the puzzle"
    UNDID = ", which undid the solution"
    CLASHES = ", which clashes with {cell}"
    UNCHECKED = ", which clashes with {cell}. The check never read that cell"
    READ_OF_THE_UNIT = ". Of {unit}, this code read {cells}"
    FOR_A_CELL = ", for {cell}"
    NO_PEER = ", but {cell} is no peer of {blank}"
    REFUSED = ", so {digit} was refused for {blank}, where it belongs"
    NEVER_TRIED = ", but never {digit}, which belongs in {blank}"
    NOT_UNDONE = ", which stayed when {cell} lost its {digit}"
    GUESS_LEFT = ", and left its guess {digit} in {cell}"
    BLANK_LEFT = ", while {cell} was still blank"
    NOT_THE_BOARD = ", which did not change the board that it was given"


@dataclass(frozen=True)
class Pick:
    """That of a TURN stands for all the turns that its loop took then."""

    event: Event
    rank: Rank = Rank.DECISIVE
    point: Point = Point.NONE
    facts: Mapping[str, Any] = field(default_factory=dict)
    label: Any = None  # the cell, or the move and its number, if that is sure


def picked(events: Iterable[Event], rank: Rank = Rank.DECISIVE) -> list[Pick]:
    return [Pick(event, rank) for event in events]


def noted(event: Event, point: Point, **facts: Any) -> Pick:
    return Pick(event, Rank.DECISIVE, point, facts)
