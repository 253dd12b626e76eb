"""The questions that a learner can practise, and which of them a file is for."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from sudoku_kata.judge.report import Report
from sudoku_kata.judge.task import Task
from sudoku_kata.running.faults import Verdict
from sudoku_kata.running.loading import Source
from sudoku_kata.tasks.any_size import AnySize
from sudoku_kata.tasks.moves import Moves
from sudoku_kata.tasks.solver import Solver
from sudoku_kata.tasks.valid_sudoku import VALID_SUDOKU

_IN_ORDER: tuple[Task[Any], ...] = (VALID_SUDOKU, AnySize(), Moves(), Solver())

TASKS = {task.name: task for task in _IN_ORDER}
NEXT_TASK = dict(pairwise(_IN_ORDER))


def own_file(task: Task[Any]) -> Path:
    """The Makefile names it in the same way."""
    suffix = f"_{task.name.replace('-', '_')}" if task.name else ""
    return Path(f"attempt{suffix}.py")


def task_named_by(file: Path) -> Task[Any]:
    """attempt_solver.py is the solver's, and so is attempt_solver.1.py."""
    stem = file.name.lower().partition(".")[0]
    return next((t for t in _IN_ORDER if own_file(t).stem == stem), VALID_SUDOKU)


def task_answered_by(source: Source) -> Task[Any] | None:
    """Another task whose method the file has, if it lacks the one that is wanted."""

    def has(method: str) -> bool:
        return f"def {method}(" in source.text

    if has(source.interface.main_method):
        return None
    return next((task for task in _IN_ORDER if has(task.interface.main_method)), None)


def with_advice_on_task(report: Report, source: Source) -> Report:
    other = task_answered_by(source)
    if not other or report.verdict is not Verdict.LOAD_ERROR:
        return report
    wants = "no --task, and a name such as attempt.py"
    if other.name:
        wants = f"--task {other.name}"
    advice = f"It has {other.interface.main_method}, so it wants {wants}."
    return replace(report, reasons=[*report.reasons, advice])
