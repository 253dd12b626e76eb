"""As step 3, but each unit gets a new list, in place of one that is reset."""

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
            counts = self.new_counts()

        for column in range(9):
            for row in range(9):
                cell = board[row][column]
                if cell != ".":
                    index = INDEX[cell]
                    counts[index] += 1
                    if counts[index] > 1:
                        return False
            counts = self.new_counts()

        for top in (0, 3, 6):
            for left in (0, 3, 6):
                for place in range(9):
                    cell = board[top + place // 3][left + place % 3]
                    if cell != ".":
                        index = INDEX[cell]
                        counts[index] += 1
                        if counts[index] > 1:
                            return False
                counts = self.new_counts()

        return True

    def new_counts(self) -> list[int]:
        return [0] * 9
