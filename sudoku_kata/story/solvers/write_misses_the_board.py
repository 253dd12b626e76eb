"""Nothing is ever written on the board that was given.

board[r][c] == digit  # for =
board = solved(board)  # The caller's board stays as it was.
"""

import ast

from sudoku_kata.board import DIGITS
from sudoku_kata.story import claims
from sudoku_kata.story.picks import Pick, claiming
from sudoku_kata.story.solvers.search import Search
from sudoku_kata.watching.events import Act, of_act
from sudoku_kata.watching.syntax import value_in


def write_misses_the_board(search: Search) -> list[Pick]:
    """The last line of each kind that looks as if it were meant to write."""
    if search.writes:
        return []
    events = search.run.events
    parameters = events[0].variables.keys()
    drops, bindings = of_act(events, Act.DROP), of_act(events, Act.BIND)

    comparisons = [e for e in drops if isinstance(value_in(e.node), ast.Compare)]
    settings = [event for event in events if event.node in search.cell_setters]
    on_a_copy = [event for event in settings if event.result in list(DIGITS)]
    renamings = [binding for binding in bindings if parameters & set(binding.given)]
    kinds = filter(None, [comparisons, on_a_copy, renamings])
    return [claiming(kind[-1], claims.NotTheBoard()) for kind in kinds]
