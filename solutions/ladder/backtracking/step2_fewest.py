"""As backtracking, but the next blank is the one with the fewest candidates."""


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

        def digits_ruled_out(blank: tuple[int, int]) -> int:
            r, c = blank
            return len(rows[r] | columns[c] | boxes[r // 3 * 3 + c // 3])

        def fill() -> bool:
            """Fill the blanks, or else leave all as it was and return False."""
            if not blanks:
                return True
            r, c = max(blanks, key=digits_ruled_out)
            blanks.remove((r, c))
            row, column, box = rows[r], columns[c], boxes[r // 3 * 3 + c // 3]

            for digit in "123456789":
                if digit in row or digit in column or digit in box:
                    continue
                board[r][c] = digit
                row.add(digit)
                column.add(digit)
                box.add(digit)
                if fill():
                    return True
                board[r][c] = "."
                row.remove(digit)
                column.remove(digit)
                box.remove(digit)
            blanks.append((r, c))
            return False

        fill()
