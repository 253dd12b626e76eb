"""Printing: results on standard output, errors and progress on standard error."""

import errno
import io
import json
import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rich.console import Console, Group, RenderableType

from sudoku_kata.progress import Progress, no_progress
from sudoku_kata.views.text import PROGRAM, WIDTH, plain

_SECONDS_BEFORE_PROGRESS = 0.3  # so that quick work does not flicker


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # Rich would exit 1, which means "wrong".
        raise BrokenPipeError(errno.EPIPE, "")


def console(stderr: bool = False) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    if isinstance(stream, io.TextIOWrapper):
        # A pipe on Windows would be cp1252, which lacks the grid's lines.
        stream.reconfigure(encoding="utf-8", errors="replace")
    return _Console(
        file=stream, width=WIDTH, markup=False, emoji=False, highlight=False
    )


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and not console().is_dumb_terminal


def height() -> int:
    """Or 0, for a pipe."""
    return console().height if sys.stdout.isatty() else 0


def clear() -> None:
    terminal = console()
    if terminal.legacy_windows and terminal.is_terminal:
        os.system("cls")  # There, rich only moves the cursor.
    else:
        terminal.clear()


def show(view: Iterable[RenderableType], wrap: bool = True) -> None:
    console().print(Group(*view), soft_wrap=not wrap)


def show_json(fields: object) -> None:
    print(json.dumps(fields))


def show_error(error: Exception) -> None:
    console(stderr=True).print(plain(f"{PROGRAM}: {error}"), soft_wrap=True)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield no_progress
        return
    import rich.progress  # Slow to import, and a pipe has no use for it.

    bar = rich.progress.Progress(console=console(stderr=True), transient=True)
    rows: dict[str, rich.progress.TaskID] = {}
    started = time.monotonic()

    def update(work: str, done: int, total: int | None) -> None:
        if work not in rows:  # A row that has had a total cannot lose it.
            if rows:
                bar.remove_task(rows.popitem()[1])
            rows[work] = bar.add_task(work, total=total)
        bar.update(rows[work], completed=done, total=total)
        if time.monotonic() - started > _SECONDS_BEFORE_PROGRESS:
            bar.start()

    try:
        yield update
    finally:
        if bar.live.is_started:
            bar.stop()
