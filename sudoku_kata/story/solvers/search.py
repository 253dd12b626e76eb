"""The facts about a solver's run, which the rules here share."""

import ast
from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from typing import NamedTuple

from sudoku_kata.board import BLANK, CELLS, Cell, digits_of
from sudoku_kata.catalog import Puzzle
from sudoku_kata.recording.events import Act, Event, Run
from sudoku_kata.recording.syntax import Node

Filled = Mapping[Cell, object]  # A wrong solver may write anything into a cell.
WatchBlanks = Callable[[list[Cell]], Run]  # on the solution, less these cells

_A_SHORT_TURN = 100  # events
_EASY_BLANKS = [[(0, 0), (4, 4)], [(4, 1), (4, 5)]]


class BestBoard(NamedTuple):
    """The fullest board of the run that had no wrong digit."""

    events: list[Event]  # while it stood
    blanks: list[Cell]


class Search:
    def __init__(
        self, run: Run, puzzle: Puzzle, faulty: Collection[Cell], watch: WatchBlanks
    ) -> None:
        self.run = run
        self.solution = digits_of(puzzle.solution)
        self.clues = digits_of(puzzle.board)
        self.faulty = faulty
        self.writes = [event for event in run.events if event.wrote]
        self.cell_setters = [node for node in run.outline.nodes if _sets_a_cell(node)]
        self._watch = watch

        filled: Filled = self.clues
        self.boards = {run.events[0]: filled}  # at first, and after each write
        for write in self.writes:
            cells = {**filled, **write.wrote}
            filled = {cell: cells[cell] for cell in cells if cells[cell] != BLANK}
            self.boards[write] = filled
        self.left = filled

    @cached_property
    def easy_runs(self) -> list[Run]:
        """They may get further than this run did, and so show more of the solver."""
        return [self._watch(blanks) for blanks in _EASY_BLANKS]

    @cached_property
    def recursive(self) -> set[Node]:
        """The functions that are seen to call themselves."""
        own = _recursive_in(self.run)
        return own or set().union(*map(_recursive_in, self.easy_runs))

    @cached_property
    def best_board(self) -> BestBoard:
        boards = self.boards
        right = (e for e in boards if boards[e].items() <= self.solution.items())
        start = max(right, key=lambda event: len(boards[event]))
        later = (write.number for write in self.writes if write.number > start.number)
        end = next(later, None)
        blanks = [cell for cell in self.solution if cell not in boards[start]]
        return BestBoard(self.run.events[start.number : end], blanks)

    def cell_of_its_turn(self, event: Event) -> Cell | None:
        """The only one read or written so far, in the innermost turn that has any."""
        for outer in event.around():
            if event.number - outer.number > _A_SHORT_TURN:
                break
            so_far = self.run.events[outer.number : event.number + 1]
            if cells := {cell for e in so_far for cell in (*e.reads, *e.wrote)}:
                return cells.pop() if len(cells) == 1 else None
        return None

    def making_of_its_items(self, turn: Event) -> list[Event]:
        """A loop may be given only digits that seem to fit, often by a helper."""
        first_turn = turn.fellow_turns()[0]
        call = self.run.just_before(first_turn).call
        is_a_helper = call and call.within is turn.within
        start = call if is_a_helper else turn.within
        assert start
        return self.run.events[start.number : first_turn.number + 1]

    def own_events(self, turn_or_call: Event) -> list[Event]:
        """Its events and those of its helpers, but not those of deeper searches."""
        is_a_search = self.starts_a_search(turn_or_call)
        search = turn_or_call if is_a_search else self.search_around(turn_or_call)
        events = self.run.all_inside(turn_or_call)
        return [event for event in events if self.search_around(event) is search]

    def ends_a_search(self, event: Event) -> bool:
        return event.act is Act.RETURN and event.function in self.recursive

    def gives_up(self, event: Event) -> bool:
        """A search that tells of its success by a flag returns None then too."""
        if not self.ends_a_search(event) or event.result:
            return False
        is_after_the_last_write = self.writes and event.number > self.writes[-1].number
        is_on_a_full_board = is_after_the_last_write and len(self.left) == len(CELLS)
        return event.result is not None or not is_on_a_full_board

    def starts_a_search(self, event: Event) -> bool:
        return event.act is Act.CALL and event.node in self.recursive

    def search_around(self, event: Event) -> Event | None:
        """The innermost call of the search that it is in, even through a helper."""
        return next(filter(self.starts_a_search, event.around()), None)


def _recursive_in(run: Run) -> set[Node]:
    return {event.node for event in run.events if event.is_recursive}


def _sets_a_cell(node: Node) -> bool:
    """The node looks like `board[r][c] = digit`."""
    match node:
        case ast.Assign([ast.Subscript(ast.Subscript())], value):
            return not isinstance(value, ast.Constant)
    return False
