"""What the conflicts that an attempt misses have in common.

Each idea is a blind spot: a kind of repeat that the attempt may not see. It is
exact if the attempt accepts just those invalid boards that have no other repeats.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations

from sudoku_kata.board import (
    BLANK,
    CELLS,
    DIGITS,
    UNITS,
    Board,
    Cell,
    Unit,
    digits_of,
    shared_units,
)
from sudoku_kata.wording import BOX_NAMES, cell_name, listed, unit_name

ENOUGH_TO_GENERALISE = 5  # Any one or two boards have something in common.


@dataclass(frozen=True)
class _Repeat:
    """Two equal digits in conflict."""

    board: Board
    cells: tuple[Cell, Cell]
    digit: str
    units: frozenset[Unit]

    def contents(self) -> Iterator[str]:
        """Each shared unit's cells, with the two in conflict shown as stars."""
        for unit in self.units:
            yield "".join(
                "*" if (r, c) in self.cells else self.board[r][c] for r, c in unit.cells
            )


@dataclass(frozen=True)
class _BlindSpot:
    words: str  # to follow "a conflict that"
    hides: Callable[[_Repeat], bool]


def describe_misses(missed: set[Board], invalid: set[Board]) -> str | None:
    repeats = {board: _repeats(board) for board in invalid}
    unseen = [repeat for board in missed for repeat in repeats[board]]
    suspects = [*_by_unit(unseen), *_by_digit(unseen), *_by_cell(unseen), *_BY_CONTENTS]
    suspects = [spot for spot in suspects if all(map(spot.hides, unseen))]

    caught = invalid - missed
    for spots in [*combinations(suspects, 1), *combinations(suspects, 2)]:
        if not any(
            all(spot.hides(repeat) for spot in spots for repeat in repeats[board])
            for board in caught
        ):
            words = " and ".join(spot.words for spot in spots)
            return f"It misses every conflict that {words}. It misses no other."

    kinds = {unit.kind for repeat in unseen for unit in repeat.units}
    digits = {repeat.digit for repeat in unseen}
    traits = [f"is only in a {kind}" for kind in kinds if len(kinds) == 1]
    traits += [f"repeats the digit {digit}" for digit in digits if len(digits) == 1]
    if traits and len(missed) >= ENOUGH_TO_GENERALISE:
        return f"Each conflict that it misses {listed(traits)}."
    return None


def _repeats(board: Board) -> list[_Repeat]:
    places: dict[str, list[Cell]] = {}
    for cell, digit in digits_of(board).items():
        places.setdefault(digit, []).append(cell)
    return [
        _Repeat(board, pair, digit, units)
        for digit, cells in places.items()
        for pair in combinations(cells, 2)
        if (units := shared_units(*pair))
    ]


def _by_unit(unseen: list[_Repeat]) -> Iterator[_BlindSpot]:
    units = {unit for repeat in unseen for unit in repeat.units}
    places = []
    for kind in ("row", "column", "box"):
        indexes = sorted(unit.index for unit in units if unit.kind == kind)
        if len(indexes) == 9:
            places.append(f"a {kind}")
        elif indexes and kind == "box":
            places.append(f"the {listed((BOX_NAMES[i] for i in indexes), 'or')} box")
        elif indexes:
            places.append(f"{kind} {listed(indexes, 'or')}")
    if len(units) < len(UNITS):
        words = f"is only in {' or '.join(places)}"
        yield _BlindSpot(words, lambda repeat: repeat.units <= units)


def _by_digit(unseen: list[_Repeat]) -> Iterator[_BlindSpot]:
    digits = {repeat.digit for repeat in unseen}
    if len(digits) < len(DIGITS):
        words = f"repeats the digit {listed(sorted(digits), 'or')}"
        yield _BlindSpot(words, lambda repeat: repeat.digit in digits)


def _by_cell(unseen: list[_Repeat]) -> Iterator[_BlindSpot]:
    pairs = {frozenset(repeat.cells) for repeat in unseen}
    unread = {
        cell
        for cell in CELLS
        if all({cell, c} in pairs for c in CELLS if c != cell and shared_units(cell, c))
    }
    if place := _region_name(unread):
        words = f"involves {place}"
        yield _BlindSpot(words, lambda repeat: not unread.isdisjoint(repeat.cells))
    checked = set(CELLS).difference(*pairs)
    if place := _region_name(checked):
        words = f"does not involve {place}"
        yield _BlindSpot(words, lambda repeat: checked.isdisjoint(repeat.cells))


def _region_name(cells: set[Cell]) -> str | None:
    """A short name for exactly these cells, if they have one."""
    names, left = [], set(cells)
    for unit in UNITS:
        if cells.issuperset(unit.cells) and not left.isdisjoint(unit.cells):
            names.append(unit_name(unit.kind, unit.index))
            left.difference_update(unit.cells)
    names += map(cell_name, sorted(left))
    return listed(names, "or") if 0 < len(names) <= 3 else None


def _is_in_full_units(repeat: _Repeat) -> bool:
    return all(BLANK not in contents for contents in repeat.contents())


def _is_in_sums_of_45(repeat: _Repeat) -> bool:
    return _is_in_full_units(repeat) and all(
        sum(map(int, contents.replace("*", repeat.digit))) == 45
        for contents in repeat.contents()
    )


def _has_a_digit_between(repeat: _Repeat) -> bool:
    return all(
        contents.split("*")[1].strip(BLANK + repeat.digit)
        for contents in repeat.contents()
    )


_BY_CONTENTS = [
    _BlindSpot("breaks only one unit", lambda repeat: len(repeat.units) == 1),
    _BlindSpot(
        "is on a finished grid", lambda repeat: BLANK not in "".join(repeat.board)
    ),
    _BlindSpot("lies in a full unit", _is_in_full_units),
    _BlindSpot("lies in a full unit whose digits sum to 45", _is_in_sums_of_45),
    _BlindSpot("has another digit between its two cells", _has_a_digit_between),
]
