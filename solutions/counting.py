"""Tally a whole unit, then look for a count above one.

One vector of nine counts serves all 27 units: checking it also resets it.

For an n x n board: time O(n²), space O(n).
Why this speed: A call for each cell, and a max() and a reset for each unit.
"""


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        counts = [0] * 9

        for row in range(9):
            for column in range(9):
                self.tally(counts, board[row][column])
            if not self.check_and_reset(counts):
                return False

        for column in range(9):
            for row in range(9):
                self.tally(counts, board[row][column])
            if not self.check_and_reset(counts):
                return False

        for top in (0, 3, 6):
            for left in (0, 3, 6):
                for place in range(9):
                    self.tally(counts, board[top + place // 3][left + place % 3])
                if not self.check_and_reset(counts):
                    return False

        return True

    def tally(self, counts: list[int], cell: str) -> None:
        if cell != ".":
            counts[int(cell) - 1] += 1

    def check_and_reset(self, counts: list[int]) -> bool:
        """True if no digit was counted twice. Leaves every count at zero."""
        no_repeats = max(counts) <= 1
        counts[:] = [0] * 9
        return no_repeats
