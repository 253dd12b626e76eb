"""The story of a run that does not end."""

from sudoku_kata.recording.events import Run
from sudoku_kata.story import claims
from sudoku_kata.story.endless.endless_search import endless_search
from sudoku_kata.story.endless.stuck_loop import stuck_loop
from sudoku_kata.story.picks import Pick


def of_a_long_run(run: Run) -> list[Pick]:
    """The run that is given is only a part, from well past the start."""
    loop = stuck_loop(run)
    is_stuck = any(isinstance(pick.claim, claims.Unmoved) for pick in loop)
    if is_stuck:
        return loop
    return endless_search(run) or loop
