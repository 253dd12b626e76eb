"""As step 3, but with an integer's bits in place of each set.

The last step is bitmask itself, which looks each bit up in a table.
"""


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        column_masks = [0] * 9
        box_masks = [0] * 9

        for r in range(9):
            row_mask = 0
            for c in range(9):
                cell = board[r][c]
                if cell == ".":
                    continue
                bit = 1 << int(cell)
                b = r // 3 * 3 + c // 3
                if bit & (row_mask | column_masks[c] | box_masks[b]):
                    return False
                row_mask |= bit
                column_masks[c] |= bit
                box_masks[b] |= bit

        return True
