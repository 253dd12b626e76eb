"""The solver ends with a blank left, and no other rule knows why.

for digit in candidates(r, c):  # It gives none, where one digit fits.
    ...
return False
"""

import ast

from sudoku_kata.recording.events import Act, Event, Run
from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick, Rank, at_best
from sudoku_kata.story.solvers.digit_loops import blank_in_hand
from sudoku_kata.story.solvers.last_look import finds_a_blank, last_look
from sudoku_kata.story.solvers.no_peer import no_peer
from sudoku_kata.story.solvers.only_one_guess import only_one_guess
from sudoku_kata.story.solvers.search import Search
from sudoku_kata.story.solvers.search_never_called import search_never_called


def gave_up(search: Search) -> list[Pick]:
    """How it ended and, if that shows no dead end, the write that it never came to."""
    dead_end = _dead_end(search)
    picks = _up_to_its_ending(search, dead_end)
    uncalled = search_never_called(search.run)
    if dead_end or uncalled:
        return picks + uncalled
    unwritten = causes.never_ran(search.run, search.cell_setters[:1])
    return picks + at_best(Rank.USEFUL, unwritten)


def how_it_ended(search: Search) -> list[Pick]:
    picks = _up_to_its_ending(search, _dead_end(search))
    return picks + search_never_called(search.run)


def _up_to_its_ending(search: Search, dead_end: list[Pick]) -> list[Pick]:
    ending = _ending(search.run)
    return [
        *(dead_end or last_look(search, search.best_board.events)),
        *only_one_guess(search),
        Pick(ending, Rank.USEFUL),
        *causes.of_event(search.run, ending, Rank.TELLING),
    ]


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


def _ending(run: Run) -> Event:
    """If the method only starts a search and drops its result, the search's return."""
    returns = [event for event in run.events if isinstance(event.node, ast.Return)]
    drops_a_result = run.just_before(run.last).act is Act.DROP
    return returns[-1] if returns and drops_a_result else run.last
