"""Valid Sudoku: learn it, practise it and compare its solutions.

These two functions are public. Everything else in the package may change.
"""

from sudoku_kata.board import find_conflicts
from sudoku_kata.parsing import parse_boards

__all__ = ["find_conflicts", "parse_boards"]
