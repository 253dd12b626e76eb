"""Every conflict on every board in a text."""

from dataclasses import dataclass

from sudoku_kata.board import Board, Conflict, find_conflicts
from sudoku_kata.parsing import read
from sudoku_kata.progress import Progress, no_progress


@dataclass(frozen=True)
class Explanation:
    line: int
    board: Board
    valid: bool
    conflicts: list[Conflict]


@dataclass(frozen=True)
class Explanations:
    boards: list[Explanation]
    skipped: list[list[int]]  # the first and the last line of each stretch


def explain(text: str, progress: Progress = no_progress) -> Explanations:
    lines, reading = text.count("\n") + 1, read(text)
    boards = []
    for line, board in reading:
        progress("Checking", line, lines)
        conflicts = find_conflicts(board)
        boards.append(Explanation(line, board, not conflicts, conflicts))
    return Explanations(boards, reading.skipped())
