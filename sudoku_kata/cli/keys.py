"""Keys as they are pressed. An arrow comes as "n" for on, or "b" for back.

A paste is never keys. Most terminals mark one. In the others it shows by its speed.
"""

import re
import shutil
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from sudoku_kata.cli.suspending import suspend_the_job
from sudoku_kata.cli.typing_in import CTRL_D, Read, typing_in
from sudoku_kata.running.pausing import seconds_paused

QUIT = "q"
REDRAW = "redraw"  # It comes after `fg`, and when the terminal has a new size.

_MOMENT = 0.05  # seconds
_GAP = 0.02  # seconds. What comes closer together than this was not typed one by one.
_END_OF_A_PASTE = 0.25  # seconds of silence
_LONGEST_BURST = 0.2  # seconds, so that a key which is held down still acts
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_CTRL_Z = "\x1a"

_KEY = re.compile(r"\x1b[\[O][0-9;]*.|.", re.DOTALL)  # An arrow is a sequence.
_ARROWS = {"A": "b", "B": "n", "C": "n", "D": "b"}
_IN_USE = set("hfsqnbcCe \r\n" + _CTRL_Z)
_A_FEW = 3  # keys, which quick fingers or a slow line can bring at once


class Keyboard:
    def __init__(self, read: Read) -> None:
        self._read = read
        self._waiting: deque[str] = deque()
        self._surroundings = _surroundings()

    def keys(self) -> Iterator[str]:
        """It gives "" for each moment with no key."""
        while True:
            if not self._waiting:
                self.listen(_MOMENT)
            yield self._waiting.popleft() if self._waiting else ""

    def listen(self, seconds: float = 0) -> None:
        """Keep what is typed for later. Long work calls this, so that Ctrl-Z acts."""
        for key in self._next_keys(seconds):
            if key == _CTRL_Z:
                suspend_the_job()
            else:
                self._waiting.append(key)
        surroundings = _surroundings()
        if surroundings != self._surroundings:
            self._surroundings = surroundings
            self._waiting.append(REDRAW)

    def _next_keys(self, seconds: float) -> list[str]:
        burst, end = self._read(seconds), time.monotonic() + _LONGEST_BURST
        while burst and time.monotonic() < end and (more := self._read(_GAP)):
            burst += more
        keys = [_meaning_of(key) for key in _KEY.findall(burst)]
        if _PASTE_START not in burst and _may_be_typed(keys):
            return keys
        while not burst.endswith(_PASTE_END) and (more := self._read(_END_OF_A_PASTE)):
            burst = burst[-len(_PASTE_END) :] + more
        return []


def _surroundings() -> object:
    """When this changes, the screen has to be drawn again."""
    return shutil.get_terminal_size(), seconds_paused()


def _meaning_of(key: str) -> str:
    if key == CTRL_D:
        return QUIT
    return _ARROWS.get(key[-1], key) if len(key) > 1 else key


def _may_be_typed(keys: list[str]) -> bool:
    is_one_key_held_down = len(set(keys)) <= 1
    return is_one_key_held_down or (len(keys) <= _A_FEW and _IN_USE.issuperset(keys))


@contextmanager
def keyboard() -> Iterator[Keyboard]:
    with typing_in() as read:
        yield Keyboard(read)


@contextmanager
def no_keyboard() -> Iterator[Keyboard]:
    def read(seconds: float) -> str:
        time.sleep(seconds)
        return ""

    yield Keyboard(read)
