"""Every conflict on every board in a text."""

from dataclasses import dataclass

from sudoku_kata.board import Board, Conflict, find_conflicts
from sudoku_kata.parsing import numbered_boards
from sudoku_kata.progress import Progress, no_progress


@dataclass(frozen=True)
class Explanation:
    line: int
    board: Board
    valid: bool
    conflicts: list[Conflict]


def explain(text: str, progress: Progress = no_progress) -> list[Explanation]:
    lines = text.count("\n") + 1
    explanations = []
    for line, board in numbered_boards(text):
        progress("Checking", line, lines)
        conflicts = find_conflicts(board)
        explanations.append(Explanation(line, board, not conflicts, conflicts))
    return explanations
