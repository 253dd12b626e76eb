"""Valid Sudoku on a board of any side: 4, 9, 16, 25 and so on.

Only the box changes: its side is the square root of the board's. A cell goes into
a set whole, so "12" is never mistaken for a "1" or a "2".

For an n x n board: time O(n²), space O(n²).
"""

from collections import defaultdict
from math import isqrt


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        box_side = isqrt(len(board))
        rows: dict[int, set[str]] = defaultdict(set)
        columns: dict[int, set[str]] = defaultdict(set)
        boxes: dict[tuple[int, int], set[str]] = defaultdict(set)

        for r, row in enumerate(board):
            for c, cell in enumerate(row):
                if cell == ".":
                    continue
                box = (r // box_side, c // box_side)
                if cell in rows[r] or cell in columns[c] or cell in boxes[box]:
                    return False
                rows[r].add(cell)
                columns[c].add(cell)
                boxes[box].add(cell)

        return True
