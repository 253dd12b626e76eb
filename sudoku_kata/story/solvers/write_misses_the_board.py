"""Nothing is ever written on the board that was given.

board[r][c] == digit  # for =
board = solved(board)  # The caller's board stays as it was.
"""

import ast

from sudoku_kata.recording.events import Act, Event, of_act
from sudoku_kata.recording.syntax import value_in
from sudoku_kata.story import claims
from sudoku_kata.story.picks import Pick, claiming
from sudoku_kata.story.solvers.search import Search


def write_misses_the_board(search: Search) -> list[Pick]:
    """The last line of each kind that looks as if it were meant to write."""
    events = search.run.events
    if any(event.changed_the_board for event in events):
        return []
    parameters = events[0].variables.keys()
    drops, bindings = of_act(events, Act.DROP), of_act(events, Act.BIND)

    comparisons = [e for e in drops if isinstance(value_in(e.node), ast.Compare)]
    on_a_copy = [event for event in events if _fills_a_blank(search, event)]
    renamings = [binding for binding in bindings if parameters & set(binding.given)]
    kinds = filter(None, [comparisons, on_a_copy, renamings])
    return [claiming(kind[-1], claims.NotTheBoard()) for kind in kinds]


def _fills_a_blank(search: Search, event: Event) -> bool:
    """The event stores a blank's right digit, under that blank's row and column."""
    if event.node not in search.cell_setters or not isinstance(event.node, ast.Assign):
        return False
    keys = event.keyed_name_of(event.node.targets[0]).keys
    blanks = search.solution.keys() - search.left.keys()
    return any(keys == x and str(event.result) == search.solution[x] for x in blanks)
