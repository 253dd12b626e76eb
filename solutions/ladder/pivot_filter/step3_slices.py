"""As step 2, but a box is three slices joined, and not copied cell by cell."""


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        columns = [list(column) for column in zip(*board, strict=True)]
        boxes = [
            top[left : left + 3] + middle[left : left + 3] + bottom[left : left + 3]
            for top, middle, bottom in (board[:3], board[3:6], board[6:])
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
