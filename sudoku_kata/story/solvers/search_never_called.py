"""The search is written, and nothing starts it.

def solveSudoku(self, board):
    def solve(): ...  # and no solve() after it
"""

import ast

from sudoku_kata.recording.events import Run
from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick
from sudoku_kata.story.solvers.search import sets_a_cell


def search_never_called(run: Run) -> list[Pick]:
    """A helper that would write no cell, as one that prints, is beside the point."""
    searches = [f for f in run.outline.uncalled() if _looks_like_a_search(f)]
    return causes.never_ran(run, searches)


def _looks_like_a_search(function: ast.FunctionDef) -> bool:
    return names_itself(function) or any(map(sets_a_cell, ast.walk(function)))


def names_itself(function: ast.FunctionDef) -> bool:
    """Only a guess at recursion, for code that the run did not get to."""
    calls = (part for part in ast.walk(function) if isinstance(part, ast.Call))
    called = {ast.unparse(call.func) for call in calls}
    return not called.isdisjoint([function.name, f"self.{function.name}"])
