"""The one way in which code is watched. A subclass hears of what it cares for."""

import ast
import builtins
import inspect
import sys
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any

from sudoku_kata.board import Cell, Grid
from sudoku_kata.running import rewriting
from sudoku_kata.running.loading import Source
from sudoku_kata.running.rows import WatchedRow
from sudoku_kata.running.worker import Worker

Values = dict[ast.AST, Any]  # what each expression came to, when it last ran


class Recorder:
    """Follows the calls that are in the file, and no others, within a `with`."""

    follows_lines = True

    def __init__(self, worker: Worker) -> None:
        self.worker, self._path = worker, worker.source.path

    def on_call(self, frame: FrameType) -> None:
        """A call has begun, or a generator goes on."""

    def on_line(self, frame: FrameType) -> None:
        """A line is about to run."""

    def on_return(self, frame: FrameType, value: object) -> None:
        """A call returns or yields. One that raises is not heard of again."""

    def on_read(self, cell: Cell) -> None:
        """A cell of a watched board is read."""

    def watched(self, board: Grid) -> list[list[str]]:
        return [WatchedRow(cells, r, self.on_read) for r, cells in enumerate(board)]

    def __enter__(self) -> None:
        sys.settrace(self._follow)

    def __exit__(self, *exception: object) -> None:
        sys.settrace(None)

    def _follow(self, frame: FrameType, *_: object) -> Callable[..., Any] | None:
        """Python asks this of every call, our own too, so it has to be quick."""
        return (
            self._tracer_for(frame) if frame.f_code.co_filename == self._path else None
        )

    def _tracer_for(self, frame: FrameType) -> Callable[..., Any]:
        frame.f_trace_lines, is_raising = self.follows_lines, False

        def on_event(frame: FrameType, event: str, value: Any) -> Callable[..., Any]:
            nonlocal is_raising
            if event == "line":
                is_raising = False
                self.on_line(frame)
            elif event == "exception":
                is_raising = value[0] is not StopIteration  # which only ends a loop
            elif value is not None or not is_raising:
                self.on_return(frame, value)
            return on_event

        self.on_call(frame)
        return on_event


class ValueRecorder(Recorder):
    """Loads the file rewritten, and so also sees the value of each expression."""

    follows_lines = False

    def __init__(self, worker: Worker) -> None:
        super().__init__(worker)
        self.file = rewriting.rewritten(worker.source)
        self.wanted = set(self.file.nodes)  # those that on_node is to hear of
        self.values: dict[FrameType, Values] = {}
        vars(builtins)[rewriting.HOOK] = self._hear
        worker.load(worker.source, self.file.code)

    def on_node(self, node: ast.AST, values: Values) -> None:
        """An expression has its value, or a simple statement has run."""

    def on_call(self, frame: FrameType) -> None:
        self.values.setdefault(frame, {})

    def on_return(self, frame: FrameType, value: object) -> None:
        if not frame.f_code.co_flags & inspect.CO_GENERATOR:
            del self.values[frame]

    def _hear(self, number: int, value: object = None) -> object:
        if (values := self.values.get(sys._getframe(1))) is not None:
            node = self.file.nodes[number]
            values[node] = value
            if node in self.wanted:
                self.on_node(node, values)
        return value


def own_stack(frame: FrameType | None, source: Source) -> Iterator[FrameType]:
    """The file's own frames, from this one outwards."""
    while frame:
        if source.owns(frame):
            yield frame
        frame = frame.f_back
