"""The parent's side: start a child, give it jobs, and stop it if it takes too long."""

import math
import multiprocessing
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.process import BaseProcess
from typing import Any, Self

import psutil

from sudoku_kata.progress import Progress, no_progress
from sudoku_kata.running import faults, system
from sudoku_kata.running.faults import Fault
from sudoku_kata.running.loading import Source
from sudoku_kata.running.pausing import clock
from sudoku_kata.running.status import Status
from sudoku_kata.running.stopwatch import Stopwatch
from sudoku_kata.running.worker import serve

DEFAULT_TIME_LIMIT = 2.0
HARD_TIME_LIMIT = 30.0  # for a trial that a right answer may be slow on
_SECONDS_TO_START = 30.0  # Python's own start, which is not the file's doing
_POLL_SECONDS = 0.02
_SPAWN = multiprocessing.get_context("spawn")
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # Sets keep one order, and so do reports.
    "PYTHONSAFEPATH": "1",  # A learner's random.py is not Python's.
    "PYTHON_COLORS": "0",  # Python's own suggestions go into reports.
    "OPENBLAS_NUM_THREADS": "1",  # NumPy would reserve memory for every core.
}


class Stopped(Exception):
    """A job was cut short: the file would not load, hung or ended its process."""

    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class TimeIsUp(Exception):
    """The jobs within an `allowing` have taken all that it allows."""


class Child:
    """A process that runs files. After a stop, the next job starts another."""

    def __init__(
        self, time_limit: float | None = None, progress: Progress = no_progress
    ) -> None:
        self.time_limit = time_limit or DEFAULT_TIME_LIMIT
        self.hard_time_limit = time_limit or HARD_TIME_LIMIT
        self.status = _SPAWN.RawValue(Status)
        self._progress = progress
        self._process: BaseProcess | None = None
        self._worked = 0.0  # by every process so far
        self._worked_by_earlier_ones = 0.0
        self._is_time_up: Callable[[], bool] = lambda: False
        self.announce("Starting")

    def __enter__(self) -> Self:
        self._start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def announce(self, work: str, trials: int | None = None) -> None:
        """Name what the next jobs are for, and how many trials one has, if known."""
        self._work, self._trials = work, trials

    def stopwatch(self) -> Stopwatch:
        return Stopwatch(self._processor_time)

    @contextmanager
    def allowing(self, seconds: float) -> Iterator[None]:
        """Limits these jobs all together. Past that, a job raises TimeIsUp."""
        stopwatch = self.stopwatch()
        self._is_time_up = lambda: stopwatch.read() > seconds
        try:
            yield
        finally:
            self._is_time_up = lambda: False

    def run(
        self,
        source: Source,
        job: Callable[..., None],
        *arguments: object,
        time_limit: float | None = None,
    ) -> Iterator[Any]:
        """Call job(worker, *arguments) on a fresh load, and yield what it sends."""
        finished = False
        try:
            if self._process is None:
                self._start()
            self.status.trials = self.status.bytes_kept = 0
            self.status.seconds = 0.0
            self._connection.send((source, job, arguments))
            for message in self._messages(time_limit or self.time_limit):
                if isinstance(message, Fault):
                    raise Stopped(message)
                if finished := message is None:
                    return
                yield message
        except (EOFError, ConnectionError):
            if self._process:  # Its pipe closes just before it has an exit code.
                self._process.join(1)
            fault = faults.from_exit_code(self.stop(), self.status.loading)
            raise Stopped(fault) from None
        finally:
            if not finished:
                self.stop()

    def stop(self) -> int:
        """Kill the process, and give its exit code."""
        process, self._process = self._process, None
        if process is None:
            return 0
        system.kill(process)
        process.join()
        self._connection.close()
        return process.exitcode or 0

    def _start(self) -> None:
        os.environ.update(_ENVIRONMENT)
        self.status.loading = False
        self._worked_by_earlier_ones = self._worked
        self._connection, far_end = _SPAWN.Pipe()
        process = _SPAWN.Process(target=serve, args=(far_end, self.status))
        try:
            with far_end, system.starting(process):
                process.start()
                self._process = process
        except KeyboardInterrupt:
            self.stop()
            raise

    def _processor_time(self) -> float:
        """The system is asked, since a child in a long call into C can tell nothing."""
        if self._process:
            with suppress(psutil.Error):  # It has just ended.
                times = psutil.Process(self._process.pid).cpu_times()
                self._worked = self._worked_by_earlier_ones + times.user + times.system
        return self._worked

    def _messages(self, time_limit: float) -> Iterator[Any]:
        """Whatever arrives, for as long as each trial keeps within the limit."""
        for_the_job = for_the_trial = self.stopwatch()
        activity, checked_at = None, -math.inf
        while True:
            if self._connection.poll(_POLL_SECONDS):
                yield self._connection.recv()
            if clock() - checked_at >= _POLL_SECONDS:  # A trace sends thousands.
                checked_at = clock()
                trials, loading = self.status.trials, self.status.loading
                finished = max(0, trials - 1)
                self._progress(self._work, finished, self._trials)
                if activity != (trials, loading):
                    activity, for_the_trial = (trials, loading), self.stopwatch()
                self.status.seconds = for_the_job.read()
                self._enforce_limits(for_the_trial.read(), time_limit, trials, loading)

    def _enforce_limits(
        self, seconds: float, limit: float, trials: int, loading: bool
    ) -> None:
        if loading:
            limit = max(limit, self.time_limit, DEFAULT_TIME_LIMIT)
        elif not trials:
            limit = max(limit, _SECONDS_TO_START)
        if seconds > limit:
            raise Stopped(faults.from_timeout(limit, loading))
        if self._is_time_up():
            raise TimeIsUp
