"""Waiting for a file to be saved."""

from collections.abc import Iterator
from pathlib import Path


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
