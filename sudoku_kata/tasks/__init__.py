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

FOLLOW_UPS: tuple[Task[Any], ...] = (AnySize(), Moves(), Solver())
TASKS = {task.name: task for task in (VALID_SUDOKU, *FOLLOW_UPS)}
NEXT_TASK = dict(pairwise(TASKS.values()))


def chosen_task(name: str | None, *files: Path) -> Task[Any]:
    """The task of that name, or else a follow-up that one of the files is named for.

    attempt_solver.py is the solver's, and so is attempt_solver.1.py.
    """
    if name:
        return TASKS[name]
    stems = [file.name.lower().partition(".")[0] for file in files]
    named = (task for stem in stems for task in FOLLOW_UPS if task.file == f"{stem}.py")
    return next(named, VALID_SUDOKU)


def task_answered_by(source: Source) -> Task[Any] | None:
    """Another task whose method the file has, if it lacks the one that is wanted."""

    def has(method: str) -> bool:
        return f"def {method}(" in source.text

    if has(source.interface.main_method):
        return None
    return next((t for t in TASKS.values() if has(t.interface.main_method)), None)


def with_advice_on_task(report: Report, source: Source) -> Report:
    other = task_answered_by(source)
    if not other or report.verdict is not Verdict.LOAD_ERROR:
        return report
    wants = " ".join(other.flag) or f"no --task, and a name such as {other.file}"
    advice = f"It has {other.interface.main_method}, so it wants {wants}."
    return replace(report, reasons=[*report.reasons, advice])
