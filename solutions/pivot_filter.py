"""Pivot the columns and the boxes into rows, then give all 27 lists one test.

A list holds a duplicate if filtering it for one of its digits finds two or
more. That filter reads the whole list for each digit, hence the third n.

For an n x n board: time O(n³), space O(n²).
Why this speed: It builds a filtered list for each digit.
"""


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        columns = [list(column) for column in zip(*board, strict=True)]
        boxes = [
            [cell for row in board[top : top + 3] for cell in row[left : left + 3]]
            for top in (0, 3, 6)
            for left in (0, 3, 6)
        ]
        return not any(self.has_duplicate(unit) for unit in board + columns + boxes)

    def has_duplicate(self, unit: list[str]) -> bool:
        for cell in unit:
            if cell != ".":
                equals = [other for other in unit if other == cell]
                if len(equals) > 1:
                    return True
        return False
