"""The search says that it is done while a cell is still blank.

for digit in "123456789":
    ...
return True  # A dead end needs False.
"""

from sudoku_kata.board import CELLS
from sudoku_kata.recording.events import Act, of_act
from sudoku_kata.story import causes, claims
from sudoku_kata.story.picks import Pick, Rank, claiming, picked
from sudoku_kata.story.solvers.last_look import last_look
from sudoku_kata.story.solvers.search import Search

_A_FEW = 3  # events, to show what a call did about its cell


def true_too_soon(search: Search) -> list[Pick]:
    run = search.run
    blanks = [cell for cell in CELLS if cell not in search.left]
    start = search.writes[-1].number if search.writes else 0
    ends = filter(search.ends_a_search, run.events[start:])
    done = next((end for end in ends if end.result is True), None)
    if not blanks or not done:
        return []

    picks = [claiming(done, claims.BlankLeft(blanks[0]))]
    picks += causes.of_event(run, done, Rank.TELLING)
    picks += last_look(search, run.events[start : done.number])
    for call in of_act(done.around(), Act.CALL):
        last_arguments = tuple(call.variables.values())[-2:]
        if last_arguments == blanks[0]:  # as in solve(board, r, c)
            picks += picked([call, *run.inside(call)[:_A_FEW]], Rank.TELLING)
    return picks
