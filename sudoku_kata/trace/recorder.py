"""The job that runs in the child, and sends an event for all that the code does."""

import sys
from collections.abc import Callable, Sequence
from types import FrameType
from typing import Any

from sudoku_kata.board import Board, Cell, to_lists
from sudoku_kata.running.rows import WatchedRow
from sudoku_kata.running.values import bool_or_repr
from sudoku_kata.running.worker import Worker
from sudoku_kata.trace.variables import Variables, mask_names


def record(
    worker: Worker, board: Board, after: Sequence[Board], with_variables: bool
) -> None:
    def run_earlier_boards() -> None:
        for earlier in after:
            worker.call(_answer, to_lists(earlier))

    run_earlier_boards()
    recorder = _Recorder(worker, with_variables)
    rows = [WatchedRow(cells, row, recorder.on_read) for row, cells in enumerate(board)]
    sys.settrace(recorder.on_call)
    try:
        outcome = worker.call(_answer, rows)
    finally:
        sys.settrace(None)
    worker.send(("watched", outcome))

    # Code can tell a watched row from a list, so the result comes from real lists.
    worker.load(worker.source)
    run_earlier_boards()
    worker.send(("plain", worker.call(_answer, to_lists(board))))


def _answer(new: Callable[[], Any], board: object) -> bool | str:
    return bool_or_repr(new().isValidSudoku(board))


class _Recorder:
    def __init__(self, worker: Worker, with_variables: bool) -> None:
        self._worker = worker
        self._with_variables = with_variables
        self._masks = mask_names(worker.source.text)
        self._frame: FrameType | None = None  # the one that the latest step is in

    def on_call(self, frame: FrameType, *_: object) -> Callable[..., Any] | None:
        """Follow the calls that are in the file, and no others."""
        if not self._worker.source.owns(frame):
            return None
        variables = Variables(self._masks)
        started = raising = False

        def on_event(frame: FrameType, event: str, _: object) -> Callable[..., Any]:
            nonlocal started, raising
            if event == "exception":
                raising = True
            elif event == "line":
                if started:
                    self._send_changes(frame, variables)
                started, raising = True, False
                self._start_step(frame)
            elif not raising:
                self._send_changes(frame, variables)
                if not self._innermost_in_file(frame.f_back):
                    self._return_to(frame)  # The last step is the line that returns.
            return on_event

        return on_event

    def on_read(self, cell: Cell) -> None:
        if frame := self._innermost_in_file(sys._getframe()):
            self._return_to(frame)
            self._worker.send(("read", cell))

    def _send_changes(self, frame: FrameType, variables: Variables) -> None:
        if self._with_variables and (changes := variables.changes(frame.f_locals)):
            self._return_to(frame)
            self._worker.send(("changed", changes))

    def _return_to(self, frame: FrameType) -> None:
        """Python says nothing when a line goes on after a call, so say it here."""
        if frame is not self._frame:
            self._start_step(frame)

    def _start_step(self, frame: FrameType) -> None:
        self._frame = frame
        self._worker.send(("line", frame.f_lineno))

    def _innermost_in_file(self, frame: FrameType | None) -> FrameType | None:
        while frame and not self._worker.source.owns(frame):
            frame = frame.f_back
        return frame
