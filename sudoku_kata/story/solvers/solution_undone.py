"""The puzzle is solved, but the news is lost, and the search takes its digits back.

board[r][c] = digit
solve()  # Its True is not used.
board[r][c] = "."
"""

from itertools import pairwise

from sudoku_kata.recording.events import Act, Event, Run, of_act
from sudoku_kata.story import causes, claims
from sudoku_kata.story.picks import Pick, Rank, claiming, picked
from sudoku_kata.story.solvers.search import Search


def solution_undone(search: Search) -> list[Pick]:
    for write, next_write in pairwise(search.writes):
        if search.boards[write] == search.solution:
            return _between(search.run, write, next_write)
    return []


def _between(run: Run, solving: Event, undoing: Event) -> list[Pick]:
    events = run.events[solving.number : undoing.number + 1]
    news = [event for event, after in pairwise(events) if _is_news(event, after)]
    # A recursion passes the same news up many times, and the first time is enough.
    firsts = {(e.node, bool(e.result)): e for e in reversed(news)}.values()

    picks = [claiming(solving, claims.Solved()), claiming(undoing, claims.Undid())]
    picks += picked(firsts, Rank.TELLING)
    denials = [event for event in of_act(news, Act.RETURN) if not event.result]
    where_it_stops = of_act(firsts, Act.DROP, Act.BIND) or denials[:1]
    picks += picked(where_it_stops)
    if news:
        picks += causes.what_chose(run, news[0])
    return picks + list(causes.what_chose(run, undoing))


def _is_news(event: Event, after: Event) -> bool:
    """The event is a result or a raised flag. An unused None is neither."""
    if event.act is Act.RETURN:
        return after.act is not Act.EFFECT
    return event.act is Act.DROP or (event.act is Act.BIND and event.result is True)
