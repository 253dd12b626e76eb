"""What each operating system needs, so that a child is contained and ends with us."""

import ctypes
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from multiprocessing import connection, parent_process, resource_tracker
from multiprocessing.process import BaseProcess

from sudoku_kata.files import MEGABYTE

if sys.platform == "win32":
    _KERNEL = ctypes.WinDLL("kernel32")

    @cache
    def _job() -> ctypes.c_void_p:
        """A group of processes that Windows ends when ours does, for any reason."""
        job = ctypes.c_void_p(_KERNEL.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION is class 9. Its fifth word holds the
        # flags, and 0x2000 is JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE.
        limits = (ctypes.c_uint32 * (36 if sys.maxsize > 2**32 else 28))()
        limits[4] = 0x2000
        _KERNEL.SetInformationJobObject(job, 9, limits, ctypes.sizeof(limits))
        return job

    @contextmanager
    def starting(process: BaseProcess) -> Iterator[None]:
        _KERNEL.SetConsoleCtrlHandler(None, True)  # The child inherits "no Ctrl-C".
        try:
            yield
            _KERNEL.AssignProcessToJobObject(_job(), ctypes.c_void_p(process.sentinel))
        finally:
            _KERNEL.SetConsoleCtrlHandler(None, False)

    def end_with_parent() -> None:
        """The parent's job sees to that."""

    def kill(process: BaseProcess) -> None:
        process.kill()

    def set_paused(process: BaseProcess, is_paused: bool) -> None:
        """Nothing suspends us here."""

else:

    @contextmanager
    def starting(process: BaseProcess) -> Iterator[None]:
        """Holds Ctrl-C back: a Python that is starting answers it with a traceback."""
        resource_tracker.ensure_running()  # Starting it later would lift the block.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def end_with_parent() -> None:
        """Leave a guard, since a thread could not run while C code holds the GIL."""
        os.setsid()  # A group of our own, to be killed as one.
        if (parent := parent_process()) and os.fork() == 0:
            os.closerange(0, parent.sentinel)  # or the parent would not see us end
            os.closerange(parent.sentinel + 1, 1024)
            connection.wait([parent.sentinel])
            os.killpg(0, signal.SIGKILL)

    def kill(process: BaseProcess) -> None:
        """Also ends any process that it started."""
        process.kill()
        with suppress(ProcessLookupError, PermissionError):  # They are already gone.
            if process.pid:
                os.killpg(process.pid, signal.SIGKILL)

    def set_paused(process: BaseProcess, is_paused: bool) -> None:
        """Its guard runs on, to end it if we are killed meanwhile."""
        with suppress(ProcessLookupError):
            if process.pid:
                os.kill(process.pid, signal.SIGSTOP if is_paused else signal.SIGCONT)


def limit_memory(megabytes: int) -> None:
    if sys.platform == "linux":  # Elsewhere only the time limit holds.
        import resource

        # Not RLIMIT_AS: each thread reserves far more addresses than it uses.
        _, hard_limit = resource.getrlimit(resource.RLIMIT_DATA)
        with suppress(ValueError):  # The machine's own limit is lower still.
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes * MEGABYTE, hard_limit))
