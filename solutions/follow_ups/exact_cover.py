"""Beyond an interview: Sudoku as exact cover, with sets of moves as integers' bits.

A move puts a digit in a cell, so there are 729. A solution meets 324 needs, each
exactly once: every cell needs a digit, and every row, column and box needs each
digit. So "this cell has one candidate" and "this digit has one place in its box"
are the same rule: a need with one move left. Always serve the need with the fewest.

    possible & need              the moves that can still meet that need
    possible & SURVIVORS[move]   what is still possible once that move is made

For b blanks: time O(9^b) at worst, space O(b).
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

# Move number n is bit n, in every set of moves.
MOVES = list(product(range(9), range(9), "123456789"))
EVERY_MOVE = (1 << len(MOVES)) - 1
TIES_TO_WEIGH = 10  # Weighing more would cost more than it saves.


def moves_in(moves: int) -> Iterator[int]:
    while moves:
        move = moves.bit_length() - 1
        yield move
        moves ^= 1 << move


def all_needs() -> list[int]:
    """Each need is the set of nine moves that meet it."""
    needs: dict[object, int] = defaultdict(int)
    for move, (r, c, digit) in enumerate(MOVES):
        needs["cell", r, c] |= 1 << move
        needs["row", r, digit] |= 1 << move
        needs["column", c, digit] |= 1 << move
        needs["box", r // 3, c // 3, digit] |= 1 << move
    return list(needs.values())


def all_survivors(needs: list[int]) -> list[int]:
    """A move rules out the others that meet any of its four needs, but not itself."""
    survivors = [EVERY_MOVE] * len(MOVES)
    for need in needs:
        for move in moves_in(need):
            survivors[move] &= ~need | 1 << move
    return survivors


NEEDS = all_needs()
SURVIVORS = all_survivors(NEEDS)


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        possible = EVERY_MOVE
        for move, (r, c, digit) in enumerate(MOVES):
            if board[r][c] == digit:
                possible &= SURVIVORS[move]

        for move in moves_in(self.search(possible, NEEDS)):
            r, c, digit = MOVES[move]
            board[r][c] = digit

    def search(self, possible: int, needs: list[int]) -> int:
        """The 81 moves of the solution, or none at a dead end. Nothing is undone."""
        before = 0
        while possible != before:  # Each sweep makes every move that is forced.
            before, still_open = possible, []
            for need in needs:
                ways = possible & need
                if ways.bit_count() > 1:
                    still_open.append(ways)
                elif ways:
                    possible &= SURVIVORS[ways.bit_length() - 1]
                else:
                    return 0
            needs = still_open
        if not needs:
            return possible

        needs.sort(key=int.bit_count)
        for guess in moves_in(self.best_to_serve(possible, needs)):
            if solution := self.search(possible & SURVIVORS[guess], needs):
                return solution
        return 0

    def best_to_serve(self, possible: int, needs: list[int]) -> int:
        """Of the needs with the fewest moves, the one whose moves rule out most."""

        def left_after(need: int) -> int:
            return sum((possible & SURVIVORS[m]).bit_count() for m in moves_in(need))

        fewest = needs[0].bit_count()
        ties = [need for need in needs[:TIES_TO_WEIGH] if need.bit_count() == fewest]
        return min(ties, key=left_after)
