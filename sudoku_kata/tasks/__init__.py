"""The questions that a learner can practise, a file for each."""

from itertools import pairwise
from typing import Any

from sudoku_kata.judge.task import Task
from sudoku_kata.tasks.any_size import AnySize
from sudoku_kata.tasks.moves import Moves
from sudoku_kata.tasks.solver import Solver
from sudoku_kata.tasks.valid_sudoku import VALID_SUDOKU

_IN_ORDER: tuple[Task[Any], ...] = (VALID_SUDOKU, AnySize(), Moves(), Solver())

TASKS = {task.name: task for task in _IN_ORDER}
NEXT_TASK = dict(pairwise(_IN_ORDER))
