"""Visit each cell once, with an integer's bits in place of each unit's set.

Bit d of a mask is on once the unit holds the digit d: `&` asks, `|=` adds.
Rows are finished one at a time, so they need only one mask between them.

For an n x n board: time O(n²), space O(n) integers of n bits each.
Why this speed: It gains by lists, box numbers and a table in place of int().
"""

# Looking a bit up is quicker than calling int() on every digit.
BIT = {str(digit): 1 << digit for digit in range(1, 10)}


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
                bit = BIT[cell]
                b = r // 3 * 3 + c // 3
                if bit & (row_mask | column_masks[c] | box_masks[b]):
                    return False
                row_mask |= bit
                column_masks[c] |= bit
                box_masks[b] |= bit

        return True
