"""The solver ends with a blank left, and no other rule knows why.

def solveSudoku(self, board):
    def solve(): ...  # and no solve() after it
"""

import ast
from collections.abc import Iterator

from sudoku_kata.board import BLANK
from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick, Rank, at_best, picked
from sudoku_kata.story.solvers.digit_loops import blank_in_hand
from sudoku_kata.story.solvers.no_peer import no_peer
from sudoku_kata.story.solvers.search import Search, sets_a_cell
from sudoku_kata.watching.events import Act, Event, Run, of_act


def gave_up(search: Search) -> list[Pick]:
    """How it ended and, if that shows no dead end, the write that it never came to."""
    run = search.run
    if _dead_end(search) or _searches_never_called(run):
        return how_it_ended(search)
    unwritten = causes.never_ran(run, search.cell_setters[:1])
    return how_it_ended(search) + at_best(Rank.USEFUL, unwritten)


def how_it_ended(search: Search) -> list[Pick]:
    run, ending = search.run, _ending(search.run)
    events, _ = search.on_its_best_board()
    return [
        *(_dead_end(search) or last_look(search, events)),
        *_returns_after_one_guess(search),
        Pick(ending, Rank.USEFUL),
        *causes.of_event(run, ending, Rank.TELLING),
        *_searches_never_called(run),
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
    looks = [event for event in own if _finds_a_blank(event)]
    check = own[own.index(looks[-1]) + 1 :] if looks else own
    strangers = no_peer(search, check, blank) if blank else []
    if looks:
        return [*strangers, *last_look(search, events)]
    lookups = [event for event in check if event.keyed_slots()]
    if not lookups:
        return []
    behind_it = causes.of_event(search.run, lookups[-1], Rank.TELLING)
    return [*strangers, Pick(lookups[-1]), *behind_it, Pick(ending, Rank.TELLING)]


def _returns_after_one_guess(search: Search) -> list[Pick]:
    """It gave up in the very turn that tried a digit, and so tried no other."""
    for ending in filter(search.gives_up, search.run.events):
        turn = search.run.inside(ending.within) if ending.turns() else []
        if any(map(search.starts_a_search, turn)):
            return causes.early_exit(search.run, ending)
    return []


def _searches_never_called(run: Run) -> list[Pick]:
    """A helper that would write no cell, as one that prints, is beside the point."""
    searches = [f for f in run.outline.uncalled() if _looks_like_a_search(f)]
    return causes.never_ran(run, searches)


def _looks_like_a_search(function: ast.FunctionDef) -> bool:
    parts = list(ast.walk(function))
    called = [ast.unparse(part.func) for part in parts if isinstance(part, ast.Call)]
    calls_itself = function.name in called or f"self.{function.name}" in called
    return calls_itself or any(map(sets_a_cell, parts))


def _ending(run: Run) -> Event:
    """If the method only starts a search and drops its result, the search's return."""
    returns = [event for event in run.events if isinstance(event.node, ast.Return)]
    drops_a_result = run.just_before(run.last).act is Act.DROP
    return returns[-1] if returns and drops_a_result else run.last


def last_look(search: Search, events: list[Event]) -> Iterator[Pick]:
    """What it did about the last blank that it found, or else where it looked."""
    run = search.run
    readers = [event for event in events if event.reads]
    looks = list(filter(_finds_a_blank, events))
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
    if look.in_hand and search.solution.get(look.in_hand):
        check = [
            e for e in events if e.number > look.number and e.is_inside(look.within)
        ]
        yield from no_peer(search, check, look.in_hand)


def _finds_a_blank(event: Event) -> bool:
    if event.act is not Act.TEST or BLANK not in event.values.values():
        return False
    return any(
        isinstance(n, ast.Constant) and n.value == BLANK for n in ast.walk(event.node)
    )
