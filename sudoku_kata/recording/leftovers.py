"""Which containers a call leaves otherwise than it found them."""

from collections import defaultdict

from sudoku_kata.recording.events import Event, Leftover
from sudoku_kata.recording.values import frozen


class Leftovers:
    def __init__(self) -> None:
        self._containers: dict[int, object] = {}
        self._as_found: dict[Event, dict[int, object]] = defaultdict(dict)  # by call

    def before_a_store(self, container: object, call: Event | None) -> None:
        """Remember the container for each running call that has yet to change it."""
        number, copy = id(container), None
        self._containers[number] = container
        while call and number not in self._as_found[call]:
            copy = copy or frozen(container)
            self._as_found[call][number] = copy
            call = call.call

    def of(self, call: Event) -> list[Leftover]:
        """The containers that this call has changed. It must be about to return."""
        leftovers = []
        for number, before in self._as_found.pop(call, {}).items():
            after = frozen(self._containers[number])
            if after != before:
                leftovers.append(Leftover(number, before, after))
        return leftovers
