"""A validator changes the board that it is checking.

for row in board:
    row.sort()  # The columns are no longer what they were.
"""

from sudoku_kata.recording.events import Run
from sudoku_kata.story import claims
from sudoku_kata.story.picks import Pick, Rank


def board_changed(run: Run) -> list[Pick]:
    """The first change. One that is put right again is seldom the slip."""
    changes = [event for event in run.events if event.changed_the_board]
    if not changes:
        return []
    rank = Rank.USEFUL if run.is_board_as_given else Rank.ESSENTIAL
    return [Pick(changes[0], rank, claims.ChangedTheBoard())]
