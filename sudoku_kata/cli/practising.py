"""The commands for practice. A docstring is the help, and True is exit 0."""

import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from rich.text import Text

from sudoku_kata import judge as judging
from sudoku_kata.cli import terminal
from sudoku_kata.cli.keys import QUIT, no_keys, pressed_keys
from sudoku_kata.cli.saves import SavedAgain, Watcher
from sudoku_kata.cli.stepping import step_through
from sudoku_kata.files import InputError, read_text, set_aside, write_text
from sudoku_kata.judge.task import Task
from sudoku_kata.progress import Progress, no_progress
from sudoku_kata.running.child import DEFAULT_TIME_LIMIT
from sudoku_kata.running.loading import Source
from sudoku_kata.tasks import (
    NEXT_TASK,
    TASKS,
    own_file,
    task_named_by,
    with_advice_on_task,
)
from sudoku_kata.trace import trace_failure
from sudoku_kata.views.judge import FULL, HEIGHT, hint_view, report_view
from sudoku_kata.views.public import report_json
from sudoku_kata.views.text import PROGRAM, command, one_line, paragraph, plain


def start(arguments: Namespace) -> bool:
    """write a file with the problem and an empty method"""
    file, task = _file(arguments), _task(arguments)
    if arguments.again and os.path.isfile(file):
        terminal.show([plain(f"Kept your attempt as {set_aside(file)}")], wrap=False)
    write_text(file, task.stub, replace=False)
    terminal.show(paragraph(f"Wrote {file}, with the problem at the top."))
    terminal.show(command("Then:", "judge", str(file), *task.flag))
    return True


def hint(arguments: Namespace) -> bool:
    """show one of three hints"""
    number, task = arguments.number, TASKS[arguments.task]
    terminal.show(hint_view(task.hints, number))
    if number < len(task.hints):
        terminal.show(["", *command("Next:", "hint", str(number + 1), *task.flag)])
    return True


def judge(arguments: Namespace) -> bool:
    """show where your attempt goes wrong, or review it"""
    file, task = _file(arguments), _task(arguments)
    if not os.path.exists(file):
        starting = " ".join([PROGRAM, "start", *task.flag])
        raise InputError(f"there is no {file}; `{starting}` writes one")
    if arguments.watch:
        return _watch(arguments)
    with terminal.progress_bar() as progress:
        judged = _Judged(arguments, progress)
    if arguments.json:
        terminal.show_json(report_json(judged.report, task))
    else:
        judged.show(judged.next_commands())
    return judged.report.accepted


def _file(arguments: Namespace) -> Path:
    return Path(arguments.file or own_file(TASKS[arguments.task]))


def _task(arguments: Namespace) -> Task[Any]:
    return TASKS[arguments.task] if arguments.task else task_named_by(_file(arguments))


def _watch(arguments: Namespace) -> bool:
    read_text(_file(arguments))  # A file that is unreadable from the start is exit 2.
    watcher = Watcher(_file(arguments))
    with closing(pressed_keys() if terminal.is_interactive() else no_keys()) as keys:
        while True:
            watcher.settle()
            terminal.clear()
            with suppress(SavedAgain):
                _until_quit(arguments, watcher, filter(None, watcher.until_saved(keys)))
                return True


def _until_quit(arguments: Namespace, watcher: Watcher, keys: Iterator[str]) -> None:
    """Judge the file as it is now, and answer keys. A save raises SavedAgain."""
    try:
        with terminal.progress_bar() as progress:
            judged = _Judged(arguments, watcher.interrupting(progress))
        if terminal.is_interactive():
            return judged.answer(keys, watcher.interrupting(no_progress))
        judged.show(judged.next_commands())
    except (InputError, FileNotFoundError) as error:  # The folder may be gone.
        terminal.show_error(error)
    terminal.show([one_line(f"Watching {_file(arguments)}. Ctrl-C stops.", "dim")])
    next(key for key in keys if key in QUIT)


class _Judged:
    """A file as it was judged, and the screens that there are for it."""

    def __init__(self, arguments: Namespace, progress: Progress) -> None:
        task = self._task = _task(arguments)
        source = self._source = Source.read(_file(arguments), task.interface)
        report = judging.judge(source, task, arguments.time_limit, progress)
        self.report, self._flags = with_advice_on_task(report, source), arguments
        # The first stub had `List` for `list`.
        self._is_the_stub = source.text.lower().split() == task.stub.lower().split()
        self._can_step = report.evidence and not task.name and not self._is_the_stub

    def show(self, below: list[Text], cut_note: str = "Cut: see --full. ") -> None:
        height = FULL if self._flags.full else max(HEIGHT, terminal.height() - 2)
        if self._is_the_stub:
            path = self._source.path
            welcome = f"Welcome. The problem is at the top of {path}: over to you."
            terminal.show(paragraph(welcome, "bold") + below)
        else:
            paste = self._flags.paste
            terminal.show(report_view(self.report, below, height, paste, cut_note))

    def answer(self, keys: Iterator[str], progress: Progress) -> None:
        report, hints, hint_number, key = self.report, self._task.hints, 0, ""
        offered = {} if report.accepted else {"h": "next hint", "f": "full report"}
        offered |= {"s": "step through"} if self._can_step else {}
        legend = "  ".join(
            ["Save, or press:", *map(" ".join, offered.items()), "q quit"]
        )
        while key not in QUIT:
            if key == "h":  # After the last hint comes none.
                wanted = hint_number + 1 if hint_number else report.hint
                hint_number = wanted if wanted <= len(hints) else 0
            elif key == "f":
                self._flags.full = not self._flags.full
            elif key == "s":
                step_through(trace_failure(self._source, report, True, progress), keys)
            below = self.next_commands() if report.accepted else []
            below += hint_view(hints, hint_number) if hint_number else []
            terminal.clear()
            self.show([*below, Text(legend, "dim")], cut_note="Cut. ")
            key = next(key for key in keys if key in (*offered, *QUIT))

    def next_commands(self) -> list[Text]:
        file, task, limit = self._source.path, self._task, self._flags.time_limit
        lines = []
        if self._can_step:
            flags = [] if limit == DEFAULT_TIME_LIMIT else [f"--time-limit={limit:g}"]
            lines = command("Step through it:", "trace", file, "--failure", *flags)
        if not self.report.accepted:
            number = [str(self.report.hint)] if self.report.hint > 1 else []
            return lines + command("Stuck?", "hint", *number, *task.flag)
        if task.contest():
            flag = TASKS[self._flags.task].flag
            lines = command("See how it ranks:", "compare", file, *flag)
        return lines + _next_question(NEXT_TASK.get(task))


def _next_question(task: Task[Any] | None) -> list[Text]:
    if not task:
        return command("That was the last question. Start over:", "start", "--again")
    label = f"Next question, {task.question}:"
    if "MAKELEVEL" in os.environ:  # It was started by make.
        return [Text(f"{label} make practice TASK={task.name}")]
    return command(label, "start", *task.flag)
