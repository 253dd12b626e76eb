"""A solver's story: its writes and its returns, around the one that went wrong."""

import re
from itertools import accumulate, dropwhile, pairwise, takewhile
from typing import Any

from sudoku_kata.board import BLANK, CELLS, Cell, to_lists
from sudoku_kata.catalog import Puzzle
from sudoku_kata.judge.report import Step
from sudoku_kata.judge.story import (
    Rank,
    Ranks,
    ranks_of_ending,
    store_behind,
    told,
    uncalled_helpers,
)
from sudoku_kata.running.events import Event, EventRecorder, Kind, of_kind

_NEAR = 3  # writes and returns after the turning point
_FAR = 100  # and on either side of it, for the whole story


def solver_story(puzzle: Puzzle, run: EventRecorder) -> list[Step]:
    events = run.events
    writes = [event for event in events if _is_a_board(event.board)]
    # The search is the helper that returns last. Others only say what fits.
    search = [event.site for event in of_kind(events, Kind.RETURN)][-1:]
    course = [
        e for e in events if e.board or (e.kind is Kind.RETURN and e.site in search)
    ]

    if events[-1].kind is Kind.RAISE:
        ranks = dict.fromkeys(course[-_NEAR:], Rank.BACKGROUND) | ranks_of_ending(
            events
        )
    else:
        turn, reasons = _turning_point(puzzle, events, writes)
        at = course.index(turn) if turn else 0
        ranks = dict.fromkeys(course[max(0, at - _FAR) : at + _FAR], Rank.BACKGROUND)
        ranks |= dict.fromkeys(course[at : at + 1 + _NEAR] + course[-1:], Rank.USEFUL)
        ranks |= reasons
    scenes = accumulate(int(event.board is not None) for event in events)
    steps = told(events, ranks, dict(zip(events, scenes, strict=True)))
    if not any(event.board is not None for event in events):
        ending = events[-1]
        if ending.kind is Kind.ANSWER:
            steps += uncalled_helpers(run)
        if ending.kind is Kind.ANSWER or not ending.text:  # as in an endless recursion
            steps.append(Step(ending.line, "Up to here, it never changed the board"))
    return steps


def _turning_point(
    puzzle: Puzzle, events: list[Event], writes: list[Event]
) -> tuple[Event | None, Ranks]:
    """The write at which things went wrong, and the events that show how."""
    for write, undo in pairwise(writes):
        if write.board == to_lists(puzzle.solution):
            write.text += ", which solved the puzzle"
            undo.text += ", which undid the solution"
            between = _asks_up_to_a_write(events[events.index(write) + 1 :])
            why = between[-2:] if between[-1:] and between[-1].is_a_choice else []
            ranks = dict.fromkeys(why, Rank.USEFUL)
            return write, ranks | dict.fromkeys([write, undo], Rank.DECISIVE)

    if writes and (wrong := _wrong_cells(writes[-1].board, puzzle)):
        write = writes[min(_last_change(cell, writes) for cell in wrong)]
        write.text += ", which is wrong and was never taken back"
        asks = _asks_up_to_a_write(events[: events.index(write)][::-1])
        checks = [event for event in asks if _is_about(event, _digit_of(write))]
        ranks = dict.fromkeys(checks, Rank.BACKGROUND)
        ranks |= dict.fromkeys(asks[:1], Rank.TELLING)
        return write, ranks | {write: Rank.DECISIVE}

    # All that is left is right, so see where it got furthest, and why no further.
    best, blanks = None, _blanks(puzzle.board)
    for write in writes:
        if len(_blanks(write.board)) < len(blanks) and not _wrong_cells(
            write.board, puzzle
        ):
            best, blanks = write, _blanks(write.board)
    if not best:
        ranks = dict.fromkeys(of_kind(events, Kind.STORE)[-2:], Rank.BACKGROUND)
    else:
        ranks = {best: Rank.TELLING}
    later = events[events.index(best) + 1 :] if best else events
    for r, c in blanks[:1]:
        ranks |= _refusal(puzzle.solution[r][c], later, events)
    return best, ranks


def _refusal(digit: str, later: list[Event], events: list[Event]) -> Ranks:
    """How the next right digit was turned down, or what was tried in its place."""
    asks = of_kind(later, Kind.TEST, Kind.RETURN)
    from_its_first = dropwhile(lambda event: not _is_about(event, digit), asks)
    if about := list(takewhile(lambda event: _is_about(event, digit), from_its_first)):
        ending = about[-2:] if about[-1].kind is Kind.RETURN else about[-1:]
        chosen = filter(None, [store_behind(ending[0], events), *ending])
        return dict.fromkeys(chosen, Rank.DECISIVE)
    tries = _asks_up_to_a_write(later)
    returns = of_kind(tries, Kind.RETURN)
    return dict.fromkeys((returns if len(returns) > 1 else tries)[-_FAR:], Rank.USEFUL)


def _is_about(event: Event, digit: str) -> bool:
    """Only what was asked counts: any digit may stand in what was found."""
    asked = re.split(r" → |, which|, where| returned", event.text)[0]
    return repr(digit) in asked or asked.endswith((f" {digit}", f", {digit})"))


def _digit_of(write: Event) -> str:
    return write.text.partition(" = ")[2].strip("'")[:1]


def _asks_up_to_a_write(events: list[Event]) -> list[Event]:
    before_a_write = takewhile(lambda event: event.board is None, events)
    return of_kind(before_a_write, Kind.TEST, Kind.RETURN)


def _is_a_board(rows: Any) -> bool:
    return bool(rows) and [isinstance(r, list) and len(r) for r in rows] == [9] * 9


def _blanks(rows: Any) -> list[Cell]:
    return [(r, c) for r, c in CELLS if rows[r][c] == BLANK]


def _wrong_cells(rows: Any, puzzle: Puzzle) -> list[Cell]:
    return [
        (r, c)
        for r, c in CELLS
        if rows[r][c] not in (puzzle.solution[r][c], puzzle.board[r][c])
    ]


def _last_change(cell: Cell, writes: list[Any]) -> int:
    """The number of the write after which the cell stayed as it was left."""
    values = [write.board[cell[0]][cell[1]] for write in writes]
    return max((n + 1 for n, v in enumerate(values) if v != values[-1]), default=0)
