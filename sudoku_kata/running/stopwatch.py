"""The time that a file is charged for, which a busy machine does not add to.

That is its processor time. Code that sleeps or blocks uses none, so a spell in which
the child hardly works is charged in full.
"""

from collections.abc import Callable

from sudoku_kata.running.pausing import clock

_SPELL = 0.5  # seconds
_LEAST_SHARE = 0.05  # of a core. With a dozen rivals for it, a child still gets more.


class Stopwatch:
    """It has to be read often, or it misses a wait."""

    def __init__(self, processor_time: Callable[[], float]) -> None:
        self._processor_time = processor_time
        self._for_earlier_spells = 0.0
        self._start_a_spell()

    def read(self) -> float:
        spell = clock() - self._spell_started
        worked = self._processor_time() - self._worked_before
        if spell < _SPELL:
            return self._for_earlier_spells + worked
        has_waited = worked < spell * _LEAST_SHARE
        self._for_earlier_spells += _SPELL if has_waited else worked
        self._start_a_spell()
        return self._for_earlier_spells

    def _start_a_spell(self) -> None:
        self._spell_started, self._worked_before = clock(), self._processor_time()
