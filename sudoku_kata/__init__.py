"""Valid Sudoku: learn it, practise it and compare its solutions.

These two functions are public. Everything else in the package may change.
"""

__version__ = "1.5.0"
__all__ = ["find_conflicts", "parse_boards"]

# Nothing is imported until it is asked for, not even typing: child processes then
# start sooner, and __main__ runs before a learner's own copy.py can be picked up.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from sudoku_kata.board import find_conflicts
    from sudoku_kata.parsing import parse_boards


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from sudoku_kata import board, parsing

    return board.find_conflicts if name == "find_conflicts" else parsing.parse_boards
