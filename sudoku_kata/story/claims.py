"""All that a story can say of a step, beyond quoting it with its values.

Each docstring is the condition on the run under which the claim is true. A rule may
guess which step to show, but it makes a claim only where the run establishes that
condition. `words` has the sentences. `test_claims.py` checks each claim against a
plain run, with what steps say of loops and returns, and `test_story_values.py` checks
the values.
"""

from dataclasses import dataclass

from sudoku_kata.board import Cell, Unit
from sudoku_kata.recording.events import KeyedName


class Claim:
    pass


# Of any attempt


@dataclass(frozen=True)
class SameObject(Claim):
    """The container that was stored into is the one that a later test looked in."""

    place: KeyedName
    other: KeyedName


class ChangedTheBoard(Claim):
    """The board differed before and after this very code."""


class NeverRan(Claim):
    """No part of the code ran in this run."""


@dataclass(frozen=True)
class LeftALoop(Claim):
    """The jump or the return was made in a turn of the loop on that line."""

    line: int


@dataclass(frozen=True)
class RanFor(Claim):
    """The loop went this way when the variables had each of these sets of values."""

    names: tuple[str, ...]
    values: tuple[tuple[object, ...], ...]


# Of a run that does not end


class SameArguments(Claim):
    """A call of this function with equal arguments was still running."""


class NotReached(Claim):
    """No part of the code ran in the turns that were watched."""


class Unmoved(Claim):
    """The variables that are shown had these values at the last recorded turns."""


class Searching(Claim):
    """The function was called while it ran, and it returned or wrote on the board."""


class Descending(Claim):
    """The function was called while it ran, and no watched call of it returned."""


# Of a validator


@dataclass(frozen=True)
class NeverSaw(Claim):
    """The statement read other cells but not these, whose digits did not sway it."""

    cells: list[Cell]
    called_from: int | None  # the line, if that holds only for the calls made there


class GaveTrue(Claim):
    """The statement's value was True."""


# Of a solver


class Solved(Claim):
    """After the write, the board was the solution."""


class Undid(Claim):
    """Before the write the board was the solution, and after it no longer."""


@dataclass(frozen=True)
class Clashes(Claim):
    """The write changed one cell, to the digit that this peer of it held."""

    rival: Cell


@dataclass(frozen=True)
class DidNotRead(Claim):
    """The call read the board, but nothing in it read this cell."""

    cell: Cell


@dataclass(frozen=True)
class ReadOfTheUnit(Claim):
    """In one check of a blank or a digit, the code read just these of the unit."""

    unit: Unit
    cells: list[Cell]


@dataclass(frozen=True)
class ForACell(Claim):
    """That is the only cell that the store's turn had read or written."""

    cell: Cell


@dataclass(frozen=True)
class NoPeer(Claim):
    """The step read the cell, which shares no unit with the blank."""

    cell: Cell
    blank: Cell


@dataclass(frozen=True)
class ForNoPeer(Claim):
    """As ForACell, and that cell shares no unit with the blank."""

    cell: Cell
    blank: Cell


@dataclass(frozen=True)
class Refused(Claim):
    """The turn for the blank's right digit ended at this test, with no write."""

    digit: str
    blank: Cell


@dataclass(frozen=True)
class NeverTried(Claim):
    """The loop over the blank's digits took no turn for its right one."""

    digit: str
    blank: Cell


@dataclass(frozen=True)
class DigitLeft(Claim):
    """The call wrote the digit, and it was still in the cell at this return."""

    digit: object
    cell: Cell


@dataclass(frozen=True)
class LeftChanged(Claim):
    """The place held one value as the call began, and another at this return."""

    place: KeyedName
    before: object
    after: object
    is_a_mask: bool


@dataclass(frozen=True)
class BlankLeft(Claim):
    """The cell was blank at this return."""

    cell: Cell


class NoForcedBlank(Claim):
    """The board that was left has blanks, and each has two candidates or more."""


class NotTheBoard(Claim):
    """The board was the same before and after this code, and all through the run."""
