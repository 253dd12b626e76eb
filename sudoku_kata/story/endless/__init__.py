"""The story of a run that does not end."""

from sudoku_kata.recording.events import Run
from sudoku_kata.story.endless.endless_search import endless_search
from sudoku_kata.story.endless.stuck_loop import stuck_loop
from sudoku_kata.story.picks import Pick


def of_a_long_run(run: Run) -> list[Pick]:
    """From a part of the run that is well past its start."""
    return endless_search(run) or stuck_loop(run)
