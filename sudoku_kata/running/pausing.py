"""While we are suspended our children are too, and their time does not run."""

import multiprocessing
import time
from collections.abc import Iterator
from contextlib import contextmanager

from sudoku_kata.running import system

_pauses: list[float] = []  # the seconds of each


def seconds_paused() -> float:
    return sum(_pauses)


def clock() -> float:
    """Seconds, less those that were spent suspended."""
    return time.monotonic() - seconds_paused()


@contextmanager
def children_paused() -> Iterator[None]:
    children, started = multiprocessing.active_children(), time.monotonic()
    for child in children:
        system.set_paused(child, True)
    try:
        yield
    finally:
        _pauses.append(time.monotonic() - started)
        for child in children:
            system.set_paused(child, False)
