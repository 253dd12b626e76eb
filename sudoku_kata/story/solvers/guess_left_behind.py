"""A call gives up, and leaves its digit on the board.

board[r][c] = digit
if solve():
    return True  # and no board[r][c] = "." after it
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from sudoku_kata.board import BLANK, Cell
from sudoku_kata.recording.events import Act, Event
from sudoku_kata.story import claims
from sudoku_kata.story.picks import Pick, Rank, picked
from sudoku_kata.story.solvers.search import Search


class _Left(NamedTuple):
    cell: Cell
    write: Event
    ending: Event  # of the call that made the write


def guess_left_behind(search: Search) -> list[Pick]:
    """A harmful digit: one in the final conflict if any, or else a wrong one."""

    def blame(left: _Left) -> tuple[bool, bool]:
        is_wrong = left.write.wrote[left.cell] != search.solution.get(left.cell)
        return left.write in final_writes, is_wrong

    final_writes = _last_writes_to(search, search.faulty)
    harmful = [left for left in _digits_left(search) if _does_harm(search, left)]
    if not harmful:
        return []
    cell, write, ending = max(harmful, key=blame)
    turn = search.run.inside(write.within)
    rest_of_the_turn = [e for e in turn[turn.index(write) :] if e.act is not Act.CALL]
    claim = claims.DigitLeft(write.wrote[cell], cell)
    picks = [Pick(ending, Rank.ESSENTIAL, claim), Pick(write, Rank.ESSENTIAL)]
    return picks + picked(rest_of_the_turn)


def is_a_leftover_at_fault(search: Search) -> bool:
    """A faulty cell holds a digit that a call left there as it gave up."""
    final_writes = _last_writes_to(search, search.faulty)
    return any(left.write in final_writes for left in _digits_left(search))


def _last_writes_to(search: Search, cells: Collection[Cell]) -> set[Event]:
    latest = {cell: write for write in search.writes for cell in write.wrote}
    return {latest[cell] for cell in cells if cell in latest}


def _digits_left(search: Search) -> Iterator[_Left]:
    standing: dict[Cell, Event] = {}
    for event in search.run.events:
        standing |= dict.fromkeys(event.wrote, event)
        if search.gives_up(event):
            for cell, write in standing.items():
                is_its_own = search.search_around(write) is event.call
                if is_its_own and write.wrote[cell] != BLANK:
                    yield _Left(cell, write, event)


def _does_harm(search: Search, left: _Left) -> bool:
    """A solver that keeps sets, and a list of the blanks, need not clear the board."""
    for event in search.run.events[left.ending.number :]:
        if left.cell in event.reads:
            return True
        if left.cell in event.wrote:
            return False
    call = left.ending.call
    assert call
    return any(event.reads for event in search.own_events(call))
