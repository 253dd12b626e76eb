"""A function is still calling itself when the time is up.

def isValidSudoku(self, board):
    return self.solve(board)  # A validator need not solve.
"""

from sudoku_kata.recording.events import Act, Event, Run, of_act
from sudoku_kata.story import claims
from sudoku_kata.story.picks import Pick, claiming


def endless_search(run: Run) -> list[Pick]:
    call = next((event for event in run.events if event.is_recursive), None)
    if not call:
        return []
    returns = any(e.function is call.node for e in of_act(run.events, Act.RETURN))
    writes = any(event.wrote for event in run.events)
    claim = claims.Searching() if returns or writes else claims.Descending()
    return [claiming(Event(Act.CODE, call.node, 0), claim)]
