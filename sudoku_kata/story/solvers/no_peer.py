"""A blank is denied its digit by a cell that shares no unit with it.

if board[r // 3 + i][c // 3 + j] == digit:  # for r // 3 * 3 + i
columns[r].add(board[r][c])  # r for c
"""

from collections import defaultdict

from sudoku_kata.board import PEERS, Cell
from sudoku_kata.recording.events import Act, Event, of_act
from sudoku_kata.recording.syntax import Node
from sudoku_kata.story import claims
from sudoku_kata.story.picks import Pick, claiming
from sudoku_kata.story.solvers.search import Search

_CELLS_OF_THREE_UNITS = 27  # A statement that reads more is going through the board.


def no_peer(search: Search, check: list[Event], blank: Cell) -> list[Pick]:
    """`check` is all that the solver did to find what fits in that blank."""
    strangers = {
        cell
        for cell, digit in search.solution.items()
        if digit == search.solution[blank]
        and cell != blank
        and cell not in PEERS[blank]
    }
    read = _read_from(search, check, strangers, blank)
    return read or _kept_from(search, check, strangers, blank)


def _read_from(
    search: Search, check: list[Event], strangers: set[Cell], blank: Cell
) -> list[Pick]:
    readers: dict[Node | None, list[Event]] = defaultdict(list)
    for event in check:
        if event.reads and event.act is not Act.CALL:
            readers[search.run.outline.statement_of(event.node)].append(event)

    for statement, events in readers.items():
        cells = {cell for event in events for cell in event.reads}
        if not statement or len(cells) > _CELLS_OF_THREE_UNITS:
            continue
        for event in events:
            if found := strangers.intersection(event.reads):
                step = _step_for(event, statement, check)
                return [claiming(step, claims.NoPeer(min(found), blank))]
    return []


def _step_for(reader: Event, statement: Node, check: list[Event]) -> Event:
    """What a comprehension reads is told of its whole statement."""
    if reader.act is not Act.TURN:
        return reader
    ends = (
        e
        for e in check
        if e.node is statement and e.number > reader.number and e.act is not Act.TURN
    )
    return next(ends, Event(Act.CODE, statement, reader.number))


def _kept_from(
    search: Search, check: list[Event], strangers: set[Cell], blank: Cell
) -> list[Pick]:
    """A stranger's store into a set or a mask that the check then looks in."""
    looked_in = [slot for event in check for slot in event.keyed_slots()]
    if not looked_in:
        return []
    for store in of_act(search.run.before(check[0]), Act.STORE):
        own = store.slots.values()
        if not any(slot.overlaps(other) for slot in own for other in looked_in):
            continue
        if (cell := search.cell_of_its_turn(store)) and cell in strangers:
            return [claiming(store, claims.ForNoPeer(cell, blank))]
        if found := strangers.intersection(store.reads):
            return [claiming(store, claims.NoPeer(min(found), blank))]
    return []
