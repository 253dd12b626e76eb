"""What the parent can still learn about a child that has hung or died."""

import builtins
import ctypes
import io
import sys
from typing import Any

from sudoku_kata.running.reprs import without_addresses

PRINTED_BYTES = 100_000
_PRINT = print


class Status(ctypes.Structure):
    """A little memory that both processes see. The child writes, the parent reads."""

    _fields_ = (
        ("trials", ctypes.c_uint64),  # started so far in this job
        ("loading", ctypes.c_bool),
        ("has_printed", ctypes.c_bool),  # on any trial so far, kept or not
        ("bytes_kept", ctypes.c_uint64),  # in this job
        ("ring", ctypes.c_ubyte * PRINTED_BYTES),  # the end of what was kept
    )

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

    def __init__(self, status: Status) -> None:
        self._status = status
        self._ring = memoryview(status.ring).cast("B")
        self._stream = sys.stdout = sys.stderr = io.TextIOWrapper(
            self, encoding="utf-8", errors="backslashreplace", write_through=True
        )
        self.drop()

    def keep(self) -> None:
        self._keeping = True
        builtins.print = _PRINT

    def drop(self) -> None:
        """Most of a print's cost is in making its text, so skip that too."""
        stream, status = self._stream, self._status

        def quiet_print(*values: object, file: Any = None, **options: Any) -> None:
            if (file or sys.stdout) is not stream:  # It may be building a string.
                _PRINT(*values, file=file, **options)
                return
            status.has_printed |= not status.loading
            if options:
                _PRINT(**options)  # A misspelt option is still an error.

        self._keeping = False
        vars(builtins)["print"] = quiet_print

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
