"""When a signal stops or ends us, the shell gets its terminal back as it was."""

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
    def handling_signals() -> Iterator[None]:
        """Windows suspends nothing."""
        yield

    def suspend_the_job() -> None:
        """Nor does it here."""

else:

    @contextmanager
    def handling_signals() -> Iterator[None]:
        handlers = {
            signal.SIGTSTP: lambda *_: _suspend(os.getpid()),
            signal.SIGQUIT: _end,
            signal.SIGTERM: _end,
        }
        before = {each: signal.signal(each, handlers[each]) for each in handlers}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def _end(number: int, _: object) -> None:
        try:
            _leave_every_mode()
        finally:  # The terminal itself may be gone.
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

    def _leave_every_mode() -> None:
        for each in reversed(_modes):
            each.leave()

    def suspend_the_job() -> None:
        """With make, if that started us, as the terminal itself would have."""
        _suspend(-os.getpgrp())

    def _suspend(process_or_group: int) -> None:
        _leave_every_mode()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        with pausing.children_paused():
            os.kill(process_or_group, signal.SIGTSTP)  # It returns at `fg`.
            for each in _modes:  # After `bg`, this stops us again until `fg`.
                each.enter()
        signal.signal(signal.SIGTSTP, handler)
