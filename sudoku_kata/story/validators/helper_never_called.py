"""A check is written, and nothing calls it.

def boxes_ok(board): ...
return rows_ok(board) and columns_ok(board)
"""

import ast

from sudoku_kata.recording.events import Run
from sudoku_kata.recording.syntax import Node
from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick


def helper_never_called(run: Run) -> list[Pick]:
    return causes.never_ran(run, filter(_looks_like_a_check, run.outline.uncalled()))


def _looks_like_a_check(function: Node) -> bool:
    """It gives a result, and is not one that prints or makes text to print."""
    parts = list(ast.walk(function))
    returns_a_value = any(isinstance(part, ast.Return) and part.value for part in parts)
    return returns_a_value and not any(map(_is_for_show, parts))


def _is_for_show(part: Node) -> bool:
    match part:
        case ast.Call(ast.Name("print" | "pprint")):
            return True
        case ast.Constant(str(text)):
            return text in ("\n", " ", "|", " | ") or text.endswith("\n")
    return False
