"""As single_pass_sets, but a box is a number, and not a pair."""

from collections import defaultdict


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows: dict[int, set[str]] = defaultdict(set)
        columns: dict[int, set[str]] = defaultdict(set)
        boxes: dict[int, set[str]] = defaultdict(set)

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
