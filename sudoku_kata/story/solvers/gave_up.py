"""The solver ends with a blank left, and no other rule knows why.

if len(candidates) == 1:  # With two, it does nothing.
    board[r][c] = candidates[0]
"""

import ast
from collections.abc import Iterator

from sudoku_kata.board import BLANK, Cell
from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick, Rank, at_best, picked
from sudoku_kata.story.solvers.no_peer import with_no_peer
from sudoku_kata.story.solvers.search import Search
from sudoku_kata.watching.events import Act, Event, Run, of_act

_THREE_UNITS = 27  # cells


def gave_up(search: Search, events: list[Event]) -> list[Pick]:
    """Its last look at a blank among these events, its ending, and what never ran."""
    run = search.run
    ending = _ending(run)
    uncalled = causes.never_ran(run, run.outline.uncalled)
    unwritten = causes.never_ran(run, search.cell_setters[:1])
    return [
        *last_look(search, events),
        Pick(ending, Rank.USEFUL),
        *causes.of_event(run, ending, Rank.TELLING),
        *(uncalled or at_best(Rank.USEFUL, unwritten)),
    ]


def _ending(run: Run) -> Event:
    """If the method only starts a search and drops its result, the search's return."""
    returns = [event for event in run.events if isinstance(event.node, ast.Return)]
    drops_a_result = run.just_before(run.last).act is Act.DROP
    return returns[-1] if returns and drops_a_result else run.last


def last_look(search: Search, events: list[Event]) -> Iterator[Pick]:
    """What it did about the last blank that it found, or else where it looked."""
    run = search.run
    readers = [event for event in events if event.reads]
    looks = [test for test in of_act(events, Act.TEST) if _finds_a_blank(test)]
    if not looks:
        if readers:
            yield from picked(readers[-1].turns(), Rank.TELLING)
        return

    look = looks[-1]
    turn = run.inside(look.within)
    helpers_returns = [e for e in of_act(run.events, Act.RETURN) if e.call in turn]
    for event in turn[turn.index(look) :] + helpers_returns:
        if event.act is not Act.CALL:
            yield Pick(event, Rank.TELLING)
            yield from causes.of_event(run, event, Rank.TELLING)
    if look.in_hand:
        check = [event for event in readers if event.is_inside(look.within)]
        yield from _stores_from_no_peer(search, check, look.in_hand)


def _finds_a_blank(test: Event) -> bool:
    constants = [n.value for n in ast.walk(test.node) if isinstance(n, ast.Constant)]
    return BLANK in constants and BLANK in test.values.values()


def _stores_from_no_peer(search: Search, check: list[Event], blank: Cell) -> list[Pick]:
    stores = of_act(check, Act.STORE)
    stored_cells = {cell for store in stores for cell in store.reads}
    if len(stored_cells) > _THREE_UNITS:  # It is going through the whole board.
        return []
    picks = (with_no_peer(search, Pick(store), blank) for store in stores)
    return [pick for pick in picks if pick.claim]
