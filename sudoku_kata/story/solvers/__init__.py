"""The story of a wrong solver: that of the first rule that fits."""

from collections.abc import Collection

from sudoku_kata.board import Cell
from sudoku_kata.catalog import Puzzle
from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick
from sudoku_kata.story.solvers.guess_left_behind import guess_left_behind
from sudoku_kata.story.solvers.illegal_write import illegal_write
from sudoku_kata.story.solvers.right_digit_passed_over import right_digit_passed_over
from sudoku_kata.story.solvers.search import Search
from sudoku_kata.story.solvers.solution_undone import solution_undone
from sudoku_kata.story.solvers.true_too_soon import true_too_soon
from sudoku_kata.story.solvers.write_misses_the_board import write_misses_the_board
from sudoku_kata.watching.events import Run

_RULES = (
    write_misses_the_board,
    solution_undone,
    illegal_write,
    true_too_soon,
    guess_left_behind,
    right_digit_passed_over,
)


def of_a_solver(run: Run, puzzle: Puzzle, faulty: Collection[Cell]) -> list[Pick]:
    """`faulty` are the cells that the report marks on the board that was left."""
    if run.last.error:
        return causes.of_the_ending(run)
    search = Search(run, puzzle, faulty)
    for rule in _RULES:
        if picks := rule(search):
            return picks
    return []
