"""What the two questions about validity share."""

from math import isqrt

from sudoku_kata.board import Digits
from sudoku_kata.judge.report import Evidence
from sudoku_kata.judge.task import Task, Trial, Watch
from sudoku_kata.running.faults import Fault
from sudoku_kata.running.loading import Interface
from sudoku_kata.story.picks import Pick
from sudoku_kata.story.validators import of_a_missed_conflict, of_another_failure
from sudoku_kata.watching.events import Run


class Validity(Task[Trial]):
    """A trial's parts are its cells with their digits."""

    interface = Interface("Solution", ("isValidSudoku(self, board)",))
    advice_on_searching = "The board has only to be checked, not solved."

    def story(
        self, trial: Trial, failure: Evidence | Fault, run: Run, watch: Watch[Trial]
    ) -> list[Pick]:
        def watch_board(digits: Digits) -> Run:
            return watch(self.keeping(trial, list(digits.items())))

        digits = dict(self.parts(trial))
        if isinstance(failure, Evidence) and failure.board and failure.got is True:
            cells, box_side = sorted(failure.marked), isqrt(len(failure.board))
            return of_a_missed_conflict(run, digits, cells, box_side, watch_board)
        return of_another_failure(run, digits, watch_board)
