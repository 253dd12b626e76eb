"""As three_pass, but in one pass, so every unit keeps its flags to the end."""


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows = [[False] * 9 for _ in range(9)]
        columns = [[False] * 9 for _ in range(9)]
        boxes = [[False] * 9 for _ in range(9)]

        for r in range(9):
            for c in range(9):
                cell = board[r][c]
                if not self.mark(rows[r], cell):
                    return False
                if not self.mark(columns[c], cell):
                    return False
                if not self.mark(boxes[r // 3 * 3 + c // 3], cell):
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
