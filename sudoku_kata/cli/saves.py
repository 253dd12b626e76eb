"""Noticing that a file is saved. Polling works where change events do not: on WSL's
Windows drives, and in a folder that is removed and made again."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sudoku_kata.files import MEGABYTE

_POLL_SECONDS = 0.1  # Windows cannot replace a file while we have it open.


class SavedAgain(Exception):
    """The file has changed, so the work in hand is no longer wanted."""


class Watcher:
    def __init__(self, file: Path) -> None:
        self._folder = Path.cwd()
        self._file = file.absolute()
        self._seen = self._look()

    def settle(self) -> None:
        """Two looks must agree, since an editor may take steps to save."""
        while (latest := self._look()) != self._seen:
            self._seen = latest
            time.sleep(_POLL_SECONDS)
        with suppress(OSError):  # The current folder may be a new one by now.
            os.chdir(self._folder)

    def until_saved(self, keys: Iterator[str]) -> Iterator[str]:
        """The same keys, and then SavedAgain."""
        for key in keys:
            yield key
            self.check()

    def check(self) -> None:
        """Raises SavedAgain if the file has changed."""
        is_due = time.monotonic() - self._looked_at > _POLL_SECONDS
        if is_due and self._look() != self._seen:
            raise SavedAgain

    def _look(self) -> object:
        """The time alone would miss a save on a drive that keeps whole seconds."""
        self._looked_at = time.monotonic()
        try:
            with self._file.open("rb") as file:
                return os.fstat(file.fileno()).st_mtime_ns, file.read(MEGABYTE)
        except OSError:
            return None
