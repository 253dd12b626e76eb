"""A deeper call succeeds, and its caller gives up all the same.

if solve(n + 1):
    board[r][c] = digit  # and no return True
"""

from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick, Rank, picked
from sudoku_kata.story.solvers.search import Search


def success_not_passed_up(search: Search) -> list[Pick]:
    run = search.run
    successes = {}  # by the call that was told of each
    for ending in filter(search.ends_a_search, run.events):
        assert ending.call
        if ending.result is True:
            successes[search.search_around(ending.call)] = ending
        elif not ending.result and ending.call in successes:
            success = successes[ending.call]
            heard = run.events[success.number + 1]
            rest_of_the_turn = [
                e for e in run.inside(heard.within) if e.number >= heard.number
            ]
            return [
                *picked([success, ending]),
                *picked(rest_of_the_turn, Rank.TELLING),
                *causes.what_chose(run, success),
            ]
    return []
