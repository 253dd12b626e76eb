"""The main question: is the board valid?"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from sudoku_kata import catalog, samples
from sudoku_kata.board import (
    CELLS,
    DIGITS,
    PEERS,
    Board,
    Cell,
    count_digits,
    digits_of,
    find_conflicts,
    from_digits,
    is_valid,
    to_lists,
)
from sudoku_kata.judge.report import Evidence
from sudoku_kata.judge.task import Contest, Stage
from sudoku_kata.samples import Labelled
from sudoku_kata.tasks.valid_sudoku.nearby import with_nearby_boards
from sudoku_kata.tasks.valid_sudoku.review import review_of
from sudoku_kata.tasks.validity import Validity
from sudoku_kata.wording import cell_name, conflict_sentences, why_valid


class ValidSudoku(Validity[Labelled]):
    name, question = "valid-sudoku", "Valid Sudoku"
    file = "attempt.py"
    review = staticmethod(review_of)
    investigate = staticmethod(with_nearby_boards)

    @property
    def flag(self) -> list[str]:
        """A command is about this task unless it is told otherwise."""
        return []

    def stages(self) -> Iterator[Stage[Labelled]]:
        pairs = samples.two_digit_boards()
        first = [
            *samples.named_boards(),
            *samples.one_digit_boards(),
            *islice(pairs, len(samples.CELL_PAIRS)),
            *samples.denser_boards(),
        ]
        yield Stage(sorted(first, key=lambda trial: count_digits(trial[0])))
        yield Stage(list(pairs))  # the same pairs of cells, with the other digits

    def contest(self) -> Contest:
        boards = samples.benchmark_boards()
        return Contest(
            catalog.solution_paths(),
            catalog.REFERENCE.stem,
            timed=boards,
            ranked_by=("puzzle",),
            counted={"puzzle": boards["puzzle"][:1]},
            weighed=[board for kind in boards.values() for board in kind[:3]],
            visited=boards["puzzle"][0],
            shows_memory_and_complexity=True,
        )

    def check(self, new: Callable[[], Any], trial: Labelled) -> Evidence | None:
        board, valid = trial
        answer = new().isValidSudoku(to_lists(board))
        if answer is valid:
            return None
        wrong = self.evidence(trial)
        if not valid:
            conflicts = find_conflicts(board)
            cells = conflicts[0].cells
            [reason] = conflict_sentences(c for c in conflicts if c.cells == cells)
            return replace(wrong, marked=cells).answered(answer, reason)
        reason = why_valid(digits_of(board))
        if cell := _dead_cell(board):
            reason += f" No digit fits {cell_name(cell)}, but that breaks no rule."
            wrong = replace(wrong, marked=[cell])
        return wrong.answered(answer, reason)

    def evidence(self, trial: Labelled) -> Evidence:
        board, valid = trial
        return Evidence(board, marked=list(digits_of(board)), expected=valid)

    def parts(self, trial: Labelled) -> list[tuple[Cell, str]]:
        return list(digits_of(trial[0]).items())

    def keeping(self, trial: Labelled, parts: list[tuple[Cell, str]]) -> Labelled:
        board = from_digits(dict(parts))
        return board, is_valid(board)


def _dead_cell(board: Board) -> Cell | None:
    """A blank whose peers hold all nine digits, if there is one."""
    digits = digits_of(board)
    for cell in CELLS:
        if cell not in digits and set(map(digits.get, PEERS[cell])) >= set(DIGITS):
            return cell
    return None


VALID_SUDOKU = ValidSudoku()
