"""Telling which turns of a loop belong to one lap: one time that the loop ran.

Their place in the run does not tell it, as a generator may be paused and a lambda may
be called again. So the recorder hands a `for` its items through here.
"""

from collections.abc import Iterable, Iterator

from sudoku_kata.recording.events import Event, Lap
from sudoku_kata.recording.syntax import Node


class Laps:
    def __init__(self) -> None:
        self.all: list[Lap] = []
        self._about_to_turn: Lap | None = None
        self._by_place: dict[tuple[Node, Event | None], Lap] = {}

    def begin(self, lap: Lap, items: Iterable[object]) -> Iterator[object]:
        """The same items, for the lap's loop to go through."""
        self.all.append(lap)
        return self._handing_over(items, lap)

    def _handing_over(self, items: Iterable[object], lap: Lap) -> Iterator[object]:
        for item in items:
            self._about_to_turn = lap
            yield item

    def of_a_turn(self, otherwise: Lap) -> Lap:
        lap, self._about_to_turn = self._about_to_turn, None
        if lap and lap.loop is otherwise.loop:
            return lap
        return self.at_its_place(otherwise)  # of a `while`, or begun before recording

    def at_its_place(self, lap: Lap) -> Lap:
        """This one, unless its loop has a lap in that turn or call already."""
        place = lap.loop, lap.within
        if place not in self._by_place:
            self._by_place[place] = lap
            self.all.append(lap)
        return self._by_place[place]
