"""The first follow-up: is a board of side 4, 9, 16 or 25 valid?"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations, cycle, product
from math import isqrt
from random import Random
from typing import Any, NamedTuple

from sudoku_kata import catalog, samples
from sudoku_kata.board import BLANK, Cell, Digits, digits_of
from sudoku_kata.judge.report import Evidence, Review
from sudoku_kata.judge.task import Stage
from sudoku_kata.measuring.timing import time_ratio
from sudoku_kata.measuring.work import work_on
from sudoku_kata.running.child import Child
from sudoku_kata.running.loading import Source
from sudoku_kata.tasks.validity import Validity
from sudoku_kata.wording import cell_name, listed, why_valid

_SIDES = (4, 9, 16, 25)


class Sparse(NamedTuple):
    """A board, by its filled cells alone: thousands are sent to the child."""

    side: int
    digits: Digits

    def rows(self) -> list[list[str]]:
        rows = [[BLANK] * self.side for _ in range(self.side)]
        for (r, c), digit in self.digits.items():
            rows[r][c] = digit
        return rows

    def conflict(self) -> list[Cell]:
        """The first two cells that clash, or none if the board is valid."""
        holders: dict[tuple[object, str], Cell] = {}
        for cell, digit in self.digits.items():
            for unit in _units_of(cell, self.side):
                if holders.setdefault((unit, digit), cell) != cell:
                    return sorted([holders[unit, digit], cell])
        return []


class AnySize(Validity[Sparse]):
    name, question = "any-size", "boards of any size"
    file = "attempt_any_size.py"

    def stages(self) -> Iterator[Stage[Sparse]]:
        """One stage, so that what is kept from one size can spoil the next."""
        boards = [Sparse(side, digits) for side in _SIDES for digits in _boards(side)]
        boards.sort(key=lambda board: (board.side, len(board.digits)))
        yield Stage([*boards, _finished(4, Random(0))])

    def check(self, new: Callable[[], Any], trial: Sparse) -> Evidence | None:
        conflict = trial.conflict()
        answer = new().isValidSudoku(trial.rows())
        if answer is (not conflict):
            return None
        if not conflict:
            return self.evidence(trial).answered(answer, why_valid(trial.digits))
        first, second = (_units_of(cell, trial.side) for cell in conflict)
        shared = [f"a {unit[0]}" for unit in first if unit in second]
        cells, digit = listed(map(cell_name, conflict)), trial.digits[conflict[0]]
        reason = f"{cells} are both {digit}, and share {listed(shared)}."
        return replace(self.evidence(trial), marked=conflict).answered(answer, reason)

    def evidence(self, trial: Sparse) -> Evidence:
        side, digits = trial
        code = [f'board = [["."] * {side} for _ in range({side})]']
        code += [f'{cell_name(cell)} = "{digits[cell]}"' for cell in sorted(digits)]
        too_big_to_draw = side > 9
        return Evidence(
            trial.rows(),
            marked=list(digits),
            expected=not trial.conflict(),
            code=[(line, None) for line in code if too_big_to_draw],
        )

    def parts(self, trial: Sparse) -> list[tuple[Cell, str]]:
        return list(trial.digits.items())

    def keeping(self, trial: Sparse, parts: list[tuple[Cell, str]]) -> Sparse:
        return Sparse(trial.side, dict(parts))

    def review(self, child: Child, source: Source) -> Review:
        board = _finished(25, Random(0)).rows()
        work = work_on(child, source, board)
        visits = None if work.may_use_a_copy else work.visits_per_cell(board)
        ratio = time_ratio(child, source, catalog.FOLLOW_UPS / "any_size.py", [board])
        seen = [f"{visits:g} visit{'s' * (visits != 1)} to each cell"] if visits else []
        seen += [f"{ratio:.1f}x the reference's time"] if ratio else []
        return Review(
            [f"On a full 25 x 25 board: {listed(seen or ['nothing was measured'])}."],
            visits_per_cell=visits,
            time_ratio=ratio,
            read_next="solutions/follow_ups/any_size.py",
        )


def _units_of(cell: Cell, side: int) -> list[tuple[object, ...]]:
    (r, c), box_side = cell, isqrt(side)
    return [("row", r), ("column", c), ("box", r // box_side, c // box_side)]


def _finished(side: int, rng: Random) -> Sparse:
    """Each row is the last one shifted, and then all is shuffled within the rules."""
    box = isqrt(side)
    digits = rng.sample(range(side), side)
    rows, columns = samples.line_order(rng, box), samples.line_order(rng, box)
    grid = {
        (r, c): str(1 + digits[(y % box * box + y // box + x) % side])
        for (r, y), (c, x) in product(enumerate(rows), enumerate(columns))
    }
    return Sparse(side, grid)


def _boards(side: int) -> Iterator[Digits]:
    rng, box = Random(side), isqrt(side)
    cells = [(r, c) for r in range(side) for c in range(side)]
    digits = [str(number + 1) for number in range(side)]

    def in_another_box(line: int) -> int:
        return rng.choice([n for n in range(side) if n // box != line // box])

    def in_the_same_box(line: int) -> int:
        return line - line % box + (line + rng.randrange(1, box)) % box

    yield {}
    for r, c in cells:  # alone, then with a twin that shares just one of its units
        digit = digits[(r + c) % side]
        yield {(r, c): digit}
        yield {(r, c): digit, (r, in_another_box(c)): digit}
        yield {(r, c): digit, (in_another_box(r), c): digit}
        yield {(r, c): digit, (in_the_same_box(r), in_the_same_box(c)): digit}
    for _ in range(12):
        grid = _finished(side, rng).digits
        puzzle = {cell: grid[cell] for cell in rng.sample(cells, len(cells) // 3)}
        order = rng.sample(range(side), side)  # This breaks boxes and nothing else.
        yield {(order[r], c): grid[r, c] for r, c in cells}
        for board in grid, puzzle:
            yield board
            yield board | {rng.choice(cells): rng.choice(digits)}

    if side <= 9:
        for pair, digit in zip(combinations(cells, 2), cycle(digits)):
            yield dict.fromkeys(pair, digit)
    if side == 4:
        for trio, pattern in product(combinations(cells, 3), ("222", "232", "123")):
            yield dict(zip(trio, pattern, strict=True))
    if side == 9:
        for rows, _ in (*samples.named_boards(), *samples.denser_boards()):
            yield digits_of(rows)
