"""The solver ends with a blank left, and no other rule knows why.

for digit in candidates(r, c):  # It gives none, where one digit fits.
    ...
return False
"""

import ast

from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick, Rank, at_best
from sudoku_kata.story.solvers.digit_loops import blank_in_hand
from sudoku_kata.story.solvers.last_look import finds_a_blank, last_look
from sudoku_kata.story.solvers.no_peer import no_peer
from sudoku_kata.story.solvers.only_one_guess import only_one_guess
from sudoku_kata.story.solvers.search import Search
from sudoku_kata.story.solvers.search_never_called import search_never_called
from sudoku_kata.watching.events import Act, Event, Run


def gave_up(search: Search) -> list[Pick]:
    """How it ended and, if that shows no dead end, the write that it never came to."""
    run = search.run
    if _dead_end(search) or search_never_called(run):
        return how_it_ended(search)
    unwritten = causes.never_ran(run, search.cell_setters[:1])
    return how_it_ended(search) + at_best(Rank.USEFUL, unwritten)


def how_it_ended(search: Search) -> list[Pick]:
    run, ending = search.run, _ending(search.run)
    events, _ = search.on_its_best_board()
    return [
        *(_dead_end(search) or last_look(search, events)),
        *only_one_guess(search),
        Pick(ending, Rank.USEFUL),
        *causes.of_event(run, ending, Rank.TELLING),
        *search_never_called(run),
    ]


def _dead_end(search: Search) -> list[Pick]:
    """A call found nothing for its blank, on a board that had no wrong digit."""
    events, filled = search.on_its_best_board()
    blanks = [cell for cell in search.solution if cell not in filled]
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
