"""As solver, but the look for the best blank ends at one that needs no guess."""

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
        r, c = self.best_blank(candidates)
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

    def best_blank(self, candidates: dict[Cell, set[str]]) -> Cell:
        for blank, digits in candidates.items():
            if len(digits) <= 1:
                return blank
        return min(candidates, key=lambda blank: len(candidates[blank]))
