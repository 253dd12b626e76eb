"""Beyond an interview: Sudoku as exact cover, with sets of moves as integers' bits.

Exact cover: there are needs, and moves that each meet some of them. Choose moves so
that every need is met exactly once. With the needs x, y and z:

    move 0 meets x and y     Only move 1 meets z, so make it. That meets y too, which
    move 1 meets y and z     rules out move 0. Now only move 2 is left for x.
    move 2 meets x           The cover is moves 1 and 2.

In Sudoku a move puts a digit in a cell, so there are 729. There are 324 needs: every
cell needs a digit, and every row, column and box needs each digit. So "this cell has
one candidate" and "this digit has one place in its box" are the same rule: a need
with one move left. The search, which is Knuth's Algorithm X, always serves the need
with the fewest.

A set of moves is an integer, where bit n stands for move n. A need is the set of the
moves that meet it. Above, y is 0b011, and `possible` goes from 0b111 to 0b110.

    possible & need              the moves that can still meet that need
    possible & SURVIVORS[move]   what is still possible once that move is made

For b blanks: time O(9^b) at worst, space O(b).
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

MOVES = list(product(range(9), range(9), "123456789"))
EVERY_MOVE = (1 << len(MOVES)) - 1
TIES_TO_WEIGH = 10  # Weighing more would cost more than it saves.


def moves_in(moves: int) -> Iterator[int]:
    while moves:
        move = moves.bit_length() - 1  # 0b100 has three bits, and is move 2.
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
            rivals = need & ~(1 << move)
            survivors[move] &= ~rivals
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
            before = possible
            open_needs = []
            for need in needs:
                need &= possible  # It keeps only the moves that can still meet it.
                if need.bit_count() > 1:
                    open_needs.append(need)
                elif need:
                    only_move = need.bit_length() - 1  # where its one bit is
                    possible &= SURVIVORS[only_move]
                else:
                    return 0
            needs = open_needs

        # A move that is made stays possible, and its rivals do not. So when no need
        # is open, the possible moves are just those that were made.
        if not needs:
            return possible

        needs.sort(key=int.bit_count)
        for move in moves_in(self.best_to_serve(possible, needs)):
            if solution := self.search(possible & SURVIVORS[move], needs):
                return solution
        return 0

    def best_to_serve(self, possible: int, needs: list[int]) -> int:
        """Of the needs with the fewest moves, the one whose moves rule out most."""

        def left_after(need: int) -> int:
            return sum((possible & SURVIVORS[m]).bit_count() for m in moves_in(need))

        fewest = needs[0].bit_count()
        ties = [need for need in needs[:TIES_TO_WEIGH] if need.bit_count() == fewest]
        return min(ties, key=left_after)
