"""Which digits each event of a run depends on.

The board is run again without each digit. An event needs a digit if it does not happen
without it, or happens with other values.
"""

from collections import defaultdict
from collections.abc import Callable

from sudoku_kata.board import BLANK, Cell, Digits
from sudoku_kata.watching.events import Event, Run

WatchBoard = Callable[[Digits], Run]


class Needs:
    def __init__(
        self, run: Run, digits: Digits, followed: list[Cell], watch: WatchBoard
    ) -> None:
        self._run = run
        self._cells: dict[Event, set[Cell]] = defaultdict(set)
        self._gates: set[Event] = set()
        for cell in followed:
            others = {other: digits[other] for other in digits if other != cell}
            self._compare_with(watch(others), cell)

    def of(self, event: Event) -> set[Cell]:
        return self._cells.get(event, set())

    def is_a_gate(self, event: Event) -> bool:
        """It only tells a digit from a blank, as `cell != "."` does."""
        return event in self._gates

    def cell_of(self, event: Event) -> Cell | None:
        """After a copy, the latest cell read need not be the one that it is about."""
        return event.in_hand if event.in_hand in self.of(event) else None

    def _compare_with(self, without: Run, cell: Cell) -> None:
        twins = {event.moment: event for event in without.events}
        events = self._run.events
        if without.last.result is False:  # What it stopped short of tells nothing.
            events = events[: self._end_of_last_shared_turn(twins) + 1]
        for event in events:
            twin = twins.get(event.moment)
            if not twin or twin.values != event.values:
                self._cells[event].add(cell)
            turns_on_a_blank = (
                twin and has_a_blank(twin) and twin.result != event.result
            )
            if turns_on_a_blank and not event.slots:
                self._gates.add(event)

    def _end_of_last_shared_turn(self, twins: dict[int, Event]) -> int:
        run = self._run
        last = [event for event in run.events[:-1] if event.moment in twins][-1]
        return run.inside(last.within or last)[-1].number


def has_a_blank(event: Event) -> bool:
    return BLANK in event.values.values()
