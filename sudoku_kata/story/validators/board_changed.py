"""A validator changes the board that it is checking.

for row in board:
    row.sort()  # The columns are no longer what they were.
"""

from sudoku_kata.story import claims
from sudoku_kata.story.picks import Pick, claiming
from sudoku_kata.watching.events import Run


def board_changed(run: Run) -> list[Pick]:
    changes = [event for event in run.events if event.wrote]
    return [claiming(changes[0], claims.ChangedTheBoard())] if changes else []
