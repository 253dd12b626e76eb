"""The parent's side: start a child, give it jobs, and stop it if it takes too long."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing import Pipe
from typing import Any, Self

from sudoku_kata.loading import Source
from sudoku_kata.running import faults
from sudoku_kata.running.faults import Fault
from sudoku_kata.running.status import Status

DEFAULT_TIME_LIMIT = 2.0
_SECONDS_TO_START = 30.0  # Python's own start, which is not the file's doing
_POLL_SECONDS = 0.02
_SERVE = "from sudoku_kata.running.worker import serve; serve({}, {}, {})"


class Stopped(Exception):
    """A job was cut short: the file would not load, hung or ended its process."""

    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class Child:
    """A process that runs one file. After a stop, the next job starts another."""

    def __init__(self, source: Source, time_limit: float = DEFAULT_TIME_LIMIT) -> None:
        self.source = source
        self.time_limit = time_limit
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self._start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def run(
        self,
        job: Callable[..., None],
        *arguments: object,
        on_wait: Callable[[], None] = lambda: None,
    ) -> Iterator[Any]:
        """Call job(worker, *arguments) on a fresh load, and yield what it sends."""
        finished = False
        try:
            if self._process is None:
                self._start()
            self.status.calls = 0
            self._connection.send((self.source, job, arguments))
            for message in self._messages(on_wait):
                if isinstance(message, Fault):
                    raise Stopped(message)
                if finished := message is None:
                    return
                yield message
        except (EOFError, ConnectionError):
            fault = faults.from_exit_code(self.stop(), self.status.loading)
            raise Stopped(fault) from None
        finally:
            if not finished:
                self.stop()

    def stop(self) -> int:
        """Kill the process and any that it started. Gives its exit code."""
        process, self._process = self._process, None
        if process is None:
            return 0
        with suppress(ProcessLookupError, PermissionError):  # It is already gone.
            os.killpg(process.pid, signal.SIGKILL)
        self._connection.close()
        return process.wait()

    def _start(self) -> None:
        environment = os.environ | {
            "PYTHONHASHSEED": "0",  # Sets then keep one order, and so do reports.
            "PYTHONPATH": os.pathsep.join(sys.path),  # It finds this copy of the tool.
        }
        self._connection, far_end = Pipe()
        with far_end, tempfile.TemporaryFile() as status_file:
            descriptors = (far_end.fileno(), status_file.fileno())
            self.status = Status.shared_through(status_file.fileno())
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", _SERVE.format(*descriptors, os.getpid())],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                pass_fds=descriptors,
                env=environment,
                # Ctrl-C then reaches only the parent, which kills the whole group.
                start_new_session=True,
            )

    def _messages(self, on_wait: Callable[[], None]) -> Iterator[Any]:
        """Whatever arrives, for as long as each board keeps within the limit."""
        activity, since = None, time.monotonic()
        while True:
            if self._connection.poll(_POLL_SECONDS):
                yield self._connection.recv()
            on_wait()
            calls, loading = self.status.calls, self.status.loading
            limit = self.time_limit
            if loading:
                limit = max(limit, DEFAULT_TIME_LIMIT)
            elif not calls:
                limit = max(limit, _SECONDS_TO_START)
            if activity != (calls, loading):
                activity, since = (calls, loading), time.monotonic()
            elif time.monotonic() - since > limit:
                raise Stopped(faults.from_timeout(limit, loading))
