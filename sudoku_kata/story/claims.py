"""All that a story can say of a step beyond quoting it. `words` has the sentences."""

from dataclasses import dataclass

from sudoku_kata.board import Cell, Unit
from sudoku_kata.watching.events import Place


class Claim:
    pass


@dataclass(frozen=True)
class SameObject(Claim):
    place: Place
    other: Place


class SameArguments(Claim):
    pass


class ChangedTheBoard(Claim):
    pass


@dataclass(frozen=True)
class NeverSaw(Claim):
    cells: list[Cell]


class NeverRan(Claim):
    pass


class NotReached(Claim):
    pass


@dataclass(frozen=True)
class LeftALoop(Claim):
    line: int


class GaveTrue(Claim):
    pass


class Unmoved(Claim):
    pass


class Stuck(Claim):
    pass


class Searching(Claim):
    pass


class Descending(Claim):
    pass


class Solved(Claim):
    pass


class Undid(Claim):
    pass


@dataclass(frozen=True)
class Clashes(Claim):
    rival: Cell


@dataclass(frozen=True)
class Unchecked(Claim):
    rival: Cell


@dataclass(frozen=True)
class ReadOfTheUnit(Claim):
    unit: Unit
    cells: list[Cell]


@dataclass(frozen=True)
class ForACell(Claim):
    cell: Cell


@dataclass(frozen=True)
class NoPeer(Claim):
    cell: Cell
    blank: Cell


@dataclass(frozen=True)
class Refused(Claim):
    digit: str
    blank: Cell


@dataclass(frozen=True)
class NeverTried(Claim):
    digit: str
    blank: Cell


@dataclass(frozen=True)
class NotUndone(Claim):
    digit: str
    cell: Cell


@dataclass(frozen=True)
class GuessLeft(Claim):
    digit: object
    cell: Cell


@dataclass(frozen=True)
class BlankLeft(Claim):
    cell: Cell


class NotTheBoard(Claim):
    pass
