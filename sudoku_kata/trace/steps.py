"""The job that runs in the child, and sends an event for all that the code does."""

import sys
from collections.abc import Sequence
from inspect import CO_GENERATOR
from itertools import count
from types import FrameType

from sudoku_kata.board import Board, Cell, to_lists
from sudoku_kata.recording.outline import outline_of
from sudoku_kata.recording.rows import watched
from sudoku_kata.recording.tracer import Tracer, own_stack
from sudoku_kata.recording.values import shown
from sudoku_kata.running.worker import Worker
from sudoku_kata.trace.variables import Change, Variables


def record(
    worker: Worker, board: Board, after: Sequence[Board], with_variables: bool
) -> None:
    def run_earlier_boards() -> None:
        for earlier in after:
            worker.answer(to_lists(earlier))

    run_earlier_boards()
    tracer = _LineTracer(worker, with_variables)
    with tracer:
        answer = worker.answer(watched(board, tracer.on_read))
    worker.send(("watched", answer))

    # Code can tell a watched row from a list, so the result comes from real lists.
    worker.load(worker.source)
    run_earlier_boards()
    worker.send(("plain", worker.answer(to_lists(board))))


class _LineTracer(Tracer):
    def __init__(self, worker: Worker, with_variables: bool) -> None:
        super().__init__(worker)
        self._with_variables = with_variables
        self._masks = outline_of(worker.source).masks.names
        self._numbers = count()
        self._calls: dict[FrameType, tuple[int, ...]] = {}
        self._variables: dict[FrameType, Variables] = {}  # of those that have started
        self._frame: FrameType | None = None  # the one that the latest step is in

    def on_call(self, frame: FrameType) -> None:
        """A comprehension or a lambda still shows the variables of its caller."""
        caller = frame.f_back if frame.f_code.co_name.startswith("<") else None
        around = self._calls.get(caller, ()) if caller else ()
        self._calls[frame] = (next(self._numbers), *around)

    def on_line(self, frame: FrameType) -> None:
        self._send_changes(frame)
        self._variables.setdefault(frame, Variables(self._masks))
        self._start_step(frame)

    def on_return(self, frame: FrameType, value: object) -> None:
        self._send_changes(frame)
        self._variables.pop(frame, None)
        name = frame.f_code.co_name
        if not any(own_stack(frame.f_back, self.worker.source)):
            self._return_to(frame)  # The last step is the line that returns.
        elif self._with_variables and not name.startswith("<"):
            self._return_to(frame)
            verb = "yielded" if frame.f_code.co_flags & CO_GENERATOR else "returned"
            change = Change(name, f"{name}() {verb} {shown(value)}", is_a_return=True)
            self.worker.send(("changed", [change]))

    def on_read(self, cell: Cell) -> None:
        if frame := next(own_stack(sys._getframe(), self.worker.source), None):
            self._return_to(frame)
            self.worker.send(("read", cell))

    def _send_changes(self, frame: FrameType) -> None:
        variables = self._variables.get(frame) if self._with_variables else None
        if variables and (changes := variables.changes(frame.f_locals)):
            self._return_to(frame)
            self.worker.send(("changed", changes))

    def _return_to(self, frame: FrameType) -> None:
        """Python says nothing when a line goes on after a call, so say it here."""
        if frame is not self._frame:
            self._start_step(frame)

    def _start_step(self, frame: FrameType) -> None:
        self._frame = frame
        self.worker.send(("line", (frame.f_lineno, self._calls.get(frame, (-1,)))))
