"""Place and undo digits one at a time, without looking over the board again.

Keep each unit's set of digits between moves. A repeat is never let in, so a digit in
a set belongs to one cell, and undoing that cell can simply take it out.

For an n x n board: time O(1) for a move, space O(n²).
"""


class Game:
    def __init__(self) -> None:
        self.digits: dict[tuple[int, int], str] = {}
        self.rows: list[set[str]] = [set() for _ in range(9)]
        self.columns: list[set[str]] = [set() for _ in range(9)]
        self.boxes: list[set[str]] = [set() for _ in range(9)]

    def place(self, r: int, c: int, digit: str) -> bool:
        units = self.units_of(r, c)
        # Ask all three before changing any, so that a refused move leaves no trace.
        if (r, c) in self.digits or any(digit in unit for unit in units):
            return False
        self.digits[r, c] = digit
        for unit in units:
            unit.add(digit)
        return True

    def undo(self, r: int, c: int) -> None:
        if (r, c) not in self.digits:
            return
        digit = self.digits.pop((r, c))
        for unit in self.units_of(r, c):
            unit.remove(digit)

    def units_of(self, r: int, c: int) -> list[set[str]]:
        return [self.rows[r], self.columns[c], self.boxes[r // 3 * 3 + c // 3]]
