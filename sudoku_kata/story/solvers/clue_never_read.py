"""The sets or the masks are filled from only a part of the board.

for r in range(8):  # The clues of row 8 are left out.
    rows[r].add(board[r][c])
"""

from collections import Counter

from sudoku_kata.board import Cell
from sudoku_kata.recording.events import Act, Event
from sudoku_kata.story import claims
from sudoku_kata.story.picks import Pick, claiming, picked
from sudoku_kata.story.solvers.search import Search


def clue_never_read(search: Search, clue: Cell) -> list[Pick]:
    """The statement that reads most before the search, if it leaves the clue out."""
    run = search.run
    readers = [e for e in run.events if e.reads and e.act is not Act.CALL]
    statements = {event: run.outline.statement_of(event.node) for event in readers}
    setting_up = [event for event in readers if not search.search_around(event)]
    if not setting_up:
        return []
    [(statement, _)] = Counter(map(statements.get, setting_up)).most_common(1)
    own = [event for event in readers if statements[event] is statement]
    if not statement or any(clue in event.reads for event in [*own, *setting_up]):
        return []
    whole = Event(Act.CODE, statement, own[-1].number)
    return [claiming(whole, claims.NeverRead(clue)), *picked(own[-1].turns())]
