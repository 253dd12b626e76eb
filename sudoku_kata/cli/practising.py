"""The commands for practice. A docstring is the help, and True is exit 0."""

import os
from argparse import Namespace
from pathlib import Path
from typing import Any

from sudoku_kata.cli import terminal
from sudoku_kata.cli.judged import Judged
from sudoku_kata.cli.watching import watch
from sudoku_kata.files import InputError, set_aside, write_text
from sudoku_kata.judge.task import Task
from sudoku_kata.tasks import chosen_task
from sudoku_kata.views.judge import hint_view
from sudoku_kata.views.public import report_json
from sudoku_kata.views.text import PROGRAM, command, paragraph, plain


def start(arguments: Namespace) -> bool:
    """write a file with the problem and an empty method"""
    file, task = _file_and_task(arguments)
    if arguments.again and os.path.isfile(file):
        terminal.show([plain(f"Kept your attempt as {set_aside(file)}")], wrap=False)
    write_text(file, task.stub, replace=False)
    terminal.show(paragraph(f"Wrote {file}, with the problem at the top."))
    terminal.show(command("Then:", "judge", str(file), *task.flag))
    return True


def hint(arguments: Namespace) -> bool:
    """show one of three hints"""
    number, task = arguments.number, chosen_task(arguments.task)
    terminal.show(hint_view(task.hints, number))
    if number < len(task.hints):
        terminal.show(["", *command("Next:", "hint", str(number + 1), *task.flag)])
    return True


def judge(arguments: Namespace) -> bool:
    """show where your attempt goes wrong, or review it"""
    file, task = _file_and_task(arguments)
    if not os.path.exists(file):
        starting = " ".join([PROGRAM, "start", *task.flag])
        raise InputError(f"there is no {file}; `{starting}` writes one")
    if arguments.watch:
        watch(file, task, arguments)
        return True
    with terminal.ProgressBar() as bar:
        judged = Judged(file, task, arguments, bar, bar)
    if arguments.json:
        terminal.show_json(report_json(judged.report, task))
    else:
        judged.show_the_rest()
    return judged.report.accepted


def _file_and_task(arguments: Namespace) -> tuple[Path, Task[Any]]:
    file = arguments.file or Path(chosen_task(arguments.task).file)
    return file, chosen_task(arguments.task, file)
