"""Waiting for a file to be saved. Polling works where change events do not: on
WSL's Windows drives, and in a folder that is removed and made again."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sudoku_kata.files import MEGABYTE
from sudoku_kata.progress import Progress

_POLL_SECONDS = 0.1


class SavedAgain(Exception):
    """The file has changed, so the work in hand is no longer wanted."""


class Watcher:
    def __init__(self, file: Path) -> None:
        self._folder = Path.cwd()
        self._file = file.absolute()
        self._seen = self._look()

    def saves(self) -> Iterator[None]:
        """Yields once at the start, then after each save."""
        while True:
            with suppress(OSError):  # The current folder may be a new one by now.
                os.chdir(self._folder)
            yield
            latest = before = self._seen
            # Two looks must agree, since an editor may take steps to save.
            while latest == self._seen or latest != before:
                time.sleep(_POLL_SECONDS)
                latest, before = self._look(), latest
            self._seen = latest

    def interrupting(self, progress: Progress) -> Progress:
        """The same progress, but it raises SavedAgain rather than delay a save."""

        def update(work: str, done: int, total: int | None) -> None:
            if self._look() != self._seen:
                self._seen = object()  # Whatever is there next is judged.
                raise SavedAgain
            progress(work, done, total)

        return update

    def _look(self) -> object:
        """The time alone would miss a save on a drive that keeps whole seconds."""
        try:
            with self._file.open("rb") as file:
                return os.fstat(file.fileno()).st_mtime_ns, file.read(MEGABYTE)
        except OSError:
            return None
