"""A check reads a cell that shares no unit with the blank.

top, left = r // 3, c // 3  # for r // 3 * 3
if board[top + i][left + j] == digit:
"""

from sudoku_kata.board import BLANK, PEERS, Cell
from sudoku_kata.story import claims
from sudoku_kata.story.picks import Pick, Rank, claiming
from sudoku_kata.story.solvers.search import Search
from sudoku_kata.watching.events import Act, of_act


def with_no_peer(search: Search, pick: Pick, blank: Cell) -> Pick:
    """The pick, with that claim if it found the blank's digit in such a cell."""
    if len(pick.event.reads) != 1 or pick.rank is not Rank.DECISIVE:
        return pick
    [cell] = pick.event.reads
    has_the_digit = search.solution[cell] == search.solution[blank]
    if has_the_digit and cell != blank and cell not in PEERS[blank]:
        return claiming(pick.event, claims.NoPeer(cell, blank))
    return pick


def with_not_undone(search: Search, pick: Pick, blank: Cell) -> Pick:
    event, digit = pick.event, search.solution[blank]
    stores = of_act(search.run.inside(event.within), Act.STORE)
    alike = [e for e in stores if [*e.slots.values()] == [*event.slots.values()]]
    match [written for store in stores for written in store.wrote.items()]:
        case [(cell, _), *_] as both if both == [(cell, digit), (cell, BLANK)]:
            if alike == [event]:
                return claiming(event, claims.NotUndone(digit, cell))
    return pick
