"""The child's side: load the file, then do the jobs that the parent sends."""

import io
import os
import random
import resource
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from multiprocessing.connection import Connection

from sudoku_kata.board import Board, to_lists
from sudoku_kata.files import MEGABYTE
from sudoku_kata.loading import Method, Source, load
from sudoku_kata.running import faults
from sudoku_kata.running.faults import Fault, Verdict
from sudoku_kata.running.status import PrintedTail, Status

Outcome = bool | str | Fault  # an answer, the repr of some other value, or neither


class Worker:
    """What a job is given: the file to call, and a way to send results back."""

    new_method: Callable[[], Method]

    def __init__(self, source: Source, status: Status, parent: Connection) -> None:
        self.source = source
        self.status = status
        self.send = parent.send

    def load(self) -> None:
        """Run the file afresh, which forgets whatever it kept between calls."""
        self.status.loading = True
        random.seed(0)
        self.new_method = load(self.source)
        self.status.loading = False

    def start_board(self) -> None:
        """Restart the parent's clock, and forget what was printed before."""
        self.status.calls += 1
        self.status.printed = b""

    def call(self, board: list[list[str]], method: Method | None = None) -> Outcome:
        """What a new Solution, or else the method given, makes of the board."""
        self.start_board()
        try:
            return faults.portable((method or self.new_method())(board))
        except BaseException as error:
            return self.fault_from(error)

    def catch_up(self, boards: Iterable[Board]) -> None:
        """Run these only for the state that they leave behind."""
        for board in boards:
            self.call(to_lists(board))

    def fault_from(self, error: BaseException) -> Fault:
        if isinstance(error, MemoryError):
            _limit_memory(2 * faults.MEMORY_LIMIT_MB)  # room to write the report
        verdict = Verdict.LOAD_ERROR if self.status.loading else Verdict.RUNTIME_ERROR
        return faults.from_exception(error, self.source, verdict)


def _limit_memory(megabytes: int) -> None:
    _, hard_limit = resource.getrlimit(resource.RLIMIT_AS)
    with suppress(ValueError):  # macOS may refuse; the time limit still holds.
        resource.setrlimit(resource.RLIMIT_AS, (megabytes * MEGABYTE, hard_limit))


def _die_with(parent_id: int) -> None:
    """A parent that is killed cannot clean up, so watch for that from here."""
    while os.getppid() == parent_id:
        time.sleep(0.2)
    os.killpg(0, signal.SIGKILL)


def serve(connection_descriptor: int, status_descriptor: int, parent_id: int) -> None:
    """After each job, send None if it ran to its end and a Fault if it did not."""
    threading.Thread(target=_die_with, args=[parent_id], daemon=True).start()
    _limit_memory(faults.MEMORY_LIMIT_MB)
    status = Status.shared_through(status_descriptor)
    sys.stdout = sys.stderr = io.TextIOWrapper(
        PrintedTail(status),
        encoding="utf-8",
        errors="backslashreplace",
        write_through=True,
    )
    parent = Connection(connection_descriptor)
    while True:
        source, job, arguments = parent.recv()
        worker = Worker(source, status, parent)
        try:
            worker.load()
            job(worker, *arguments)
        except BaseException as error:
            parent.send(worker.fault_from(error))
        else:
            parent.send(None)
