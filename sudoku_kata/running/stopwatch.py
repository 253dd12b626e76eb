"""The time that a file is charged for, which a busy machine does not add to.

That is its processor time. Code that sleeps or blocks uses none, so a spell in which
the child hardly works is charged in full.
"""

from time import process_time, sleep

from sudoku_kata.running.pausing import clock
from sudoku_kata.running.status import Status

_SECONDS_BETWEEN_REPORTS = 0.02
_SPELL = 0.5  # seconds
_LEAST_SHARE = 0.05  # of a core. With a dozen rivals for it, a child still gets more.


def report_work(status: Status) -> None:
    """A thread of the child's. A long call into C holds it up, and counts as a wait."""
    by_earlier_children = status.seconds_worked
    while True:
        status.seconds_worked = by_earlier_children + process_time()
        sleep(_SECONDS_BETWEEN_REPORTS)


class Stopwatch:
    """The parent's, for one trial. It has to be read often."""

    def __init__(self, status: Status) -> None:
        self._status, self._started = status, status.seconds
        self._start_a_spell()

    def read(self) -> float:
        if clock() - self._spell_started >= _SPELL:
            worked = self._status.seconds_worked - self._worked_before
            if worked < _SPELL * _LEAST_SHARE:
                self._status.seconds_waited += _SPELL
            self._start_a_spell()
        return self._status.seconds - self._started

    def _start_a_spell(self) -> None:
        self._spell_started, self._worked_before = clock(), self._status.seconds_worked
