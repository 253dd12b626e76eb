"""Exact cover with a set of moves for each need. Like solver, it serves only cells."""

from itertools import product

Move = tuple[int, int, str]  # a row, a column and a digit
Need = tuple[object, ...]

NEEDS_OF: dict[Move, list[Need]] = {
    (r, c, digit): [
        ("cell", r, c),
        ("row", r, digit),
        ("column", c, digit),
        ("box", r // 3, c // 3, digit),
    ]
    for r, c, digit in product(range(9), range(9), "123456789")
}
MOVES_OF: dict[Need, set[Move]] = {}
for move, needs in NEEDS_OF.items():
    for need in needs:
        MOVES_OF.setdefault(need, set()).add(move)


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        # The needs that are not met yet, each with the moves that it has left.
        unmet = {need: moves.copy() for need, moves in MOVES_OF.items()}
        for r, c in product(range(9), repeat=2):
            if board[r][c] != ".":
                self.make((r, c, board[r][c]), unmet)
        self.search(board, unmet)

    def search(self, board: list[list[str]], unmet: dict[Need, set[Move]]) -> bool:
        """Meet these needs, or else leave them as they were and return False."""
        if not unmet:
            return True
        for move in sorted(self.fewest_moves(unmet)):
            met = self.make(move, unmet)
            if self.search(board, unmet):
                r, c, digit = move
                board[r][c] = digit
                return True
            self.undo(met, unmet)
        return False

    def fewest_moves(self, unmet: dict[Need, set[Move]]) -> set[Move]:
        of_cells = [moves for need, moves in unmet.items() if need[0] == "cell"]
        return min(of_cells, key=len)

    def make(self, move: Move, unmet: dict[Need, set[Move]]) -> dict[Need, set[Move]]:
        """Take out the move's needs, and rule out every move that meets one of them."""
        met = {need: unmet.pop(need) for need in NEEDS_OF[move]}
        for rivals in met.values():
            for rival in rivals:
                for need in NEEDS_OF[rival]:
                    if need in unmet:
                        unmet[need].discard(rival)
        return met

    def undo(self, met: dict[Need, set[Move]], unmet: dict[Need, set[Move]]) -> None:
        for rivals in met.values():
            for rival in rivals:
                for need in NEEDS_OF[rival]:
                    if need in unmet:
                        unmet[need].add(rival)
        unmet.update(met)
