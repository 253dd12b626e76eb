"""A file as it was judged, and the screens that there are for it."""

import os
from argparse import Namespace
from pathlib import Path
from typing import Any

from rich.text import Text

from sudoku_kata import judge as judging
from sudoku_kata.cli import terminal
from sudoku_kata.judge.report import Report
from sudoku_kata.judge.task import Task
from sudoku_kata.progress import Progress
from sudoku_kata.running.loading import Source
from sudoku_kata.tasks import NEXT_TASK, with_advice_on_task
from sudoku_kata.tasks.valid_sudoku import VALID_SUDOKU
from sudoku_kata.views.judge import FULL, Screen, headline, report_view
from sudoku_kata.views.text import Size, command, paragraph

_SEE_FULL = "Cut: see --full."


class Judged:
    def __init__(
        self,
        file: Path,
        task: Task[Any],
        flags: Namespace,
        bar: terminal.ProgressBar,
        progress: Progress,
    ) -> None:
        self.task = task
        self.source = Source.read(file, task.interface)
        self._flags = flags
        self._lines_shown = 0

        def show_the_verdict(report: Report) -> None:
            title = headline(report, terminal.size().width)
            bar.hide()
            terminal.show(title, wrap=False)
            self._lines_shown = len(title)

        at_once = None if flags.json else show_the_verdict
        report = judging.judge(self.source, task, flags.time_limit, progress, at_once)
        self.report = with_advice_on_task(report, self.source)
        self._is_the_stub = self.source.text.split() == task.stub.split()
        has_a_board_to_trace = task is VALID_SUDOKU and bool(report.evidence)
        self.can_step = has_a_board_to_trace and not self._is_the_stub

    def view(self, advice: list[Text], last: list[Text], size: Size) -> Screen:
        """Advice is a hint or some commands. It gives way if only the verdict fits."""
        screen = self._view(advice + last, size)
        if len(screen.lines) > size.height:
            return Screen(self._view(last, size).lines, is_cut=True)
        return screen

    def _view(self, below: list[Text], size: Size) -> Screen:
        if not self._is_the_stub:
            return report_view(self.report, below, size, self._flags.paste)
        welcome = (
            f"Welcome. The problem is at the top of {self.source.path}: over to you."
        )
        return Screen(
            paragraph(welcome, "bold", width=size.width) + below, is_cut=False
        )

    def show_the_rest(self) -> None:
        """The report for where there are no keys, less a verdict shown already."""
        size = terminal.size()
        if self._flags.full:
            size = Size(size.width, FULL)
        commands = self.next_commands(size.width)
        screen = self._view(commands, size)
        if screen.is_cut:
            screen = self._view(_with_a_note_on_cuts(commands, size.width), size)
        terminal.show(screen.lines[self._lines_shown :], wrap=False)

    def next_commands(self, width: int) -> list[Text]:
        file, task, limit = self.source.path, self.task, self._flags.time_limit
        limit_flag = [f"--time-limit={limit:g}"] if limit else []
        lines = []
        if self.can_step:
            arguments = "trace", file, "--failure", *limit_flag
            lines = command("Step through it:", *arguments, width=width)
        if not self.report.accepted:
            number = [str(self.report.hint)] if self.report.hint > 1 else []
            return lines + command("Stuck?", "hint", *number, *task.flag, width=width)
        if task.contest():
            task_flag = task.flag if self._flags.task else []  # The file's name may do.
            arguments = "compare", file, *task_flag, *limit_flag
            lines = command("See how it ranks:", *arguments, width=width)
        return lines + _next_question(NEXT_TASK.get(task), width)


def _with_a_note_on_cuts(commands: list[Text], width: int) -> list[Text]:
    """It shares the last command's line, if that is a line of its own and has room."""
    *first, last = commands
    shared = Text.assemble((_SEE_FULL, "dim"), " ", last)
    goes_on_from_above = bool(first) and first[-1].plain.endswith("\\")
    if shared.cell_len <= width and not goes_on_from_above:
        return [*first, shared]
    return [*commands, Text(_SEE_FULL, "dim")]


def _next_question(task: Task[Any] | None, width: int) -> list[Text]:
    if not task:
        label = "That was the last question. Start over:"
        return command(label, "start", "--again", width=width)
    label = f"Next question, {task.question}:"
    if "MAKELEVEL" in os.environ:  # It was started by make.
        return paragraph(f"{label} make practice TASK={task.name}", width=width)
    return command(label, "start", *task.flag, width=width)
