"""As step 2, but a count is checked as it goes up, and not by max() afterwards."""

INDEX = {str(digit): digit - 1 for digit in range(1, 10)}


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        counts = [0] * 9

        for row in range(9):
            for column in range(9):
                cell = board[row][column]
                if cell != ".":
                    index = INDEX[cell]
                    counts[index] += 1
                    if counts[index] > 1:
                        return False
            self.reset(counts)

        for column in range(9):
            for row in range(9):
                cell = board[row][column]
                if cell != ".":
                    index = INDEX[cell]
                    counts[index] += 1
                    if counts[index] > 1:
                        return False
            self.reset(counts)

        for top in (0, 3, 6):
            for left in (0, 3, 6):
                for place in range(9):
                    cell = board[top + place // 3][left + place % 3]
                    if cell != ".":
                        index = INDEX[cell]
                        counts[index] += 1
                        if counts[index] > 1:
                            return False
                self.reset(counts)

        return True

    def reset(self, counts: list[int]) -> None:
        counts[:] = [0] * 9
