"""The child's side: load a file, then do the job that the parent sent with it."""

import random
import re
import sys
import threading
import warnings
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection
from types import CodeType
from typing import Any, TypeVar

from sudoku_kata.files import MEGABYTE
from sudoku_kata.running import faults, system
from sudoku_kata.running.faults import Fault, Verdict
from sudoku_kata.running.loading import Source, load
from sudoku_kata.running.reprs import bool_or_repr
from sudoku_kata.running.status import Output, Status

Result = TypeVar("Result")

# In Python 3.11 a deep recursion through any() or a cache would crash with the usual
# stack. This is the most that Windows allows, and only what is used takes up memory.
_STACK_MB = 255
# Such a file does without that stack, since only the main thread may set a handler.
_IMPORTS_SIGNAL = re.compile(r"\bimport [\w, ]*\bsignal\b|\bfrom signal import\b")


class Worker:
    """What a job is given: the file's class, and a way to send results back."""

    source: Source
    new: Callable[[], Any]  # makes a Solution, or a Game

    def __init__(self, status: Status, parent: Connection) -> None:
        self.status = status
        self.output = Output(status)
        self.send = parent.send

    def load(self, source: Source, code: CodeType | None = None) -> None:
        """Run the file afresh, which forgets whatever it kept between calls."""
        self.source = source
        self.status.loading = True
        self.output.start_afresh()
        random.seed(0)
        sys.setrecursionlimit(source.interface.deepest)
        _shut_out_the_debugger(source)
        self.new = load(source, code)
        self.status.loading = False

    def ask(self, board: object) -> object:
        """What the main method of a new instance returns."""
        return getattr(self.new(), self.source.interface.main_method)(board)

    def answer(self, board: object) -> bool | str | Fault:
        """The same as a trial, and in a form that can be sent."""
        return self.call(lambda _: bool_or_repr(self.ask(board)))

    def start_trial(self) -> None:
        """Restart the parent's clock."""
        self.status.trials += 1

    def call(self, trial: Callable[..., Result], *arguments: object) -> Result | Fault:
        """What trial(the file's class, *arguments) returns, or why it does not."""
        self.start_trial()
        try:
            return trial(self.new, *arguments)
        except BaseException as error:
            return self.fault_from(error)

    def on_warning(
        self, message: object, kind: type, file: str, line: int, *_: object
    ) -> None:
        """A warning is no print. One about other code is not the learner's to mend."""
        if file == self.source.path:
            text = f"Line {line} gets a {kind.__name__} from Python: {message}"
            self.status.keep_a_warning(text)

    def fault_from(self, error: BaseException) -> Fault:
        if isinstance(error, MemoryError):
            with_room_for_the_report = _STACK_MB + 2 * faults.MEMORY_LIMIT_MB
            system.limit_memory(with_room_for_the_report)
        verdict = Verdict.LOAD_ERROR if self.status.loading else Verdict.RUNTIME_ERROR
        return faults.from_exception(error, self.source, verdict)


def _shut_out_the_debugger(source: Source) -> None:
    """With nothing to read, it would stop in our own code and print that."""

    def refuse(*_: object, **__: object) -> None:
        raise faults.DebuggerWanted

    sys.breakpointhook = refuse
    if "pdb" in source.text:  # It is slow to import.
        vars(import_module("pdb"))["set_trace"] = refuse


def serve(parent: Connection, status: Status) -> None:
    """Jobs run in a thread, as only that can be given a stack of any size."""
    worker = Worker(status, parent)
    system.end_with_parent()
    vars(warnings)["showwarning"] = worker.on_warning
    threading.stack_size(_STACK_MB * MEGABYTE)
    with ThreadPoolExecutor(1) as deep_thread, suppress(EOFError):
        # That starts it, and gives the file's own threads the usual size again.
        deep_thread.submit(threading.stack_size, 0).result()
        while True:
            source, job, arguments = parent.recv()
            if _IMPORTS_SIGNAL.search(source.text):
                _do(worker, source, job, arguments)
            else:
                deep_thread.submit(_do, worker, source, job, arguments).result()


def _do(
    worker: Worker,
    source: Source,
    job: Callable[..., None],
    arguments: Sequence[object],
) -> None:
    """Then send None if the job ran to its end, and a Fault if it did not."""
    try:
        system.limit_memory(_STACK_MB + faults.MEMORY_LIMIT_MB)
        worker.load(source)
        job(worker, *arguments)
    except BaseException as error:
        worker.send(worker.fault_from(error))
    else:
        worker.send(None)
