"""The solver ends with a blank left, and no other rule knows why.

for digit in candidates(r, c):  # It gives none, where one digit fits.
    ...
return False
"""

import ast

from sudoku_kata.recording.events import Event
from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick, Rank, at_best
from sudoku_kata.story.solvers.digit_loops import blank_in_hand
from sudoku_kata.story.solvers.last_look import finds_a_blank, last_look
from sudoku_kata.story.solvers.no_peer import no_peer
from sudoku_kata.story.solvers.search import Search


def gave_up(search: Search) -> list[Pick]:
    """The solver's last dead end or last look at a blank, and then how it ended."""
    run, ending = search.run, _ending(search)
    picks = _dead_end(search)
    if not picks:
        picks += last_look(search, search.best_board.events)
        picks += at_best(Rank.USEFUL, causes.never_ran(run, search.cell_setters[:1]))
    picks.append(Pick(ending, Rank.TELLING))
    return picks + causes.of_event(run, ending, Rank.TELLING)


def _dead_end(search: Search) -> list[Pick]:
    """A call found nothing for its blank, on a board that had no wrong digit."""
    events, blanks = search.best_board
    ending = next(filter(search.gives_up, events), None)
    if not ending or not ending.call or ending.call not in events:
        return []
    own = search.own_events(ending.call)
    blank = blank_in_hand(search, ending, blanks)
    looks = [event for event in own if finds_a_blank(event)]
    check = own[own.index(looks[-1]) + 1 :] if looks else own
    strangers = no_peer(search, check, blank) if blank else []
    if looks:
        return [*strangers, *last_look(search, events)]
    lookups = [event for event in check if event.keyed_slots()]
    if not lookups:
        return []
    behind_it = causes.of_event(search.run, lookups[-1], Rank.TELLING)
    return [*strangers, Pick(lookups[-1]), *behind_it, Pick(ending, Rank.TELLING)]


def _ending(search: Search) -> Event:
    """The last `return` that ended the work, and did not just answer a question."""
    for event in reversed(search.run.events):
        if not isinstance(event.node, ast.Return):
            continue
        if search.ends_a_search(event) or not search.run.is_used(event):
            return event
    return search.run.last
