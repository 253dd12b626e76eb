"""Beyond an interview: Sudoku as exact cover, with all its needs in one integer.

Exact cover: there are needs, and moves that each meet some of them. Choose moves so
that every need is met exactly once. With the needs x, y and z:

    move A meets x and y     Only B meets z, so make it. That meets y too, which
    move B meets y and z     rules out A. Now only C is left for x.
    move C meets x           The cover is B and C.

In Sudoku a move puts a digit in a cell, so there are 729. There are 324 needs: every
cell needs a digit, and every row, column and box needs each digit. So "this cell has
one candidate" and "this digit has one place in its box" are the same rule: a need
with one move left. The search, which is Knuth's Algorithm X, always serves a need
with the fewest.

Each need has a field in one long integer: a bit for each of its moves, and above them
a flag. A set of moves has those moves' bits on, and a set of needs has their flags on.

    need          x     y     z
    move         CA    BA     B
    possible   0 11  0 11  0 01     A move has a bit in each need that it meets.
    unmet      1 00  1 00  1 00     These are the flags.

One sum or difference then acts on every need at once. The three tricks that follow
are shown on these small fields. In Sudoku a field has nine moves and its flag.

It trusts the puzzle to have a solution, as LeetCode promises. Given clues that
conflict, it writes over some of them.

For b blanks: time O(9^b) at worst, space O(b): a guess keeps just a few integers.
Why this speed: It serves units' needs too, and is built around one integer.
"""

from collections import defaultdict
from itertools import product


def needs_with(moves: int) -> int:
    """The carry: the needs that have any of these moves.

    moves          0 10  0 00  0 01
    + EVERY_MOVE   0 11  0 11  0 11
    =              1 01  0 11  1 00     Any move carries into its field's flag.
    """
    return (moves + EVERY_MOVE) & EVERY_NEED


def moves_of(needs: int) -> int:
    """The borrow: all the moves of these needs.

    needs          1 00  0 00  1 00
    - their ones   0 01  0 00  0 01     A flag, shifted to the foot of its field.
    =              0 11  0 00  0 11     It borrows all the way down.
    """
    return needs - (needs >> 9)


def less_one_each(moves: int, needs: int) -> int:
    """The drop: each of these needs loses its lowest move. None may be empty.

    moves          0 11  0 10  0 01
    less the ones  0 10  0 01  0 00     Taking 1 away turns the lowest bit off,
    & moves        0 10  0 00  0 00     and `&` clears any that came on below it.
    """
    return moves & (moves - (needs >> 9))


def highest_bit(bits: int) -> int:
    return 1 << (bits.bit_length() - 1)


class Move:
    """A digit in a cell. The tables below fill in the rest."""

    def __init__(self, r: int, c: int, digit: str) -> None:
        self.r, self.c, self.digit = r, c, digit
        self.bits = 0  # one in each of its four needs' fields
        self.needs = 0  # the flags of those four
        self.survivors = 0  # the moves that meet none of them


def group_by_need(moves: list[Move]) -> list[list[Move]]:
    """For each need, the nine moves that meet it."""
    units: dict[object, list[Move]] = defaultdict(list)
    cells: dict[object, list[Move]] = defaultdict(list)
    for move in moves:
        units["row", move.r, move.digit].append(move)
        units["column", move.c, move.digit].append(move)
        units["box", move.r // 3, move.c // 3, move.digit].append(move)
        cells[move.r, move.c].append(move)
    # A tie goes to the highest need, and guessing at a cell proved a little quicker.
    return [*units.values(), *cells.values()]


def lay_out(needs: list[list[Move]]) -> dict[int, Move]:
    """Give each need its ten bits, and say which move each bit stands for."""
    move_at = {}
    for number, moves in enumerate(needs):
        foot = 10 * number
        for place, move in enumerate(moves, start=foot):
            move_at[place] = move
            move.bits |= 1 << place
            move.needs |= 1 << (foot + 9)
    return move_at


def find_survivors(needs: list[list[Move]]) -> None:
    """A move that is made rules out all that share a need with it, itself too."""
    for move in MOVES.values():
        move.survivors = EVERY_MOVE
    for moves in needs:
        rivals = sum(move.bits for move in moves)
        for move in moves:
            move.survivors &= ~rivals


MOVES = {key: Move(*key) for key in product(range(9), range(9), "123456789")}
NEEDS = group_by_need(list(MOVES.values()))
MOVE_AT = lay_out(NEEDS)
EVERY_NEED = int("1000000000" * len(NEEDS), 2)
EVERY_MOVE = int("0111111111" * len(NEEDS), 2)
find_survivors(NEEDS)


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        clues = 0
        for r, row in enumerate(board):
            for c, cell in enumerate(row):
                if cell != ".":
                    clues |= MOVES[r, c, cell].bits
        self.search(board, clues, EVERY_MOVE, EVERY_NEED)

    def search(
        self, board: list[list[str]], to_make: int, possible: int, unmet: int
    ) -> bool:
        """Make these moves and all that they force, then guess. False at a dead end.

        Nothing is undone. The caller's integers are as they were, and a wrong digit
        on the board is written over.
        """
        while True:
            while to_make:
                move = MOVE_AT[to_make.bit_length() - 1]  # that of the highest bit
                board[move.r][move.c] = move.digit
                unmet ^= move.needs
                possible &= move.survivors
                to_make &= possible  # That drops this move, and any rival of it.

            if not unmet:
                return True
            if needs_with(possible) != unmet:  # Some need has no move left.
                return False
            with_a_choice = needs_with(less_one_each(possible, unmet))
            forced = unmet ^ with_a_choice
            if not forced:
                break
            to_make = possible & moves_of(forced)

        guesses = possible & moves_of(self.need_with_fewest(possible, unmet))
        while guesses:
            guess = highest_bit(guesses)
            if self.search(board, guess, possible, unmet):
                return True
            guesses ^= guess
        return False

    def need_with_fewest(self, possible: int, unmet: int) -> int:
        """Take a move from every need until some are empty. Any of those will do."""
        while needs_with(possible) == unmet:
            possible = less_one_each(possible, unmet)
        emptied = unmet ^ needs_with(possible)
        return highest_bit(emptied)
