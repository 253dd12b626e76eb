"""A check is written, and nothing calls it.

def boxes_ok(board): ...
return rows_ok(board) and columns_ok(board)
"""

from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick
from sudoku_kata.watching.events import Run


def helper_never_called(run: Run) -> list[Pick]:
    return causes.never_ran(run, run.outline.uncalled)
