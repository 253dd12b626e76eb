"""What the parent can still learn about a child that has hung or died."""

import builtins
import ctypes
import io
import sys
from typing import Any

from sudoku_kata.running.values import without_addresses

_PRINTED_BYTES = 4000
_PRINTED_LINES = 4
_PRINT = print


class Status(ctypes.Structure):
    """A little memory that both processes see. The child writes, the parent reads."""

    _fields_ = (
        ("trials", ctypes.c_uint64),  # started so far in this job
        ("loading", ctypes.c_bool),
        ("printed", ctypes.c_char * _PRINTED_BYTES),  # the end of what was kept
    )

    def last_printed(self) -> list[str]:
        lines = str(self.printed, errors="replace").splitlines()[-_PRINTED_LINES:]
        return [without_addresses(line) for line in lines]


class Output(io.RawIOBase):
    """Stands in for stdout and stderr. It drops what is printed, or keeps the end."""

    def __init__(self, status: Status) -> None:
        self._status = status
        self._stream = sys.stdout = sys.stderr = io.TextIOWrapper(
            self, encoding="utf-8", errors="backslashreplace", write_through=True
        )
        self.drop()

    def keep(self) -> None:
        self._keeping = True
        builtins.print = _PRINT

    def drop(self) -> None:
        """Most of a print's cost is in making its text, so skip that too."""
        stream = self._stream

        def quiet_print(*values: object, file: Any = None, **options: Any) -> None:
            if (file or sys.stdout) is not stream:  # It may be building a string.
                _PRINT(*values, file=file, **options)
            elif options:
                _PRINT(**options)  # A misspelt option is still an error.

        self._keeping = False
        vars(builtins)["print"] = quiet_print

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if self._keeping:
            # A NUL would end the shared text.
            text = bytes(data[-_PRINTED_BYTES:]).replace(b"\0", b"\\x00")
            self._status.printed = (self._status.printed + text)[-_PRINTED_BYTES:]
        return len(data)
