"""Following calls and lines. A subclass hears of what it cares for."""

import sys
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any

from sudoku_kata.running.loading import Source
from sudoku_kata.running.worker import Worker

_LONGEST_CYCLE = 12  # calls, from a function back to itself


class SeenEnough(BaseException):
    """Ends a watched run. It is no Exception, which the attempt might catch."""


class Tracer:
    """Follows the calls that are in the file, and no others, within a `with`."""

    def __init__(self, worker: Worker) -> None:
        self.worker, self._path = worker, worker.source.path

    def on_call(self, frame: FrameType) -> None:
        """A call has begun, or a generator goes on."""

    def on_line(self, frame: FrameType) -> None:
        """A line is about to run."""

    def on_return(self, frame: FrameType, value: object) -> None:
        """A call returns or yields. One that raises is not heard of again."""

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
        is_raising = False

        def on_event(frame: FrameType, event: str, value: Any) -> Callable[..., Any]:
            nonlocal is_raising
            if event == "line":
                is_raising = False
                self.on_line(frame)
            elif event == "exception":
                is_raising = True
            elif value is not None or not is_raising:
                self.on_return(frame, value)
            return on_event

        self.on_call(frame)
        return on_event


def own_stack(frame: FrameType | None, source: Source) -> Iterator[FrameType]:
    """The file's own frames, from this one outwards."""
    while frame:
        if source.owns(frame):
            yield frame
        frame = frame.f_back


def is_recursive(frame: FrameType) -> bool:
    """One of its nearest callers is the same function. The whole stack may be huge."""
    caller = frame.f_back
    for _ in range(_LONGEST_CYCLE):
        if caller is None:
            break
        if caller.f_code is frame.f_code:
            return True
        caller = caller.f_back
    return False
