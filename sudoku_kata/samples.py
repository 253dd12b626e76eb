"""The boards that files are run on: the same ones every time."""

from collections.abc import Iterator
from itertools import combinations, cycle
from random import Random

from sudoku_kata.board import (
    CELLS,
    DIGITS,
    EMPTY,
    PEERS,
    UNITS,
    UNITS_OF,
    Board,
    Unit,
    digits_of,
    from_digits,
    is_valid,
)
from sudoku_kata.catalog import load_cases

Labelled = tuple[Board, bool]  # a board, and whether it is valid

CELL_PAIRS = list(combinations(CELLS, 2))
PUZZLE_CLUES = 30

_GRID = (
    "534678912",
    "672195348",
    "198342567",
    "859761423",
    "426853791",
    "713924856",
    "961537284",
    "287419635",
    "345286179",
)


def line_order(rng: Random, box: int) -> list[int]:
    """The rows, or the columns, shuffled so that each box stays whole."""
    bands = rng.sample(range(0, box * box, box), box)
    return [band + line for band in bands for line in rng.sample(range(box), box)]


def finished_grid(rng: Random) -> Board:
    """One known grid, shuffled in ways that keep it valid."""
    relabel = dict(zip(DIGITS, rng.sample(DIGITS, 9), strict=True))
    rows, columns = line_order(rng, 3), line_order(rng, 3)
    return tuple("".join([relabel[_GRID[r][c]] for c in columns]) for r in rows)


def puzzle(rng: Random, clues: int = PUZZLE_CLUES) -> Board:
    """Some of a finished grid's digits, so it is valid and solvable."""
    grid = finished_grid(rng)
    return from_digits({(r, c): grid[r][c] for r, c in rng.sample(CELLS, clues)})


def spoiled(rng: Random, board: Board) -> Board:
    """The board with one of its digits copied to another cell of the same unit."""
    digits = digits_of(board)
    original = rng.choice(list(digits))
    unit = rng.choice([unit for unit in UNITS if unit in UNITS_OF[original]])
    copy = rng.choice([cell for cell in unit.cells if cell != original])
    return from_digits(digits | {copy: digits[original]})


def benchmark_boards(count: int = 30) -> dict[str, list[Board]]:
    """That many boards of each kind that the comparison times."""
    rng = Random(36)
    return {
        "empty": [EMPTY] * count,
        "puzzle": [puzzle(rng) for _ in range(count)],
        "full": [finished_grid(rng) for _ in range(count)],
        "invalid": [spoiled(rng, puzzle(rng)) for _ in range(count)],
    }


def named_boards() -> list[Labelled]:
    """Labelled by the reference answer, so that a slip in a new case fails nobody."""
    return [(case.board, is_valid(case.board)) for case in load_cases()]


def one_digit_boards() -> Iterator[Labelled]:
    for cell, digit in zip(CELLS, cycle(DIGITS)):
        yield from_digits({cell: digit}), True


def two_digit_boards() -> Iterator[Labelled]:
    """All 29,160 boards of two equal digits.

    They come in nine rounds. Each has every pair of cells, and takes the digits
    in turn, so that the first round alone is a fair sample.
    """
    apart = [second not in PEERS[first] for first, second in CELL_PAIRS]
    for shift in range(9):
        for number, (first, second) in enumerate(CELL_PAIRS):
            digit = DIGITS[(number + shift) % 9]
            yield from_digits({first: digit, second: digit}), apart[number]


def denser_boards() -> Iterator[Labelled]:
    """Boards for the faults that two digits cannot show, from sparse to finished."""
    rng = Random(37)
    boards = [board for unit in UNITS for board in _one_unit_boards(rng, unit)]
    for clues in range(3, 82):
        for valid in (puzzle(rng, clues), _scattered(rng, clues)):
            boards += [valid, spoiled(rng, valid), spoiled(rng, valid)]
    for unit in UNITS:
        grid = finished_grid(rng)
        boards += [grid, spoiled(rng, grid), _swapped(rng, grid, unit)]
        boards.append(tuple(rng.sample(grid, 9)))  # breaks boxes and nothing else
    for board in boards:
        yield board, is_valid(board)


def _one_unit_boards(rng: Random, unit: Unit) -> Iterator[Board]:
    """The unit alone: clean, then with a repeat that breaks no other unit."""
    lone_pairs = [
        (first, second)
        for first, second in combinations(unit.cells, 2)
        if UNITS_OF[first] & UNITS_OF[second] == {unit}
    ]
    for size in range(3, 10):
        pair = rng.choice(lone_pairs)
        others = [cell for cell in unit.cells if cell not in pair]
        cells = [*pair, *rng.sample(others, size - 2)]
        digits = dict(zip(cells, rng.sample(DIGITS, size), strict=True))
        yield from_digits(digits)
        yield from_digits(digits | {pair[1]: digits[pair[0]]})

    # Three of a digit: alone, then in place of its neighbours, so the sum is still 45.
    trio = rng.choice(
        [
            cells
            for cells in combinations(unit.cells, 3)
            if all(pair in lone_pairs for pair in combinations(cells, 2))
        ]
    )
    middle = rng.randint(2, 8)
    repeats = dict.fromkeys(trio, str(middle))
    others = [cell for cell in unit.cells if cell not in trio]
    rest = [digit for digit in DIGITS if abs(int(digit) - middle) > 1]
    yield from_digits(repeats)
    yield from_digits(repeats | dict(zip(others, rest, strict=True)))


def _scattered(rng: Random, tries: int) -> Board:
    """Digits dropped wherever they repeat nothing: valid, and often unsolvable."""
    digits = {}
    taken: set[tuple[Unit, str]] = set()
    for cell in rng.sample(CELLS, tries):
        digit = rng.choice(DIGITS)
        claims = {(unit, digit) for unit in UNITS_OF[cell]}
        if taken.isdisjoint(claims):
            taken |= claims
            digits[cell] = digit
    return from_digits(digits)


def _swapped(rng: Random, grid: Board, unit: Unit) -> Board:
    """Two of the unit's digits change places, which breaks only other units."""
    digits = digits_of(grid)
    first, second = rng.sample(unit.cells, 2)
    return from_digits(digits | {first: digits[second], second: digits[first]})
