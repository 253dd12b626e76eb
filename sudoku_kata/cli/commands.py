"""One function for each command. Its docstring is its help, and True is exit 0."""

import os
import sys
from argparse import Namespace
from difflib import get_close_matches
from pathlib import Path

from sudoku_kata import catalog, practice
from sudoku_kata import compare as comparing
from sudoku_kata import explain as explaining
from sudoku_kata import judge as judging
from sudoku_kata import trace as tracing
from sudoku_kata.board import Board
from sudoku_kata.cli import terminal
from sudoku_kata.cli.stepping import step_through
from sudoku_kata.cli.watching import SavedAgain, saves_of, until_saved
from sudoku_kata.files import InputError, read_text, write_text
from sudoku_kata.loading import Source
from sudoku_kata.parsing import SIZE_LIMIT, parse_boards
from sudoku_kata.running.faults import Verdict
from sudoku_kata.views.compare import comparison_svg, comparison_view
from sudoku_kata.views.explain import explanations_view
from sudoku_kata.views.judge import report_view
from sudoku_kata.views.text import PROGRAM, command, one_line, paragraph
from sudoku_kata.views.trace import picture

DEFAULT_CASE = "leetcode-example-1"


def version(arguments: Namespace) -> bool:
    from importlib import metadata  # Slow to import, and nothing else needs it.

    print(PROGRAM, metadata.version(PROGRAM))
    return True


def compare(arguments: Namespace) -> bool:
    """time the solutions, and any files of yours"""
    if arguments.svg and arguments.svg.suffix.lower() != ".svg":
        # Otherwise `compare --svg attempt.py` would write over the attempt.
        raise InputError(f"--svg needs a name that ends in .svg, not {arguments.svg}")
    with terminal.progress_bar() as progress:
        comparison = comparing.compare(arguments.files, progress)
    if arguments.svg:
        write_text(arguments.svg, comparison_svg(comparison), replace=True)
    if arguments.json:
        rejected = [
            {"name": name, **_report_fields(report)}
            for name, report in comparison.rejected.items()
        ]
        terminal.show_json(solutions=comparison.solutions, rejected=rejected)
    else:
        terminal.show(comparison_view(comparison))
    return not comparison.rejected


def start(arguments: Namespace) -> bool:
    """write a file with the problem and an empty method"""
    write_text(arguments.file, practice.STUB, replace=False)
    terminal.show(paragraph(f"Wrote {arguments.file}. Fill in its method."))
    terminal.show(command("Then:", "judge", str(arguments.file)))
    return True


def judge(arguments: Namespace) -> bool:
    """find the smallest board that your attempt gets wrong"""
    if not os.path.exists(arguments.file):
        raise InputError(f"there is no {arguments.file}; `{PROGRAM} start` writes one")
    if not arguments.watch:
        return _judge_once(arguments)
    Source.read(arguments.file)  # A file that is unreadable from the start is exit 2.
    for _ in saves_of(arguments.file):
        terminal.clear()
        try:
            _judge_once(arguments)
        except SavedAgain:
            continue
        except InputError as error:
            terminal.show_error(error)
        terminal.show([one_line(f"Watching {arguments.file}. Ctrl-C stops.", "dim")])
    return True


def hint(arguments: Namespace) -> bool:
    """show one of three hints"""
    number, total = arguments.number, len(practice.HINTS)
    terminal.show(paragraph(f"Hint {number} of {total}: {practice.HINTS[number - 1]}"))
    if number < total:
        terminal.show(["", *command("Next:", "hint", str(number + 1))])
    return True


def explain(arguments: Namespace) -> bool:
    """show every conflict on a board, or on each of many"""
    text = _read_boards_text(arguments.file)
    with terminal.progress_bar() as progress:
        explanations = explaining.explain(text, progress)
    if arguments.json:
        terminal.show_json(boards=explanations)
    else:
        terminal.show(explanations_view(explanations))
    return all(explanation.valid for explanation in explanations)


def trace(arguments: Namespace) -> bool:
    """step through a solution or an attempt on one board"""
    source = Source.read(_solution_or_file(arguments.file))
    board, after = _board_to_trace(arguments, source)
    interactive = terminal.is_interactive() and not arguments.json
    with terminal.progress_bar() as progress:
        result = tracing.trace(source, board, after, interactive, progress)
    if arguments.json:
        terminal.show_json(
            result=result.result,
            steps=[{"line": step.line, "cells": step.cells} for step in result.steps],
            error=result.fault and result.fault.message,
        )
    else:
        if interactive and result.steps:
            step_through(result)
        terminal.show(picture(result))
    return result.fault is None


def _judge_once(arguments: Namespace) -> bool:
    with terminal.progress_bar() as progress:
        if arguments.watch:
            progress = until_saved(arguments.file, progress)
        source = Source.read(arguments.file)
        report = judging.judge(source, arguments.time_limit, progress)
    if arguments.json:
        terminal.show_json(**_report_fields(report))
    else:
        terminal.show(report_view(report, source.path, arguments.time_limit))
    return report.verdict is Verdict.ACCEPTED


def _report_fields(report: judging.Report) -> dict[str, object]:
    public = ("verdict", "board", "expected", "got", "message", "warnings")
    return {name: getattr(report, name) for name in public}


def _read_boards_text(file: str) -> str:
    if file != "-":
        return read_text(Path(file), SIZE_LIMIT)
    if sys.stdin.isatty():
        print("Paste a board, then press Enter and Ctrl-D.", file=sys.stderr)
    return read_text(None, SIZE_LIMIT)


def _solution_or_file(name: str) -> Path:
    solutions = catalog.solution_paths()
    if name in solutions:
        return solutions[name]
    if os.path.exists(name):
        return Path(name)
    raise _unknown("solution or file", name, list(solutions))


def _board_to_trace(
    arguments: Namespace, source: Source
) -> tuple[Board, tuple[Board, ...]]:
    """The board, and any that have to run before it."""
    if arguments.failure:
        with terminal.progress_bar() as progress:
            report = judging.judge(source, arguments.time_limit, progress)
        if report.board is None:
            raise InputError(f"there is no failing board to trace. {report.message}")
        return report.board, report.after
    if arguments.board is not None:
        boards = parse_boards(_read_boards_text(arguments.board))
        if len(boards) > 1:
            raise InputError(f"--board takes one board, not {len(boards):,}")
        return boards[0], ()
    cases = {case.name: case.board for case in catalog.load_cases()}
    name = DEFAULT_CASE if arguments.case is None else arguments.case
    if name not in cases:
        raise _unknown("case", name, list(cases))
    return cases[name], ()


def _unknown(kind: str, name: str, known: list[str]) -> InputError:
    containing = [candidate for candidate in known if name.lower() in candidate]
    nearest = containing[:6] or get_close_matches(name, known, n=3, cutoff=0)
    return InputError(f"no {kind} is named {name!r}. Nearest: {', '.join(nearest)}")
