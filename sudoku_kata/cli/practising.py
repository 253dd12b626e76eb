"""The commands for practice. A docstring is the help, and True is exit 0."""

import os
from argparse import Namespace
from pathlib import Path
from typing import Any

from rich.text import Text

from sudoku_kata import judge as judging
from sudoku_kata.cli import terminal
from sudoku_kata.cli.watching import SavedAgain, Watcher
from sudoku_kata.files import InputError, read_text, set_aside, write_text
from sudoku_kata.judge.report import Report
from sudoku_kata.judge.task import Task
from sudoku_kata.running.child import DEFAULT_TIME_LIMIT
from sudoku_kata.running.loading import Source
from sudoku_kata.tasks import (
    NEXT_TASK,
    TASKS,
    own_file,
    task_named_by,
    with_advice_on_task,
)
from sudoku_kata.views.judge import report_view
from sudoku_kata.views.public import report_json
from sudoku_kata.views.text import PROGRAM, command, one_line, paragraph, plain


def start(arguments: Namespace) -> bool:
    """write a file with the problem and an empty method"""
    file, task = _file(arguments), _task(arguments)
    if arguments.again and os.path.isfile(file):
        terminal.show([plain(f"Kept your attempt as {set_aside(file)}")], wrap=False)
    write_text(file, task.stub, replace=False)
    terminal.show(paragraph(f"Wrote {file}, with the problem at the top."))
    terminal.show(command("Then:", "judge", str(file), *_task_flag(task.name)))
    return True


def hint(arguments: Namespace) -> bool:
    """show one of three hints"""
    number, hints = arguments.number, TASKS[arguments.task].hints
    terminal.show(paragraph(f"Hint {number} of {len(hints)}: {hints[number - 1]}"))
    if number < len(hints):
        flag = _task_flag(arguments.task)
        terminal.show(["", *command("Next:", "hint", str(number + 1), *flag)])
    return True


def judge(arguments: Namespace) -> bool:
    """show where your attempt goes wrong, or review it"""
    file = _file(arguments)
    if not os.path.exists(file):
        starting = " ".join([PROGRAM, "start", *_task_flag(_task(arguments).name)])
        raise InputError(f"there is no {file}; `{starting}` writes one")
    if not arguments.watch:
        return _judge_once(arguments)
    read_text(file)  # A file that is unreadable from the start is exit 2.
    watcher = Watcher(file)
    for _ in watcher.saves():
        terminal.clear()
        try:
            _judge_once(arguments, watcher)
        except SavedAgain:
            continue
        except (InputError, FileNotFoundError) as error:  # The folder may be gone.
            terminal.show_error(error)
        terminal.show([one_line(f"Watching {file}. Ctrl-C stops.", "dim")])
    return True


def _file(arguments: Namespace) -> Path:
    return Path(arguments.file or own_file(TASKS[arguments.task]))


def _task(arguments: Namespace) -> Task[Any]:
    return TASKS[arguments.task] if arguments.task else task_named_by(_file(arguments))


def _task_flag(name: str | None) -> list[str]:
    return ["--task", name] if name else []


def _judge_once(arguments: Namespace, watcher: Watcher | None = None) -> bool:
    task = _task(arguments)
    source = Source.read(_file(arguments), task.interface)
    with terminal.progress_bar() as progress:
        if watcher:
            progress = watcher.interrupting(progress)
        report = judging.judge(source, task, arguments.time_limit, progress)
    report = with_advice_on_task(report, source)
    if arguments.json:
        terminal.show_json(report_json(report, task))
    elif source.text.lower().split() == task.stub.lower().split():  # List, or list
        welcome = f"Welcome. The problem is at the top of {source.path}: over to you."
        terminal.show([*paragraph(welcome, "bold"), *_hint_command(arguments)])
    else:
        commands = _next_commands(arguments, report)
        terminal.show(report_view(report, commands, arguments.paste, arguments.full))
    return report.accepted


def _next_commands(arguments: Namespace, report: Report) -> list[Text]:
    file, limit = str(_file(arguments)), arguments.time_limit
    task, lines = _task(arguments), []
    if report.accepted and task.contest():
        lines = command(
            "See how it ranks:", "compare", file, *_task_flag(arguments.task)
        )
    elif not report.accepted and report.evidence and not task.name:
        flags = [] if limit == DEFAULT_TIME_LIMIT else [f"--time-limit={limit:g}"]
        lines = command("Step through it:", "trace", file, "--failure", *flags)
    return lines + (_next_question if report.accepted else _hint_command)(arguments)


def _hint_command(arguments: Namespace) -> list[Text]:
    return command("Stuck?", "hint", *_task_flag(_task(arguments).name))


def _next_question(arguments: Namespace) -> list[Text]:
    if not (task := NEXT_TASK.get(_task(arguments))):
        return command("That was the last question. Start over:", "start", "--again")
    label = f"Next question, {task.question}:"
    if "MAKELEVEL" in os.environ:  # It was started by make.
        return [Text(f"{label} make practice TASK={task.name}")]
    return command(label, "start", *_task_flag(task.name))
