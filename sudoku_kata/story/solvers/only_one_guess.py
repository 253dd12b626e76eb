"""A call gives up after its first guess, and tries no other digit.

for digit in candidates:
    ...
    return False  # It belongs after the loop.
"""

from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick
from sudoku_kata.story.solvers.search import Search


def only_one_guess(search: Search) -> list[Pick]:
    """It gave up in the very turn that made a deeper search."""
    for ending in filter(search.gives_up, search.run.events):
        turn = search.run.inside(ending.within) if ending.turns() else []
        if any(map(search.starts_a_search, turn)):
            return causes.early_exit(search.run, ending)
    return []
