"""Waiting for a file to be saved."""

from collections.abc import Iterator
from pathlib import Path

from sudoku_kata.progress import Progress


class SavedAgain(Exception):
    """The file has changed, so the work in hand is no longer wanted."""


def saves_of(file: Path) -> Iterator[None]:
    """Yields once at the start, then after each save."""
    from watchfiles import watch  # Slow to import, and only --watch needs it.

    # Watch the folder: an editor that saves by renaming replaces the file itself.
    file = file.resolve()
    events = watch(
        file.parent,
        watch_filter=lambda _, path: Path(path).name == file.name,
        recursive=False,
        # The first yield comes from the running watcher, so no save can slip by.
        yield_on_timeout=True,
        rust_timeout=100,
    )
    for number, changes in enumerate(events):
        if changes or number == 0:
            yield


def until_saved(file: Path, progress: Progress) -> Progress:
    """The same progress, but it raises SavedAgain rather than keep a save waiting."""

    def saved_at() -> int | None:
        try:
            return file.stat().st_mtime_ns
        except OSError:  # An editor is between removing it and putting it back.
            return None

    at_first = saved_at()

    def update(task: str, done: int, total: int) -> None:
        if saved_at() != at_first:
            raise SavedAgain
        progress(task, done, total)

    return update
