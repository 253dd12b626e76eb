"""As step 1, but a digit's index is looked up in a table, in place of int()."""

INDEX = {str(digit): digit - 1 for digit in range(1, 10)}


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        counts = [0] * 9

        for row in range(9):
            for column in range(9):
                cell = board[row][column]
                if cell != ".":
                    counts[INDEX[cell]] += 1
            if not self.check_and_reset(counts):
                return False

        for column in range(9):
            for row in range(9):
                cell = board[row][column]
                if cell != ".":
                    counts[INDEX[cell]] += 1
            if not self.check_and_reset(counts):
                return False

        for top in (0, 3, 6):
            for left in (0, 3, 6):
                for place in range(9):
                    cell = board[top + place // 3][left + place % 3]
                    if cell != ".":
                        counts[INDEX[cell]] += 1
                if not self.check_and_reset(counts):
                    return False

        return True

    def check_and_reset(self, counts: list[int]) -> bool:
        """True if no digit was counted twice. Leaves every count at zero."""
        no_repeats = max(counts) <= 1
        counts[:] = [0] * 9
        return no_repeats
