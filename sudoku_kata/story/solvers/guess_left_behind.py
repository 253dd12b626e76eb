"""A call gives up, and leaves its wrong digit on the board.

board[r][c] = digit
if solve():
    return True  # and no board[r][c] = "." after it
"""

from sudoku_kata.board import BLANK, Cell
from sudoku_kata.story import claims
from sudoku_kata.story.picks import Pick, claiming, picked
from sudoku_kata.story.solvers.search import Search
from sudoku_kata.watching.events import Act, Event


def guess_left_behind(search: Search) -> list[Pick]:
    latest_writes: dict[Cell, Event] = {}
    for event in search.run.events:
        latest_writes |= dict.fromkeys(event.wrote, event)
        gives_up = search.ends_a_search(event) and not event.result
        if not gives_up:
            continue
        for cell, write in latest_writes.items():
            digit = write.wrote[cell]
            is_wrong = digit not in (BLANK, search.solution[cell])
            if is_wrong and write.is_inside(event.call):
                leaving = claiming(event, claims.GuessLeft(digit, cell))
                return [leaving, *_rest_of_its_turn(search, write)]
    return []


def _rest_of_its_turn(search: Search, write: Event) -> list[Pick]:
    turn = search.run.inside(write.within)
    rest = turn[turn.index(write) :]
    return picked(event for event in rest if event.act is not Act.CALL)
