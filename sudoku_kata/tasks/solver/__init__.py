"""The last follow-up: solve the puzzle, in place."""

import reprlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from typing import Any

from sudoku_kata import catalog
from sudoku_kata.board import (
    BLANK,
    CELLS,
    DIGITS,
    Cell,
    digits_of,
    find_conflicts,
    from_digits,
    to_lists,
)
from sudoku_kata.catalog import Puzzle
from sudoku_kata.judge.report import Evidence, Step
from sudoku_kata.judge.task import Contest, HardStage, Task, Watch
from sudoku_kata.running.events import EventRecorder
from sudoku_kata.running.loading import Interface
from sudoku_kata.running.values import bool_or_repr
from sudoku_kata.tasks.solver.review import review_of
from sudoku_kata.tasks.solver.story import solver_story
from sudoku_kata.wording import cell_name, conflict_sentences

_STUB = '''\
"""Sudoku Solver (LeetCode 37)

The board is nine lists of nine strings: "1" to "9", or "." for a blank.
Fill every blank so that no row, column or 3x3 box holds a digit twice.
There is exactly one way to do that, and it may take guesses to find it.

Change the lists that you are given, and leave their clues as they are.
Whatever you return is ignored.
"""


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        pass
'''

_HINTS = (
    "Suppose that you put a digit that fits into one blank. What remains is the same "
    "problem with one blank fewer. How would you learn that the digit was wrong?",
    "Write a helper that returns True if it could fill the rest. In one blank, try "
    "each digit that fits and call it again. If none works, make the cell blank again "
    "and return False.",
    "For speed, choose the blank with the fewest candidates, not the first. A blank "
    "with one is no guess, and a blank with none ends a bad guess at once.",
)
_SECONDS_FOR_EACH_KIND = 2.0  # in a comparison


@dataclass(frozen=True)
class PuzzleEvidence(Evidence):
    left: Sequence[Sequence[object]] | None = None  # on the board, when it returned


class Solver(Task[Puzzle]):
    name, question = "solver", "solving a puzzle"
    stub, hints = _STUB, _HINTS
    interface = Interface("Solution", ("solveSudoku(self, board)",))
    noun, more_evidence = "puzzle", ("left",)
    advice_on_searching = "Plain backtracking is quick enough for the ordinary puzzles."
    review = staticmethod(review_of)

    def stages(self) -> Iterator[list[Puzzle]]:
        ordinary = catalog.load_puzzles("ordinary")
        lone_blanks = map(self.keeping, cycle(ordinary), ([cell] for cell in CELLS))
        yield [*ordinary, *lone_blanks]
        yield HardStage(catalog.load_puzzles("sparse"))
        yield HardStage(catalog.load_puzzles("hard"))

    def contest(self) -> Contest:
        kinds = ("ordinary", "hard")
        boards = {
            kind: [puzzle.board for puzzle in catalog.load_puzzles(kind)]
            for kind in kinds
        }
        return Contest(
            catalog.solver_paths(), "solver", boards, kinds, _SECONDS_FOR_EACH_KIND
        )

    def check(self, new: Callable[[], Any], trial: Puzzle) -> Evidence | None:
        board = to_lists(trial.board)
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
        return [(r, c) for r, c in CELLS if trial.board[r][c] == BLANK]

    def keeping(self, trial: Puzzle, parts: list[Cell]) -> Puzzle:
        """The other blanks become clues, so there is still just one solution."""
        blanks = parts or self.parts(trial)[:1]
        clues = {x: d for x, d in digits_of(trial.solution).items() if x not in blanks}
        return Puzzle(from_digits(clues), trial.solution)

    def story(
        self,
        trial: Puzzle,
        wrong: Evidence | None,
        run: EventRecorder,
        watch: Watch[Puzzle],
    ) -> list[Step]:
        return solver_story(trial, run)


def _sendable(cell: object) -> object:
    """The parent cannot load the attempt's own classes."""
    return cell if type(cell) in (str, int) else str(bool_or_repr(cell))


def _fault_in(left: list[list[Any]], puzzle: Puzzle) -> tuple[list[Cell], str]:
    """The first cell that has a fault, in the order in which to mend them."""
    cells = {(r, c): left[r][c] for r, c in CELLS}
    clues, right = digits_of(puzzle.board), digits_of(puzzle.solution)
    faults: dict[str, Callable[[Cell], bool]] = {
        "is the number {} instead of a string": lambda x: type(cells[x]) is int,
        'is {}, not "1" to "9"': lambda x: cells[x] not in [*DIGITS, BLANK],
        "was a clue, and has been changed to {}": lambda x: (
            cells[x] != clues.get(x, cells[x])
        ),
        "is {}, where the solution has {}": lambda x: cells[x] not in (BLANK, right[x]),
        "is still blank, where the solution has {1}": lambda x: cells[x] == BLANK,
    }
    fault, cell = next((f, x) for f in faults for x in CELLS if faults[f](x))
    values = reprlib.repr(cells[cell]), repr(right[cell])
    reason = f"{cell_name(cell)} {fault.format(*values)}."
    if all(value in [*DIGITS] for value in cells.values()) and cell not in clues:
        conflicts = find_conflicts(left)
        first = next((c for c in conflicts if cell in c.cells), conflicts[0])
        reason += f" A conflict: {conflict_sentences([first])[0]}"
    return [cell], reason
