"""A deeper call succeeds, and its caller gives up all the same.

if solve(n + 1):
    board[r][c] = digit  # and no return True
"""

from sudoku_kata.recording.events import Act, Event, Run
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
            return [
                *picked([success, ending]),
                *picked(_what_came_of(run, success), Rank.TELLING),
                *causes.what_chose(run, success),
            ]
    return []


def _what_came_of(run: Run, success: Event) -> list[Event]:
    """The rest of the turn in which its caller heard of it."""
    heard = run.events[success.number + 1]
    turn = run.inside(heard.within)
    return [event for event in turn[turn.index(heard) :] if event.act is not Act.CALL]
