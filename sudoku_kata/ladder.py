"""Timing a ladder: files of which each differs from the one before in one thing."""

from dataclasses import dataclass
from typing import Any

from sudoku_kata import catalog
from sudoku_kata.files import InputError
from sudoku_kata.judge.task import Contest, Task
from sudoku_kata.progress import Progress, no_progress
from sudoku_kata.race import ByKind, Race, Rejected
from sudoku_kata.running.child import Child
from sudoku_kata.tasks import TASKS
from sudoku_kata.wording import listed

_ROUNDS = 50  # Two rungs may be close, so they get more than a comparison does.


@dataclass(frozen=True)
class Rung:
    file: str  # in solutions/
    change: str  # from the rung before
    microseconds: ByKind


@dataclass(frozen=True)
class Climb:
    task: Task[Any]
    contest: Contest
    rungs: list[Rung]
    rejected: Rejected


def climb(task: Task[Any], name: str | None, progress: Progress = no_progress) -> Climb:
    ladder = _ladder_for(task, name)
    task, changes = TASKS[ladder["task"]], ladder["rungs"]
    with Child(progress=progress) as child:
        race = Race(child, task, {file: catalog.SOLUTIONS / file for file in changes})
        race.judge()
        race.time(_ROUNDS)
    rungs = [Rung(file, changes[file], times) for file, times in race.times.items()]
    return Climb(task, race.contest, rungs, race.rejected)


def _ladder_for(task: Task[Any], name: str | None) -> Any:
    """That of the solution with this name, or else the task's first."""
    ladders = catalog.load_ladders()["ladders"]
    for ladder in ladders:
        is_of_the_task = ladder["task"] == task.name
        if name in ladder["of"] or (not name and is_of_the_task):
            return ladder
    names = listed(name for ladder in ladders for name in ladder["of"])
    raise InputError(f"{name or task.name} has no ladder. These have one: {names}")
