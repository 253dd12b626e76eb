"""Sudoku Solver (LeetCode 37): guess a digit, go on, and take it back at a dead end.

Always fill the blank with the fewest candidates. With one there is nothing to guess,
and with none the dead end shows at once, before any work is built on it.

For b blanks: time O(9^b) at worst, space O(b).
Why this speed: It takes the fewest candidates first, and keeps them at hand.
"""

Cell = tuple[int, int]

CELLS = [(r, c) for r in range(9) for c in range(9)]
PEERS = {
    (r, c): [
        (y, x)
        for y, x in CELLS
        if (y, x) != (r, c)
        and (y == r or x == c or (y // 3, x // 3) == (r // 3, c // 3))
    ]
    for r, c in CELLS
}


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        candidates = {
            (r, c): set("123456789") - {board[y][x] for y, x in PEERS[r, c]}
            for r, c in CELLS
            if board[r][c] == "."
        }
        self.fill(board, candidates)

    def fill(self, board: list[list[str]], candidates: dict[Cell, set[str]]) -> bool:
        """Fill these blanks, or else leave everything as it was and return False."""
        if not candidates:
            return True
        r, c = min(candidates, key=lambda blank: len(candidates[blank]))
        digits = candidates.pop((r, c))

        for digit in sorted(digits):
            rivals = [peer for peer in PEERS[r, c] if digit in candidates.get(peer, ())]
            for peer in rivals:
                candidates[peer].remove(digit)
            if self.fill(board, candidates):
                board[r][c] = digit
                return True
            for peer in rivals:
                candidates[peer].add(digit)

        candidates[r, c] = digits
        return False
