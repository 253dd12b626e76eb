"""The story of a wrong solver: that of the first rule that fits."""

from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick
from sudoku_kata.story.solvers.gave_up import gave_up
from sudoku_kata.story.solvers.guess_left_behind import guess_left_behind
from sudoku_kata.story.solvers.illegal_write import illegal_write
from sudoku_kata.story.solvers.mark_left_behind import mark_left_behind
from sudoku_kata.story.solvers.never_guesses import never_guesses
from sudoku_kata.story.solvers.right_digit_passed_over import right_digit_passed_over
from sudoku_kata.story.solvers.search import Search
from sudoku_kata.story.solvers.solution_undone import solution_undone
from sudoku_kata.story.solvers.true_too_soon import true_too_soon
from sudoku_kata.story.solvers.write_misses_the_board import write_misses_the_board

_RULES = (
    write_misses_the_board,
    solution_undone,
    mark_left_behind,
    illegal_write,
    true_too_soon,
    guess_left_behind,
    right_digit_passed_over,
    never_guesses,
)


def of_a_solver(search: Search) -> list[Pick]:
    if search.run.last.error:
        return causes.of_the_ending(search.run)
    for rule in _RULES:
        if picks := rule(search):
            return picks
    return gave_up(search)
