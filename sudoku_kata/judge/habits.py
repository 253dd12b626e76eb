"""Habits that LeetCode lets pass and an interviewer would not."""

from collections.abc import Sequence

from sudoku_kata.board import to_lists
from sudoku_kata.running.child import Child, Stopped
from sudoku_kata.running.worker import Worker
from sudoku_kata.samples import Labelled

CHANGES_THE_BOARD = (
    "It changes the board that it is given. The caller may still need that board: "
    "leave it as it was, or work on a copy."
)
KEEPS_INSTANCE_STATE = (
    "It keeps state on self between calls, so it goes wrong when one Solution() is "
    "reused for several boards. Create that state inside the method."
)


def find_bad_habits(child: Child, boards: Sequence[Labelled]) -> list[str]:
    """Warnings for an attempt that is right when each board gets a new Solution."""
    warnings = []
    for check, warning in [
        (_leaves_boards_alone, CHANGES_THE_BOARD),
        (_can_be_reused, KEEPS_INSTANCE_STATE),
    ]:
        try:
            [passed] = child.run(check, boards)
        except Stopped:
            passed = check is not _can_be_reused  # Only reuse is new to the attempt.
        if not passed:
            warnings.append(warning)
    return warnings


def _leaves_boards_alone(worker: Worker, boards: Sequence[Labelled]) -> None:
    passed_in = [to_lists(board) for board, _ in boards]
    for lists in passed_in:
        worker.call(lists)
    worker.send(passed_in == [to_lists(board) for board, _ in boards])


def _can_be_reused(worker: Worker, boards: Sequence[Labelled]) -> None:
    method = worker.new_method()
    worker.send(all(worker.call(to_lists(b), method) is valid for b, valid in boards))
