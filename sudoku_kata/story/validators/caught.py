"""Two-digit boards near a missed conflict. Those that it catches show its checks."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from sudoku_kata.board import Cell, Digits
from sudoku_kata.recording.events import Act, Run

Pair = tuple[Cell, Cell]

_NEAREST_CELLS = 81
_MOST_PAIRS = 250  # A 9 x 9 board has no more of one kind.


@dataclass(frozen=True)
class Boards:
    """Ways to run the attempt on a board that holds just some digits."""

    box_side: int
    watch: Callable[[Digits], Run]
    first_right: Callable[[list[Digits]], int | None]  # plain runs, which are quick


@dataclass(frozen=True)
class Caught:
    """A run that answered False, rightly, for a conflict of these cells."""

    run: Run
    cells: Pair


def caught_of_other_kinds(missed: Pair, digit: str, boards: Boards) -> list[Caught]:
    """One is tried for each kind of unit that the missed cells do not share."""
    side = boards.box_side
    anchor = 0, side
    twins = {"row": (0, 1), "column": (side + 1, side), "box": (1, side + 1)}
    shared = _kinds_shared(missed, side)
    pairs = [(anchor, twins[kind]) for kind in twins if kind not in shared]
    caught = (_watched(dict.fromkeys(pair, digit), boards) for pair in pairs)
    return list(filter(None, caught))


def caught_of_the_same_kind(missed: Pair, digit: str, boards: Boards) -> Caught | None:
    """The nearest, if there is one. The same cells with another digit are nearest."""
    another_digit = "2" if digit == "1" else "1"
    nearby = [dict.fromkeys(missed, another_digit)]
    nearby += [
        dict.fromkeys(pair, digit) for pair in _pairs_like(missed, boards.box_side)
    ]
    found = boards.first_right(nearby)
    return None if found is None else _watched(nearby[found], boards)


def _watched(digits: Digits, boards: Boards) -> Caught | None:
    run = boards.watch(digits)
    first, second = digits
    is_caught = run.is_whole and run.last.act is Act.RETURN and run.last.result is False
    return Caught(run, (first, second)) if is_caught else None


def _pairs_like(missed: Pair, side: int) -> list[Pair]:
    """The pairs that share the same kinds of unit, the nearest first."""
    kinds = _kinds_shared(missed, side)
    pairs = product(_cells_near(missed[0], side), _cells_near(missed[1], side))
    alike = [p for p in pairs if p[0] < p[1] and _kinds_shared(p, side) == kinds]
    alike.sort(key=lambda pair: sum(map(_distance, pair, missed)))
    return alike[:_MOST_PAIRS]


def _cells_near(cell: Cell, side: int) -> list[Cell]:
    lines = range(side * side)
    cells = [(r, c) for r in lines for c in lines]
    return sorted(cells, key=lambda other: _distance(cell, other))[:_NEAREST_CELLS]


def _distance(cell: Cell, other: Cell) -> int:
    return abs(cell[0] - other[0]) + abs(cell[1] - other[1])


def _kinds_shared(pair: Pair, side: int) -> list[str]:
    (r, c), (y, x) = pair
    in_one_box = r // side == y // side and c // side == x // side
    is_shared = {"row": r == y, "column": c == x, "box": in_one_box}
    return [kind for kind in is_shared if is_shared[kind]]
