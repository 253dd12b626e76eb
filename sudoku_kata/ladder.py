"""A ladder: a contest among files that each change one thing in the file before."""

from dataclasses import replace
from typing import Any, NamedTuple

from sudoku_kata import catalog
from sudoku_kata.compare import contest_of
from sudoku_kata.files import InputError
from sudoku_kata.judge.task import Contest, Task
from sudoku_kata.tasks import TASKS


class Ladder(NamedTuple):
    task: Task[Any]
    contest: Contest
    changes: dict[str, str]  # by file, in solutions/


def ladder_for(task: Task[Any], name: str | None) -> Ladder:
    """That of the solution with this name, or else the task's first."""
    entries = catalog.load_ladders()
    for entry in entries:
        if entry.task not in TASKS:
            raise InputError(f"ladders.toml: no task is named {entry.task!r}")
        is_wanted = name in entry.of if name else entry.task == task.name
        if is_wanted:
            return _ladder(TASKS[entry.task], entry.rungs)
    names = ", ".join(solution for entry in entries for solution in entry.of)
    raise InputError(f"{name or task.name} has no ladder. These have one: {names}")


def _ladder(task: Task[Any], changes: dict[str, str]) -> Ladder:
    only_timed = replace(
        contest_of(task),
        solutions={file: catalog.SOLUTIONS / file for file in changes},
        ranked_by=(),  # The rungs stay in their order.
        counted={},
        weighed=[],
        visited=None,
        rounds=50,  # Two rungs may be close.
    )
    return Ladder(task, only_timed, changes)
