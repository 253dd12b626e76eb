"""The commands and their flags."""

import argparse
import math
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from sudoku_kata import __version__
from sudoku_kata.cli import practising, studying
from sudoku_kata.files import InputError
from sudoku_kata.running.child import DEFAULT_TIME_LIMIT, HARD_TIME_LIMIT
from sudoku_kata.tasks import FOLLOW_UPS
from sudoku_kata.views.text import PROGRAM


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")


def build_parser() -> argparse.ArgumentParser:
    # Without abbreviations, a flag that is added later cannot break a script.
    parser = _Parser(
        prog=PROGRAM,
        description="Learn, practise and compare solutions to Valid Sudoku.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--version", action="version", version=f"{PROGRAM} {__version__}"
    )
    parser.set_defaults(run=lambda _: parser.error("name a command"))
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add(run: Callable[[argparse.Namespace], bool]) -> argparse.ArgumentParser:
        summary = run.__doc__
        command = subparsers.add_parser(
            run.__name__, help=summary, description=summary, allow_abbrev=False
        )
        command.set_defaults(run=run)
        return command

    compare = add(studying.compare)
    compare.add_argument("files", nargs="*", metavar="SOLUTION_OR_FILE")
    compare.add_argument("--svg", type=Path, metavar="PATH", help="save a picture too")

    ladder = add(studying.ladder)
    ladder.add_argument("name", nargs="?", metavar="SOLUTION")

    start, judge = add(practising.start), add(practising.judge)
    for command in (start, judge):
        command.add_argument(
            "file",
            nargs="?",
            type=Path,
            metavar="FILE",
            help="default: attempt.py, or the task's own file",
        )
    start.add_argument(
        "--again", action="store_true", help="keep the old attempt under another name"
    )
    judge.add_argument(
        "--paste", action="store_true", help="show the failing board as lists to copy"
    )
    judge.add_argument(
        "--full", action="store_true", help="cut nothing to make the report fit"
    )
    watch_or_json = judge.add_mutually_exclusive_group()
    watch_or_json.add_argument(
        "--watch", action="store_true", help="judge again at each save"
    )

    hint = add(practising.hint)
    hint.add_argument("number", nargs="?", type=int, choices=(1, 2, 3), default=1)
    for command in (start, judge, hint, compare, ladder):
        command.add_argument(
            "--task",
            choices=[task.name for task in FOLLOW_UPS],
            help="a follow-up question",
        )

    explain = add(studying.explain)
    explain.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="default: paste or pipe"
    )

    trace = add(studying.trace)
    trace.add_argument("file", metavar="SOLUTION_OR_FILE")
    board = trace.add_mutually_exclusive_group()
    board.add_argument(
        "--case",
        metavar="NAME",
        help=f"a named case (default: {studying.DEFAULT_CASE})",
    )
    board.add_argument("--board", metavar="FILE", help="a file with one board, or -")
    board.add_argument(
        "--failure", action="store_true", help="the board that the judge shows for it"
    )

    purposes = {
        judge: "for each input",
        compare: "for each input",
        trace: "for --failure",
    }
    for command, purpose in purposes.items():
        command.add_argument(
            "--time-limit",
            type=_seconds,
            metavar="SECONDS",
            help=f"the judge's limit {purpose} (default: {DEFAULT_TIME_LIMIT:g}, "
            f"and {HARD_TIME_LIMIT:g} for a solver's hard puzzles)",
        )
    for flags in (compare, watch_or_json, explain, trace):
        flags.add_argument("--json", action="store_true", help="print one JSON object")
    return parser
