"""Visit each cell once, with a set of digits for each row, column and box.

A digit that is already in one of its cell's three sets is a repeat.

For an n x n board: time O(n²), space O(n²).
Why this speed: Its defaultdicts and its pairs as keys slow it down.
"""

from collections import defaultdict


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows: dict[int, set[str]] = defaultdict(set)
        columns: dict[int, set[str]] = defaultdict(set)
        boxes: dict[tuple[int, int], set[str]] = defaultdict(set)

        for r in range(9):
            for c in range(9):
                cell = board[r][c]
                if cell == ".":
                    continue
                box = (r // 3, c // 3)
                if cell in rows[r] or cell in columns[c] or cell in boxes[box]:
                    return False
                rows[r].add(cell)
                columns[c].add(cell)
                boxes[box].add(cell)

        return True
