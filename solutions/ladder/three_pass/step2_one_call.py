"""As step 1, but one call does for all three units what three calls did."""


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows = [[False] * 9 for _ in range(9)]
        columns = [[False] * 9 for _ in range(9)]
        boxes = [[False] * 9 for _ in range(9)]

        for r in range(9):
            for c in range(9):
                cell = board[r][c]
                if not self.mark(rows[r], columns[c], boxes[r // 3 * 3 + c // 3], cell):
                    return False

        return True

    def mark(
        self, row: list[bool], column: list[bool], box: list[bool], cell: str
    ) -> bool:
        """Mark the cell's digit as seen in its units; False if it already was."""
        if cell == ".":
            return True
        index = int(cell) - 1
        if row[index]:
            return False
        row[index] = True
        index = int(cell) - 1
        if column[index]:
            return False
        column[index] = True
        index = int(cell) - 1
        if box[index]:
            return False
        box[index] = True
        return True
