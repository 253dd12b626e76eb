"""How much does it gain to fill the blank with the fewest candidates?

Run this file with Python. It times both solvers on each hard puzzle, side by side.
"""

import json
import runpy
import time
from collections.abc import Callable
from pathlib import Path

Board = list[list[str]]

ROOT = Path(__file__).parent.parent


def plain_backtracking(board: Board) -> bool:
    """The usual first answer, which always fills the first blank."""
    for r in range(9):
        for c in range(9):
            if board[r][c] != ".":
                continue
            for digit in "123456789":
                if fits(board, r, c, digit):
                    board[r][c] = digit
                    if plain_backtracking(board):
                        return True
            board[r][c] = "."
            return False
    return True


def fits(board: Board, r: int, c: int, digit: str) -> bool:
    top, left = r - r % 3, c - c % 3
    for i in range(9):
        if digit in (board[r][i], board[i][c], board[top + i // 3][left + i % 3]):
            return False
    return True


def seconds(solve: Callable[[Board], object], puzzle: str, solution: str) -> float:
    board = [list(puzzle[start : start + 9]) for start in range(0, 81, 9)]
    started = time.perf_counter()
    solve(board)
    elapsed = time.perf_counter() - started
    assert "".join(map("".join, board)) == solution
    return elapsed


def show(label: str, plain: float, fewest: float) -> None:
    print(f"{label:10}{plain:11.3f} s{fewest:17.3f} s{plain / fewest:8.0f}x")


def main() -> None:
    solver = runpy.run_path(str(ROOT / "solutions/follow_ups/solver.py"))["Solution"]()
    puzzles = json.loads((ROOT / "cases/puzzles.json").read_bytes())["hard"]
    print(f"{'first blank':>23}{'fewest candidates':>19}{'ratio':>9}")
    plain, fewest = [], []
    for puzzle, solution in puzzles:
        plain.append(seconds(plain_backtracking, puzzle, solution))
        fewest.append(seconds(solver.solveSudoku, puzzle, solution))
        show(f"{81 - puzzle.count('.')} clues", plain[-1], fewest[-1])
    show("all", sum(plain), sum(fewest))


if __name__ == "__main__":
    main()
