"""`judge --watch`: judge the file at each save, and answer keys in between."""

from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from rich.text import Text

from sudoku_kata.cli import terminal
from sudoku_kata.cli.judged import Judged
from sudoku_kata.cli.keys import QUIT, REDRAW, Keyboard, keyboard, no_keyboard
from sudoku_kata.cli.saves import SavedAgain, Watcher
from sudoku_kata.cli.stepping import step_through
from sudoku_kata.files import InputError, read_text
from sudoku_kata.judge.task import Task
from sudoku_kata.progress import Progress
from sudoku_kata.trace import trace_failure
from sudoku_kata.views.judge import FULL, Screen, hint_view
from sudoku_kata.views.text import Size, legend, one_line


def watch(file: Path, task: Task[Any], flags: Namespace) -> None:
    read_text(file)  # A file that is unreadable from the start is exit 2.
    watcher = Watcher(file)
    with keyboard() if terminal.is_interactive() else no_keyboard() as typed:
        while True:
            watcher.settle()
            terminal.clear()
            with suppress(SavedAgain):
                return _OneSave(watcher, typed).until_quit(file, task, flags)


class _OneSave:
    """All that happens until the next save, which raises SavedAgain."""

    def __init__(self, watcher: Watcher, typed: Keyboard) -> None:
        self._watcher = watcher
        self._keyboard = typed
        self._keys: Iterator[str] = filter(None, watcher.until_saved(typed.keys()))

    def until_quit(self, file: Path, task: Task[Any], flags: Namespace) -> None:
        try:
            with terminal.ProgressBar() as bar:
                judged = Judged(file, task, flags, bar, self._attentive(bar))
            if terminal.is_interactive():
                return self._answer_keys(_Panel(judged, is_full=flags.full))
            judged.show_the_rest()
        except (InputError, FileNotFoundError) as error:  # The folder may be gone.
            terminal.show_error(error)
        terminal.show([one_line(f"Watching {file}. Ctrl-C stops.", "dim")])
        next(key for key in self._keys if key == QUIT)

    def _answer_keys(self, panel: "_Panel") -> None:
        while True:
            lines, offered = panel.screen(terminal.size())
            terminal.draw([*lines, Text()])
            key = next(key for key in self._keys if key in offered or key == REDRAW)
            if key == QUIT:
                return
            if key == "h":
                panel.next_hint()
            elif key == "f":
                panel.is_full = not panel.is_full
            elif key == "s":
                self._step_through(panel.judged)

    def _step_through(self, judged: Judged) -> None:
        with terminal.ProgressBar() as bar:
            progress = self._attentive(bar)
            trace = trace_failure(judged.source, judged.report, True, progress)
        step_through(trace, self._keys, leaving="go back")

    def _attentive(self, progress: Progress) -> Progress:
        """The same progress, but a save or Ctrl-Z does not wait for the work to end."""

        def update(work: str, done: int, total: int | None) -> None:
            self._watcher.check()
            self._keyboard.listen()
            progress(work, done, total)

        return update


class _Panel:
    """A report with its keys, and what they have done so far."""

    def __init__(self, judged: Judged, is_full: bool) -> None:
        self.judged = judged
        self.is_full = is_full
        # The hints start at the one for what is missing, and go round to the others.
        numbers = list(range(1, len(judged.task.hints) + 1))
        first = numbers.index(judged.report.hint)
        self._hints = deque([None, *numbers[first:], *numbers[:first]])

    def next_hint(self) -> None:
        """The one in front is shown."""
        self._hints.rotate(-1)

    def screen(self, size: Size) -> tuple[list[Text], dict[str, str]]:
        """Its lines, and the keys that it offers."""
        keys = self._keys(can_resize=True)
        if not self._view(keys, size).is_cut:
            keys = self._keys(can_resize=False)
        shown_size = Size(size.width, FULL) if self.is_full and "f" in keys else size
        return self._view(keys, shown_size).lines, keys

    def _keys(self, can_resize: bool) -> dict[str, str]:
        keys = {}
        if not self.judged.report.accepted:
            keys["h"] = self._what_h_does()
        if can_resize:
            keys["f"] = "short report" if self.is_full else "full report"
        if self.judged.can_step:
            keys["s"] = "step through"
        return keys | {QUIT: "quit"}

    def _what_h_does(self) -> str:
        shown, coming = self._hints[0], self._hints[1]
        if not coming:
            return "hide the hint"
        return "next hint" if shown else "hint"

    def _view(self, keys: dict[str, str], size: Size) -> Screen:
        judged, hint = self.judged, self._hints[0]
        above_keys = judged.next_commands(size.width) if judged.report.accepted else []
        if hint:
            above_keys = hint_view(judged.task.hints, hint, size.width)
        last = legend(keys, size.width, aside="(Each save is judged.)")
        return judged.view(above_keys, last, size)
