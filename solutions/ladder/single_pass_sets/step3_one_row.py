"""As step 2, but only the row in hand has a set."""


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        columns: list[set[str]] = [set() for _ in range(9)]
        boxes: list[set[str]] = [set() for _ in range(9)]

        for r in range(9):
            row_set: set[str] = set()
            for c in range(9):
                cell = board[r][c]
                if cell == ".":
                    continue
                b = r // 3 * 3 + c // 3
                if cell in row_set or cell in columns[c] or cell in boxes[b]:
                    return False
                row_set.add(cell)
                columns[c].add(cell)
                boxes[b].add(cell)

        return True
