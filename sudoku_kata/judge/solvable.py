"""Whether a valid board can be finished. It never matters to the verdict."""

from collections import defaultdict
from functools import cache
from itertools import product

from sudoku_kata.board import CELLS, DIGITS, UNITS_OF, Board, Cell, digits_of

Move = tuple[Cell, str]

_MOST_MOVES = 1000  # Past this the search gives up, and the report says nothing.

# A finished grid meets each need once: a digit for each cell, each digit in each unit.
Need = object


def _needs_met(move: Move) -> set[Need]:
    cell, digit = move
    return {cell, *((unit, digit) for unit in UNITS_OF[cell])}


def dead_cell(board: Board) -> Cell | None:
    """A blank that can hold no digit, if there is one."""
    digits = digits_of(board)
    met = set().union(*map(_needs_met, digits.items()))
    for cell in CELLS:
        if cell not in digits and all(met & _needs_met((cell, d)) for d in DIGITS):
            return cell
    return None


@cache
def _needs_met_by_each_move() -> dict[Move, set[Need]]:
    return {move: _needs_met(move) for move in product(CELLS, DIGITS)}


def is_proven_unsolvable(board: Board) -> bool:
    meets = _needs_met_by_each_move()
    every_need = set().union(*meets.values())
    moves_left = _MOST_MOVES

    def may_finish(met: set[Need], moves: list[Move]) -> bool:
        nonlocal moves_left
        moves_left -= 1
        if met == every_need or moves_left < 0:
            return True
        moves = [move for move in moves if met.isdisjoint(meets[move])]
        ways = defaultdict(list)
        for move in moves:
            for need in meets[move]:
                ways[need].append(move)
        # Try the need with the fewest ways. Comparing them too keeps the order fixed.
        fewest = min((len(ways[need]), ways[need]) for need in every_need - met)[1]
        return any(may_finish(met | meets[move], moves) for move in fewest)

    given = set().union(*(meets[move] for move in digits_of(board).items()))
    return not may_finish(given, list(meets))
