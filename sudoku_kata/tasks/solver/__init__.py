"""The last follow-up: solve the puzzle, in place."""

import reprlib
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from typing import Any

from sudoku_kata import catalog
from sudoku_kata.board import (
    BLANK,
    CELLS,
    DIGITS,
    Board,
    Cell,
    digits_of,
    find_conflicts,
    from_digits,
    to_lists,
)
from sudoku_kata.catalog import Puzzle
from sudoku_kata.judge.report import Evidence, Report
from sudoku_kata.judge.task import Contest, Probe, Replayer, Stage, Task
from sudoku_kata.measuring.timing import BUDGET
from sudoku_kata.recording.events import Run
from sudoku_kata.running.faults import Fault
from sudoku_kata.running.loading import DEEPEST, Interface
from sudoku_kata.running.reprs import bool_or_repr, is_too_long_to_write
from sudoku_kata.story import Story
from sudoku_kata.story.picks import Pick
from sudoku_kata.story.solvers import of_a_solver
from sudoku_kata.story.solvers.never_guesses import goes_round_without_guessing
from sudoku_kata.story.solvers.search import Search
from sudoku_kata.tasks.solver.review import review_of
from sudoku_kata.wording import cell_name, conflict_sentences

_HARD_KINDS = ("hard", "sparse", "late")  # the quickest first
_COUNTED = 15  # of the timed puzzles of a kind, since to count lines is slow
_LINTCODES_FORM = (
    "It solves this puzzle if the cells are ints, with 0 for a blank, as on LintCode. "
    'Here they are strings, with "." for a blank.'
)


@dataclass(frozen=True)
class PuzzleEvidence(Evidence):
    left: Sequence[Sequence[object]] | None = None  # on the board, when it returned


class Solver(Task[Puzzle]):
    name, question = "solver", "solving a puzzle"
    file = "attempt_solver.py"
    interface = Interface(
        "Solution",
        ("solveSudoku(self, board)",),
        deepest=81 * DEEPEST,
        gives_an_answer=False,
    )
    noun, more_evidence = "puzzle", ("left",)
    cure_for_slowness = (
        "If it scans to see whether a digit fits, the cheapest cure is a set for each "
        "row, column and box."
    )
    review = staticmethod(review_of)

    def stages(self) -> Iterator[Stage[Puzzle]]:
        ordinary = catalog.load_puzzles("ordinary")
        lone_blanks = map(self.keeping, cycle(ordinary), ([cell] for cell in CELLS))
        no_blank = Puzzle(ordinary[0].solution, ordinary[0].solution)
        yield Stage(
            [*ordinary, *lone_blanks, no_blank, *catalog.load_puzzles("nested")]
        )
        hard = [puzzle for kind in _HARD_KINDS for puzzle in catalog.load_puzzles(kind)]
        yield Stage(hard, is_hard=True)

    def contest(self) -> Contest:
        boards = catalog.load_timed_puzzles()
        return Contest(
            catalog.solver_paths(),
            "solver",
            timed=boards,
            ranked_by=("hard", "ordinary"),
            counted={kind: boards[kind][:_COUNTED] for kind in boards},
            weighed=boards["ordinary"][:1],
            budget=BUDGET,
            unit=("Milliseconds", 1000),
            noise=0.1,
        )

    def check(self, new: Callable[[], Any], trial: Puzzle) -> Evidence | None:
        board = to_lists(trial.board)
        # A search may back up by calling itself, and then goes very deep. With few
        # blanks it cannot need to, so a recursion that has no end stops sooner.
        blanks = len(self.parts(trial))
        sys.setrecursionlimit(DEEPEST * max(1, blanks))
        returned = new().solveSudoku(board)
        if board == to_lists(trial.solution):
            return None
        wrong = self.evidence(trial)
        if [isinstance(row, list) and len(row) for row in board] != [9] * 9:
            return replace(wrong, reason="The board is no longer nine lists of nine.")
        left = [[_sendable(cell) for cell in row] for row in board]
        marked, reason = _fault_in(left, trial)
        if isinstance(returned, list) and returned == to_lists(trial.solution):
            reason = (
                "It returned a solved copy, but only the board that it was given "
                "counts. Write into that one, or end with board[:] = solved."
            )
        return replace(wrong, left=left, marked=marked, reason=reason)

    def evidence(self, trial: Puzzle) -> PuzzleEvidence:
        return PuzzleEvidence(trial.board)

    def parts(self, trial: Puzzle) -> list[Cell]:
        return [(r, c) for r, c in CELLS if trial.board[r][c] != trial.solution[r][c]]

    def keeping(self, trial: Puzzle, parts: list[Cell]) -> Puzzle:
        """The other blanks become clues, so there is still just one solution."""
        blanks = parts or self.parts(trial)[:1]
        clues = {x: d for x, d in digits_of(trial.solution).items() if x not in blanks}
        return Puzzle(from_digits(clues), trial.solution)

    def story(
        self,
        trial: Puzzle,
        failure: Evidence | Fault,
        run: Run,
        replayer: Replayer[Puzzle],
    ) -> list[Pick]:
        def watch_blanks(blanks: list[Cell]) -> Run:
            return replayer.watch(self.keeping(trial, blanks))

        faulty = failure.marked if isinstance(failure, Evidence) else ()
        return of_a_solver(Search(run, trial, faulty, watch_blanks))

    def story_of_a_long_run(self, run: Run) -> list[Pick]:
        picks = super().story_of_a_long_run(run)
        return goes_round_without_guessing(run, picks) or picks

    def investigate(
        self,
        report: Report,
        trial: Puzzle,
        stage: Sequence[Puzzle],
        probe: Probe[Puzzle],
    ) -> Report:
        in_ints = Puzzle(_as_ints(trial.board), _as_ints(trial.solution))
        has_a_blank = bool(self.parts(trial))
        solves_it_in_ints = has_a_blank and not probe([in_ints])
        if not solves_it_in_ints:
            return report
        return replace(
            report, reasons=[*report.reasons, _LINTCODES_FORM], story=Story()
        )


def _as_ints(board: Board) -> Any:
    return [[0 if cell == BLANK else int(cell) for cell in row] for row in board]


def _sendable(cell: object) -> object:
    """The parent cannot load the attempt's own classes."""
    is_plain = type(cell) in (str, int) and not is_too_long_to_write(cell)
    return cell if is_plain else str(bool_or_repr(cell))


def _fault_in(left: list[list[Any]], puzzle: Puzzle) -> tuple[list[Cell], str]:
    """The first fault, in the order in which to mend them. A legal guess is none."""
    for r, c in CELLS:
        value, name = reprlib.repr(left[r][c]), cell_name((r, c))
        if type(left[r][c]) is int:
            return [(r, c)], f"{name} is the number {value} instead of a string."
        if left[r][c] not in [*DIGITS, BLANK]:
            return [(r, c)], f'{name} is {value}, not "1" to "9".'
        if puzzle.board[r][c] not in (BLANK, left[r][c]):
            return [(r, c)], f"{name} was a clue, and has been changed to {value}."
    for conflict in find_conflicts(left):
        return [*conflict.cells], f"A conflict: {conflict_sentences([conflict])[0]}"
    r, c = next((r, c) for r, c in CELLS if left[r][c] == BLANK)
    name, right = cell_name((r, c)), puzzle.solution[r][c]
    return [(r, c)], f"{name} is still blank, where the solution has {right!r}."
