"""What the two questions about validity share."""

from math import isqrt

from sudoku_kata.board import Digits
from sudoku_kata.judge.report import Evidence
from sudoku_kata.judge.task import Task, Trial, Watch
from sudoku_kata.running.loading import Interface
from sudoku_kata.story.conflicts import Validation
from sudoku_kata.story.picks import Pick
from sudoku_kata.watching.events import Run


class Validity(Task[Trial]):
    """A trial's parts are its cells with their digits."""

    interface = Interface("Solution", ("isValidSudoku(self, board)",))
    advice_on_searching = "The board has only to be checked, not solved."

    def story(self, trial: Trial, run: Run, watch: Watch[Trial]) -> list[Pick]:
        def watch_board(digits: Digits) -> Run:
            return watch(self.keeping(trial, [*digits.items()]))

        wrong = run.outcome
        validation = Validation(run, dict(self.parts(trial)), watch_board)
        if isinstance(wrong, Evidence) and wrong.board and wrong.got is True:
            return validation.story(sorted(wrong.marked), isqrt(len(wrong.board)))
        return validation.story([], 0)
