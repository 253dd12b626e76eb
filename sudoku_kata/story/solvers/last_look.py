"""The last that a solver did about a blank. Several rules show it."""

import ast
from collections.abc import Iterator

from sudoku_kata.board import BLANK
from sudoku_kata.recording.events import Act, Event
from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick, Rank, picked
from sudoku_kata.story.solvers.search import Search


def last_look(search: Search, events: list[Event]) -> Iterator[Pick]:
    """What it did about the last blank that it found, or else where it looked."""
    run = search.run
    readers = [event for event in events if event.reads]
    looks = list(filter(finds_a_blank, events))
    if not looks:
        if readers:
            yield from picked(readers[-1].turns(), Rank.TELLING)
        return

    look = looks[-1]
    turn = run.inside(look.within)
    for event in turn[turn.index(look) :]:
        if event.act is not Act.CALL:
            yield Pick(event, Rank.TELLING)
            yield from causes.of_event(run, event, Rank.TELLING)


def finds_a_blank(event: Event) -> bool:
    if event.act is not Act.TEST or BLANK not in event.values.values():
        return False
    constants = (
        part for part in ast.walk(event.node) if isinstance(part, ast.Constant)
    )
    return any(constant.value == BLANK for constant in constants)
