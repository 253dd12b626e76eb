"""Which digits each event of a run depends on.

The board is run again without each digit. An event needs a digit if it does not happen
without it, or happens with other values.
"""

from collections import defaultdict

from sudoku_kata.board import BLANK, Cell, Digits, without
from sudoku_kata.recording.events import Event, Run
from sudoku_kata.story.validators.caught import Boards


class Needs:
    def __init__(
        self, run: Run, digits: Digits, followed: list[Cell], boards: Boards
    ) -> None:
        self._run = run
        self._cells: dict[Event, set[Cell]] = defaultdict(set)
        self._gates: set[Event] = set()
        self._only_with_a_digit: set[Event] = set()
        self._swayed: set[Event] = set()
        self.followed_to_the_end: set[Cell] = set()
        for cell in followed:
            self._compare_with(boards.watch(without(cell, digits)), cell)

    def of(self, event: Event) -> set[Cell]:
        return self._cells.get(event, set())

    def is_only_for_a_digit(self, event: Event) -> bool:
        """Without one of the digits, the event does not happen at all."""
        return event in self._only_with_a_digit

    def is_swayed(self, event: Event) -> bool:
        """Without one of the digits, the event has another result."""
        return event in self._swayed

    def is_a_gate(self, event: Event) -> bool:
        """The event only helps to tell a digit from a blank, as `cell != "."` does."""
        return event in self._gates and len(self.of(event)) < 2

    def cell_of(self, event: Event) -> Cell | None:
        """After a copy, the latest cell read need not be the one that it is about."""
        return event.in_hand if event.in_hand in self.of(event) else None

    def _compare_with(self, other_run: Run, cell: Cell) -> None:
        twins = {event.moment: event for event in other_run.events}
        events = self._run.events
        if other_run.last.result is False:  # What it stopped short of tells nothing.
            events = events[: self._end_of_last_shared_turn(twins) + 1]
        else:
            self.followed_to_the_end.add(cell)
        for event in events:
            twin = twins.get(event.moment)
            if not twin or twin.values != event.values:
                self._cells[event].add(cell)
            if not twin:
                self._only_with_a_digit.add(event)
            elif twin.result != event.result:
                self._swayed.add(event)
            if twin and _tells_a_blank(event, twin):
                self._gates.update([event, *self._helper_behind(event)])

    def _end_of_last_shared_turn(self, twins: dict[int, Event]) -> int:
        run = self._run
        last = [event for event in run.events[:-1] if event.moment in twins][-1]
        return run.inside(last.within or last)[-1].number

    def _helper_behind(self, test: Event) -> list[Event]:
        """All that `is_digit` did, if the test is `is_digit(cell)`."""
        call = self._run.just_before(test).call
        if call and self._run.is_of_a_call(test):
            return self._run.all_inside(call)
        return []


def _tells_a_blank(event: Event, twin: Event) -> bool:
    return has_a_blank(twin) and twin.result != event.result and not event.slots


def has_a_blank(event: Event) -> bool:
    return BLANK in event.values.values()
