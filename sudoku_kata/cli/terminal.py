"""Printing: results on standard output, errors and progress on standard error."""

import errno
import io
import json
import os
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Self

from rich.console import Console, Group, RenderableType
from rich.text import Text

from sudoku_kata.cli.suspending import mode
from sudoku_kata.views.text import PROGRAM, WIDTH, Size, plain

if TYPE_CHECKING:
    import rich.progress

_NARROWEST = 39  # columns. A step has a margin of 18.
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


def size(spare: int = 2) -> Size:
    """The room for a screen, less so many lines for the cursor and the prompt."""
    if not sys.stdout.isatty():
        return Size()
    columns, lines = shutil.get_terminal_size()
    return Size(max(columns - 1, _NARROWEST), lines - spare)


def clear() -> None:
    terminal = console()
    if terminal.legacy_windows and terminal.is_terminal:
        os.system("cls")  # There, rich only moves the cursor.
    else:
        terminal.clear()


def draw(lines: list[Text]) -> None:
    """In place of what is on the screen. The cursor stays on the last line."""
    terminal = console()
    if terminal.legacy_windows:
        clear()
    with terminal:  # All in one write, so that nothing flickers.
        terminal.clear()
        terminal.print(Text("\n").join(lines), soft_wrap=True, end="")


@contextmanager
def second_screen() -> Iterator[None]:
    """What was on the first comes back afterwards. A classic console has only one."""
    terminal = console()

    def switch(is_on: bool) -> None:
        terminal.set_alt_screen(is_on)
        terminal.show_cursor(not is_on)

    with mode(enter=lambda: switch(True), leave=lambda: switch(False)):
        yield
    if terminal.legacy_windows:
        clear()


def show(view: Iterable[RenderableType], wrap: bool = True) -> None:
    console().print(Group(*view), soft_wrap=not wrap)


def show_json(fields: object) -> None:
    print(json.dumps(fields))


def show_error(error: Exception) -> None:
    console(stderr=True).print(plain(f"{PROGRAM}: {error}"), soft_wrap=True)


class ProgressBar:
    """A Progress that shows on a terminal, within a `with`."""

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._bar: rich.progress.Progress | None = None
        self._work = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.hide()

    def __call__(self, work: str, done: int, total: int | None) -> None:
        is_due = time.monotonic() - self._started > _SECONDS_BEFORE_PROGRESS
        if not is_due or not sys.stderr.isatty():
            return
        if not self._bar or work != self._work:  # A total that is set cannot be unset.
            self.hide()
            self._bar, self._work = _new_bar(work, total), work
        [row] = self._bar.task_ids
        self._bar.update(row, completed=done, total=total)

    def hide(self) -> None:
        """Until there is more progress."""
        if self._bar:
            self._bar.stop()
            self._bar = None


def _new_bar(work: str, total: int | None) -> "rich.progress.Progress":
    import rich.progress  # Slow to import, and a pipe has no use for it.

    terminal = console(stderr=True)
    terminal.width = min(WIDTH, shutil.get_terminal_size().columns - 1)
    bar = rich.progress.Progress(
        rich.progress.SpinnerColumn("line"),  # One puzzle may take seconds.
        "{task.description}",
        rich.progress.BarColumn(),
        rich.progress.TaskProgressColumn("{task.completed:,} of {task.total:,}"),
        console=terminal,
        transient=True,
    )
    bar.add_task(work, total=total)
    bar.start()
    terminal.show_cursor(True)  # After Ctrl-Z, the shell would have none.
    return bar
