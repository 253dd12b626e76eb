"""Sudoku Solver (LeetCode 37): guess a digit, go on, and take it back at a dead end.

The blanks are filled in reading order. A set for each row, column and box says at
once whether a digit fits, just as in the one-pass answer to Valid Sudoku.

For b blanks: time O(9^b) at worst, space O(b).
Why this speed: Sets make a step cheap, but reading order takes many steps.
"""


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        rows: list[set[str]] = [set() for _ in range(9)]
        columns: list[set[str]] = [set() for _ in range(9)]
        boxes: list[set[str]] = [set() for _ in range(9)]
        blanks: list[tuple[int, int]] = []

        for r in range(9):
            for c in range(9):
                if board[r][c] == ".":
                    blanks.append((r, c))
                else:
                    rows[r].add(board[r][c])
                    columns[c].add(board[r][c])
                    boxes[r // 3 * 3 + c // 3].add(board[r][c])

        def fill(done: int) -> bool:
            """Fill the other blanks, or else leave all as it was and return False."""
            if done == len(blanks):
                return True
            r, c = blanks[done]
            row, column, box = rows[r], columns[c], boxes[r // 3 * 3 + c // 3]

            for digit in "123456789":
                if digit in row or digit in column or digit in box:
                    continue
                board[r][c] = digit
                row.add(digit)
                column.add(digit)
                box.add(digit)
                if fill(done + 1):
                    return True
                board[r][c] = "."
                row.remove(digit)
                column.remove(digit)
                box.remove(digit)
            return False

        fill(0)
