"""What the parent can still learn about a child that has hung or died."""

import builtins
import ctypes
import gc
import io
import os
import sys
from functools import partial
from typing import Any, TextIO

from sudoku_kata.running.reprs import without_addresses

PRINTED_BYTES = 100_000
_WARNING_BYTES = 300
_PRINT = print


class Status(ctypes.Structure):
    """A little memory that both processes see."""

    _fields_ = (
        ("trials", ctypes.c_uint64),  # started so far in this job
        ("loading", ctypes.c_bool),
        ("seconds", ctypes.c_double),  # charged for this job, as the parent last read
        ("has_printed", ctypes.c_bool),  # on any trial so far, kept or not
        ("warning", ctypes.c_char * _WARNING_BYTES),  # Python's first about the file
        ("bytes_kept", ctypes.c_uint64),  # in this job
        ("ring", ctypes.c_ubyte * PRINTED_BYTES),  # the end of what was kept
    )

    def keep_a_warning(self, text: str) -> None:
        encoded = without_addresses(text).encode(errors="replace")
        self.warning: bytes = self.warning or encoded[:_WARNING_BYTES]

    def warnings(self) -> list[str]:
        return [self.warning.decode(errors="ignore")] if self.warning else []

    def printed(self) -> list[str]:
        laps, end = divmod(self.bytes_kept, PRINTED_BYTES)
        ring = bytes(self.ring)
        text = str((ring[end:] if laps else b"") + ring[:end], errors="replace")
        lines = without_addresses(text).splitlines()
        if laps:
            lines.insert(0, f"(Only the last {PRINTED_BYTES:,} bytes were kept.)")
        return lines


class Output(io.RawIOBase):
    """Stands in for stdout and stderr. It drops what is printed, or keeps the end."""

    name = "<stdout>"

    def __init__(self, status: Status) -> None:
        self._status = status
        self._ring = memoryview(status.ring).cast("B")
        self._nowhere = os.open(os.devnull, os.O_RDWR)

    def start_afresh(self) -> None:
        """A file may wrap a stream anew, and its wrapper closes it as it goes."""
        self._keeping = False
        sys.stdin = io.TextIOWrapper(io.BytesIO(), encoding="utf-8")
        sys.stdout = self._stream = self._as_text()
        sys.stderr = self._as_text()
        vars(sys).update(__stdout__=sys.stdout, __stderr__=sys.stderr)
        for descriptor in (0, 1, 2):
            os.dup2(self._nowhere, descriptor)
        vars(builtins)["print"] = self._quiet_print

    def _as_text(self) -> TextIO:
        return io.TextIOWrapper(
            self, encoding="utf-8", errors="backslashreplace", write_through=True
        )

    def keep(self) -> None:
        gc.collect()  # What earlier runs left may print as it goes.
        sys.stdout.flush()  # The file's own wrapper may hold earlier prints.
        self._keeping = True
        vars(builtins)["print"] = partial(_PRINT, flush=True)

    def _quiet_print(self, *values: object, file: Any = None, **options: Any) -> None:
        """Most of a print's cost is in making its text, so skip that too."""
        if (file or sys.stdout) is not self._stream:  # It may be building a string.
            _PRINT(*values, file=file, **options)
            return
        self._status.has_printed |= not self._status.loading
        if options:
            _PRINT(**options)  # A misspelt option is still an error.

    def close(self) -> None:
        """It outlives each wrapper."""

    def fileno(self) -> int:
        return 1

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._status.has_printed |= not self._status.loading
        rest = bytes(data) if self._keeping else b""
        while rest:
            at = self._status.bytes_kept % PRINTED_BYTES
            part, rest = rest[: PRINTED_BYTES - at], rest[PRINTED_BYTES - at :]
            self._ring[at : at + len(part)] = part
            self._status.bytes_kept += len(part)
        return len(data)
