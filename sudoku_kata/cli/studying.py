"""The commands for study. A docstring is the help, and True is exit 0."""

import os
import sys
from argparse import Namespace
from difflib import get_close_matches
from pathlib import Path

from sudoku_kata import catalog
from sudoku_kata import compare as comparing
from sudoku_kata import explain as explaining
from sudoku_kata import judge as judging
from sudoku_kata import trace as tracing
from sudoku_kata.board import Board
from sudoku_kata.cli import terminal
from sudoku_kata.cli.keys import keyboard
from sudoku_kata.cli.stepping import step_through
from sudoku_kata.files import InputError, read_text, write_text
from sudoku_kata.ladder import ladder_for
from sudoku_kata.parsing import SIZE_LIMIT, parse_boards
from sudoku_kata.running.child import Child
from sudoku_kata.running.loading import Source
from sudoku_kata.tasks import chosen_task, task_answered_by
from sudoku_kata.tasks.valid_sudoku import VALID_SUDOKU
from sudoku_kata.views.compare import comparison_svg, comparison_view
from sudoku_kata.views.explain import explanations_view
from sudoku_kata.views.ladder import ladder_view
from sudoku_kata.views.public import comparison_json, explanations_json, trace_json
from sudoku_kata.views.text import PROGRAM
from sudoku_kata.views.trace import picture

DEFAULT_CASE = "leetcode-example-1"


def compare(arguments: Namespace) -> bool:
    """time the solutions, and any files of yours"""
    if arguments.svg and arguments.svg.suffix.lower() != ".svg":
        # Otherwise `compare --svg attempt.py` would write over the attempt.
        raise InputError(f"--svg needs a name that ends in .svg, not {arguments.svg}")
    task = chosen_task(arguments.task, *map(Path, arguments.files))
    contest = comparing.contest_of(task)
    solutions = contest.solutions
    names = [n for n in arguments.files if n in solutions and not os.path.isfile(n)]
    files = [_file(name, solutions) for name in arguments.files if name not in names]
    with terminal.ProgressBar() as bar, Child(arguments.time_limit, bar) as child:
        comparison = comparing.compare(child, task, contest, names, files)
    if arguments.svg:
        write_text(arguments.svg, comparison_svg(comparison), replace=True)
    if arguments.json:
        terminal.show_json(comparison_json(comparison))
    else:
        terminal.show(comparison_view(comparison))
    return not comparison.rejected


def ladder(arguments: Namespace) -> bool:
    """time a solution as it is changed, one step at a time"""
    found = ladder_for(chosen_task(arguments.task), arguments.name)
    with terminal.ProgressBar() as bar, Child(progress=bar) as child:
        comparison = comparing.compare(child, found.task, found.contest)
    terminal.show(ladder_view(comparison, found.changes))
    return not comparison.rejected


def explain(arguments: Namespace) -> bool:
    """show every conflict on a board, or on each of many"""
    text = _read_boards_text(arguments.file)
    with terminal.ProgressBar() as progress:
        explanations = explaining.explain(text, progress)
    if arguments.json:
        terminal.show_json(explanations_json(explanations))
    else:
        terminal.show(explanations_view(explanations))
    return all(explanation.valid for explanation in explanations.boards)


def trace(arguments: Namespace) -> bool:
    """step through a solution or an attempt on one board"""
    solutions = catalog.solution_paths()
    if arguments.file in catalog.follow_up_paths() and not os.path.exists(
        arguments.file
    ):
        raise InputError(
            f"trace is for the main question, and {arguments.file} answers a "
            f"follow-up: read solutions/follow_ups/{arguments.file}.py"
        )
    path = solutions.get(arguments.file) or _file(arguments.file, solutions)
    source = Source.read(path, VALID_SUDOKU.interface)
    other = task_answered_by(source) or chosen_task(None, path)
    if other is not VALID_SUDOKU:
        raise InputError(
            "trace is for the main question. To see this file's steps: "
            f"{PROGRAM} judge {source.path} --task {other.name} --full"
        )
    interactive = terminal.is_interactive() and not arguments.json
    board = None if arguments.failure else _board_to_trace(arguments)
    with terminal.ProgressBar() as progress:
        if board:
            result = tracing.trace(source, board, (), interactive, progress)
        else:
            report = judging.judge(source, VALID_SUDOKU, arguments.time_limit, progress)
            result = tracing.trace_failure(source, report, interactive, progress)
    if interactive:
        with keyboard() as typed:
            step_through(result, typed.keys(), leaving="quit")
    if arguments.json:
        terminal.show_json(trace_json(result))
    else:
        terminal.show(picture(result))
    return result.fault is None


def _read_boards_text(file: str) -> str:
    if file != "-":
        return read_text(Path(file), SIZE_LIMIT)
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        print(f"Paste a board, then press Enter, then {end}.", file=sys.stderr)
    return read_text(None, SIZE_LIMIT)


def _file(name: str, solutions: dict[str, Path]) -> Path:
    if not os.path.exists(name):
        raise _unknown("solution or file", name, list(solutions))
    return Path(name)


def _board_to_trace(arguments: Namespace) -> Board:
    if arguments.board is not None:
        boards = parse_boards(_read_boards_text(arguments.board))
        if len(boards) > 1:
            raise InputError(f"--board takes one board, not {len(boards):,}")
        return boards[0]
    cases = {case.name: case.board for case in catalog.load_cases()}
    name = DEFAULT_CASE if arguments.case is None else arguments.case
    if name not in cases:
        raise _unknown("case", name, list(cases))
    return cases[name]


def _unknown(kind: str, name: str, known: list[str]) -> InputError:
    containing = [candidate for candidate in known if name.lower() in candidate]
    nearest = containing[:6] or get_close_matches(name, known, n=3, cutoff=0)
    return InputError(f"no {kind} is named {name!r}. Nearest: {', '.join(nearest)}")
