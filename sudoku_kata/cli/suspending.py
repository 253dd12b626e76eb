"""Ctrl-Z: the shell gets its terminal back as it was, and the attempt stops with us."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sudoku_kata.running import pausing


class _Mode(NamedTuple):
    enter: Callable[[], object]
    leave: Callable[[], object]


_modes: list[_Mode] = []  # those that the terminal is in


@contextmanager
def mode(enter: Callable[[], object], leave: Callable[[], object]) -> Iterator[None]:
    """A state of the terminal, which is also left for as long as we are suspended."""
    _modes.append(_Mode(enter, leave))
    try:
        enter()
        yield
    finally:
        _modes.pop()
        leave()


if sys.platform == "win32":

    @contextmanager
    def handling_ctrl_z() -> Iterator[None]:
        """Windows suspends nothing."""
        yield

    def suspend_the_job() -> None:
        """Nor does it here."""

else:

    @contextmanager
    def handling_ctrl_z() -> Iterator[None]:
        before = signal.signal(signal.SIGTSTP, lambda *_: _suspend(os.getpid()))
        try:
            yield
        finally:
            signal.signal(signal.SIGTSTP, before)

    def suspend_the_job() -> None:
        """With make, if that started us, as the terminal itself would have."""
        _suspend(-os.getpgrp())

    def _suspend(process_or_group: int) -> None:
        for each in reversed(_modes):
            each.leave()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        with pausing.children_paused():
            os.kill(process_or_group, signal.SIGTSTP)  # It returns at `fg`.
            for each in _modes:  # After `bg`, this stops us again until `fg`.
                each.enter()
        signal.signal(signal.SIGTSTP, handler)
