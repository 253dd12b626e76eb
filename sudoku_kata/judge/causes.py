"""Which part of a trial each event is due to: a digit of a board, or a move of a game.

The trial is run again with none of its parts, then with one more at a time. What is
new in each run is what the attempt did with that part, however its code is written.
"""

from collections import Counter, defaultdict
from collections.abc import Callable

from sudoku_kata.judge.story import Rank, Ranks
from sudoku_kata.running.events import Event, Kind, of_kind

_MOST_EVENTS = 5000  # in all the runs. Past that, only the last part is told apart.

Causes = dict[Event, int]  # the number of the part


def _new_events(events: list[Event], other_run: list[Event]) -> set[Event]:
    """Those that the other run did not have, or not as often."""
    unmatched = Counter((event.site, event.text) for event in other_run)
    new = set()
    for event in events:
        unmatched[event.site, event.text] -= 1
        if unmatched[event.site, event.text] < 0:
            new.add(event)
    return new


def causes_of(
    events: list[Event], count: int, run_with: Callable[[int], list[Event]]
) -> Causes:
    """`run_with` takes how many of the `count` parts to keep."""
    sizes = range(count)
    causes: Causes = {}
    new = set(events)
    for size in (
        sizes if count * len(events) <= _MOST_EVENTS else sorted({0, count - 1})
    ):
        new &= _new_events(events, run_with(size))
        causes |= {event: size for event in events if event in new}
    return causes


def ranks_by_part(causes: Causes, last: int) -> Ranks:
    """What was asked about the last part, and what the others left behind."""
    by_part = defaultdict(list)
    for event, part in causes.items():
        by_part[part].append(event)
    ranks: Ranks = {}
    for part, events in by_part.items():
        stores = of_kind(events, Kind.STORE)
        asks = of_kind(events, Kind.TEST, Kind.RETURN)
        if len(by_part) == 1:
            chosen = stores + asks
        elif part == last:
            chosen = asks or stores
        else:
            chosen = stores + of_kind(events, Kind.RETURN) if stores else asks
        ranks |= dict.fromkeys(chosen or of_kind(events, Kind.ASIDE)[:1], Rank.USEFUL)
    return ranks
