"""What is typed at the terminal, as it comes: each system has its own way to get it."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sudoku_kata.cli.suspending import mode

# Waits up to so many seconds, and gives what has come. An arrow is an escape sequence.
Read = Callable[[float], str]

CTRL_D = "\x04"

if sys.platform == "win32":
    import msvcrt
    from _thread import interrupt_main
    from queue import Empty, SimpleQueue
    from threading import Thread

    _ARROWS = {"H": "\x1b[A", "P": "\x1b[B", "M": "\x1b[C", "K": "\x1b[D"}

    @contextmanager
    def typing_in() -> Iterator[Read]:
        """It is read in a thread, as getwch() waits and kbhit() fails under Wine."""
        typed: SimpleQueue[str] = SimpleQueue()

        def listen() -> None:
            while True:
                typed.put(_next_key())

        def read(seconds: float) -> str:
            try:
                return typed.get(timeout=seconds)
            except Empty:
                return ""

        Thread(target=listen, daemon=True).start()
        yield read

    def _next_key() -> str:
        key = msvcrt.getwch()
        if key == "\x03":  # Ctrl-C may come as a key here.
            interrupt_main()
        return _ARROWS.get(msvcrt.getwch(), "\0") if key in "\0\xe0" else key

else:
    import select
    import termios
    import tty

    _MARK_PASTES, _LEAVE_PASTES_UNMARKED = b"\x1b[?2004h", b"\x1b[?2004l"

    @contextmanager
    def typing_in() -> Iterator[Read]:
        keyboard, screen = sys.stdin.fileno(), sys.stdout.fileno()
        as_found = termios.tcgetattr(keyboard)

        def enter() -> None:
            tty.setcbreak(
                keyboard, termios.TCSANOW
            )  # Keeps keys that were typed ahead.
            # Ctrl-Z comes as a key, so that all is put back before the shell's prompt.
            settings = termios.tcgetattr(keyboard)
            settings[tty.CC][termios.VSUSP] = os.fpathconf(keyboard, "PC_VDISABLE")
            termios.tcsetattr(keyboard, termios.TCSANOW, settings)
            os.write(screen, _MARK_PASTES)

        def leave() -> None:
            os.write(screen, _LEAVE_PASTES_UNMARKED)
            # What we have not read is dropped, since the shell would run it.
            termios.tcsetattr(keyboard, termios.TCSAFLUSH, as_found)

        def read(seconds: float) -> str:
            if not select.select([keyboard], [], [], seconds)[0]:
                return ""
            return os.read(keyboard, 4096).decode(errors="replace") or CTRL_D

        with mode(enter, leave):
            yield read
