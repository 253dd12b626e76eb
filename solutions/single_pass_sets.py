"""Visit each cell once, with a set of digits for each row, column and box.

A digit that is already in one of its cell's three sets is a repeat.

For an n x n board: time O(n²), space O(n²).
"""


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows: list[set[str]] = [set() for _ in range(9)]
        columns: list[set[str]] = [set() for _ in range(9)]
        boxes: list[set[str]] = [set() for _ in range(9)]

        for r, row in enumerate(board):
            row_seen = rows[r]
            for c, cell in enumerate(row):
                if cell == ".":
                    continue
                column_seen = columns[c]
                box_seen = boxes[r // 3 * 3 + c // 3]
                if cell in row_seen or cell in column_seen or cell in box_seen:
                    return False
                row_seen.add(cell)
                column_seen.add(cell)
                box_seen.add(cell)

        return True
