"""A first draft of backtracking: it scans 27 cells to see whether a digit fits."""


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        blanks = [(r, c) for r in range(9) for c in range(9) if board[r][c] == "."]

        def fits(digit: str, r: int, c: int) -> bool:
            top, left = r // 3 * 3, c // 3 * 3
            for place in range(9):
                if board[r][place] == digit or board[place][c] == digit:
                    return False
                if board[top + place // 3][left + place % 3] == digit:
                    return False
            return True

        def fill(done: int) -> bool:
            """Fill the other blanks, or else leave all as it was and return False."""
            if done == len(blanks):
                return True
            r, c = blanks[done]

            for digit in "123456789":
                if not fits(digit, r, c):
                    continue
                board[r][c] = digit
                if fill(done + 1):
                    return True
                board[r][c] = "."
            return False

        fill(0)
