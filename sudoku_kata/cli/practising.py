"""The commands for practice. A docstring is the help, and True is exit 0."""

import os
from argparse import Namespace

from rich.text import Text

from sudoku_kata import judge as judging
from sudoku_kata.cli import terminal
from sudoku_kata.cli.watching import SavedAgain, Watcher
from sudoku_kata.files import InputError, write_text
from sudoku_kata.judge.report import Evidence, Report
from sudoku_kata.loading import Source
from sudoku_kata.running.child import DEFAULT_TIME_LIMIT
from sudoku_kata.running.faults import Verdict
from sudoku_kata.tasks.valid_sudoku import VALID_SUDOKU
from sudoku_kata.views.judge import report_view
from sudoku_kata.views.text import PROGRAM, command, one_line, paragraph


def start(arguments: Namespace) -> bool:
    """write a file with the problem and an empty method"""
    write_text(arguments.file, VALID_SUDOKU.stub, replace=False)
    terminal.show(paragraph(f"Wrote {arguments.file}. Fill in its method."))
    terminal.show(command("Then:", "judge", str(arguments.file)))
    return True


def hint(arguments: Namespace) -> bool:
    """show one of three hints"""
    number, hints = arguments.number, VALID_SUDOKU.hints
    terminal.show(paragraph(f"Hint {number} of {len(hints)}: {hints[number - 1]}"))
    if number < len(hints):
        terminal.show(["", *command("Next:", "hint", str(number + 1))])
    return True


def judge(arguments: Namespace) -> bool:
    """show where your attempt goes wrong, or review it"""
    file = arguments.file
    if not os.path.exists(file):
        raise InputError(f"there is no {file}; `{PROGRAM} start` writes one")
    if not arguments.watch:
        return _judge_once(arguments)
    Source.read(file)  # A file that is unreadable from the start is exit 2.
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


def _judge_once(arguments: Namespace, watcher: Watcher | None = None) -> bool:
    task = VALID_SUDOKU
    source = Source.read(arguments.file, task.interface)
    with terminal.progress_bar() as progress:
        if watcher:
            progress = watcher.interrupting(progress)
        report = judging.judge(source, task, arguments.time_limit, progress)
    if arguments.json:
        terminal.show_json(**report_fields(report))
    elif source.text.split() == task.stub.split():
        welcome = f"Welcome. The problem is at the top of {source.path}: over to you."
        terminal.show([*paragraph(welcome, "bold"), *command("Stuck?", "hint")])
    else:
        commands = _next_commands(arguments, report)
        terminal.show(report_view(report, commands, arguments.paste))
    return report.accepted


def _next_commands(arguments: Namespace, report: Report) -> list[Text]:
    file, limit = str(arguments.file), arguments.time_limit
    if report.accepted:
        return command("See how it ranks:", "compare", file)
    lines = []
    if report.evidence:
        flags = [] if limit == DEFAULT_TIME_LIMIT else [f"--time-limit={limit:g}"]
        lines = command("Step through it:", "trace", file, "--failure", *flags)
    return lines + command("Stuck?", "hint")


def report_fields(report: Report) -> dict[str, object]:
    """The public form of a report."""
    evidence, review = report.evidence or Evidence(), report.review
    returned = report.place if report.verdict is Verdict.WRONG_ANSWER else None

    def only(part: object, *names: str) -> object:
        return part and {name: getattr(part, name) for name in names}

    return {
        "verdict": report.verdict,
        "board": evidence.board,
        "expected": evidence.expected,
        "got": evidence.got,
        "message": report.message,
        "warnings": review.warnings if review else [],
        "peers": only(report.peers, "cell", "digit", "missed", "extra"),
        "returned_at": returned and returned.line,
        "review": only(
            review, "visits_per_cell", "stops_early", "time_ratio", "remarks"
        ),
    }
