"""As step 1, but the sets are in lists, and not in defaultdicts."""


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows: list[set[str]] = [set() for _ in range(9)]
        columns: list[set[str]] = [set() for _ in range(9)]
        boxes: list[set[str]] = [set() for _ in range(9)]

        for r in range(9):
            for c in range(9):
                cell = board[r][c]
                if cell == ".":
                    continue
                b = r // 3 * 3 + c // 3
                if cell in rows[r] or cell in columns[c] or cell in boxes[b]:
                    return False
                rows[r].add(cell)
                columns[c].add(cell)
                boxes[b].add(cell)

        return True
