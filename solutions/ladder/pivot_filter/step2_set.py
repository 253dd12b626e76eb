"""As step 1, but a set remembers the digits, in place of a count for each."""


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
        seen = set()
        for cell in unit:
            if cell != ".":
                if cell in seen:
                    return True
                seen.add(cell)
        return False
