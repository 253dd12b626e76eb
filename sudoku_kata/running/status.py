"""What the parent can still learn about a child that has hung or died."""

import ctypes
import io
import mmap
import os

_PRINTED_BYTES = 4000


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

    def printed_text(self) -> str:
        return str(self.printed, errors="replace")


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
