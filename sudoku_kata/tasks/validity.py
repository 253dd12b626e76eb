"""What the two questions about validity share."""

from math import isqrt

from sudoku_kata.board import Digits
from sudoku_kata.judge.report import Evidence
from sudoku_kata.judge.task import Replayer, Task, Trial
from sudoku_kata.recording.events import Run
from sudoku_kata.running.faults import Fault
from sudoku_kata.running.loading import Interface
from sudoku_kata.story import Story, claims
from sudoku_kata.story.picks import Pick
from sudoku_kata.story.validators import of_a_missed_conflict, of_another_failure
from sudoku_kata.story.validators.caught import Boards


class Validity(Task[Trial]):
    """A trial's parts are its cells with their digits."""

    interface = Interface("Solution", ("isValidSudoku(self, board)",))

    def advice_on(self, story: Story) -> str:
        is_searching = story.claims(claims.Searching)
        return "The board has only to be checked, not solved." if is_searching else ""

    def story(
        self,
        trial: Trial,
        failure: Evidence | Fault,
        run: Run,
        replayer: Replayer[Trial],
    ) -> list[Pick]:
        def trial_with(digits: Digits) -> Trial:
            return self.keeping(trial, list(digits.items()))

        board = self.evidence(trial).board
        assert board
        boards = Boards(
            box_side=isqrt(len(board)),
            watch=lambda digits: replayer.watch(trial_with(digits)),
            first_right=lambda many: replayer.first_right(map(trial_with, many)),
        )
        digits = dict(self.parts(trial))
        if isinstance(failure, Evidence) and failure.got is True:
            return of_a_missed_conflict(run, digits, sorted(failure.marked), boards)
        return of_another_failure(run, digits, boards)
