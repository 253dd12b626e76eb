"""Check the rows, then the columns, then the boxes.

Each unit gets nine new flags, one for each digit. The first digit whose flag
is already up ends the search.

For an n x n board: time O(n²), space O(n).
Why this speed: Three calls for each cell, and three int()s for each digit.
"""


class Solution:
    def isValidSudoku(self, board: list[list[str]] | None) -> bool:
        # LeetCode always gives a board, so the other solutions trust that. This one
        # shows the guard to write if an interviewer says that there may be none.
        if not board:
            return False

        for row in range(9):
            seen = [False] * 9
            for column in range(9):
                if not self.mark(seen, board[row][column]):
                    return False

        for column in range(9):
            seen = [False] * 9
            for row in range(9):
                if not self.mark(seen, board[row][column]):
                    return False

        for box in range(9):
            seen = [False] * 9
            top, left = box // 3 * 3, box % 3 * 3
            for row in range(top, top + 3):
                for column in range(left, left + 3):
                    if not self.mark(seen, board[row][column]):
                        return False

        return True

    def mark(self, seen: list[bool], cell: str) -> bool:
        """Mark the cell's digit as seen; False if it already was."""
        if cell == ".":
            return True
        index = int(cell) - 1
        if seen[index]:
            return False
        seen[index] = True
        return True
