"""As step 1, but cell (r, c) is the number 9 * r + c, and not a pair."""

CELLS = [(r, c) for r in range(9) for c in range(9)]
PEERS = {
    9 * r + c: [
        9 * y + x
        for y, x in CELLS
        if (y, x) != (r, c)
        and (y == r or x == c or (y // 3, x // 3) == (r // 3, c // 3))
    ]
    for r, c in CELLS
}


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        cells = [cell for row in board for cell in row]
        candidates = {
            blank: set("123456789") - {cells[peer] for peer in PEERS[blank]}
            for blank in range(81)
            if cells[blank] == "."
        }
        self.fill(board, candidates)

    def fill(self, board: list[list[str]], candidates: dict[int, set[str]]) -> bool:
        """Fill these blanks, or else leave everything as it was and return False."""
        if not candidates:
            return True
        blank = self.best_blank(candidates)
        digits = candidates.pop(blank)

        for digit in sorted(digits):
            rivals = [p for p in PEERS[blank] if digit in candidates.get(p, ())]
            for peer in rivals:
                candidates[peer].remove(digit)
            if self.fill(board, candidates):
                board[blank // 9][blank % 9] = digit
                return True
            for peer in rivals:
                candidates[peer].add(digit)

        candidates[blank] = digits
        return False

    def best_blank(self, candidates: dict[int, set[str]]) -> int:
        for blank, digits in candidates.items():
            if len(digits) <= 1:
                return blank
        return min(candidates, key=lambda blank: len(candidates[blank]))
