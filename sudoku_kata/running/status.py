"""What the parent can still learn about a child that has hung or died."""

import ctypes
import io
import mmap
import os

from sudoku_kata.running.faults import without_addresses

_PRINTED_BYTES = 4000
_PRINTED_LINES = 4
_PRINTED_WIDTH = 100


class Status(ctypes.Structure):
    """A little memory that both processes see. The child writes, the parent reads."""

    _fields_ = (
        ("calls", ctypes.c_uint64),  # boards started so far
        ("loading", ctypes.c_bool),
        ("printed", ctypes.c_char * _PRINTED_BYTES),  # the end of this board's output
    )

    @classmethod
    def shared_through(cls, descriptor: int) -> "Status":
        os.ftruncate(descriptor, ctypes.sizeof(cls))
        return cls.from_buffer(mmap.mmap(descriptor, ctypes.sizeof(cls)))

    def last_printed(self) -> list[str]:
        """The last few lines, cut short so that thousands of them can be kept."""
        lines = str(self.printed, errors="replace").splitlines()[-_PRINTED_LINES:]
        return [without_addresses(line)[:_PRINTED_WIDTH] for line in lines]


class PrintedTail(io.RawIOBase):
    """Stands in for stdout and keeps only the end, so that a flood fills nothing."""

    def __init__(self, status: Status) -> None:
        self._status = status

    def writable(self) -> bool:
        return True

    def write(self, data: bytes) -> int:  # type: ignore[override]
        text = bytes(data[-_PRINTED_BYTES:]).replace(
            b"\0", b"\\x00"
        )  # NUL would end it
        self._status.printed = (self._status.printed + text)[-_PRINTED_BYTES:]
        return len(data)
