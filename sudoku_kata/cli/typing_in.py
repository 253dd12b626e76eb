"""What is typed at the terminal, as it comes: each system has its own way to get it."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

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
    import errno
    import select
    import signal
    import termios
    import tty

    _MARK_PASTES, _LEAVE_PASTES_UNMARKED = b"\x1b[?2004h", b"\x1b[?2004l"

    @contextmanager
    def typing_in() -> Iterator[Read]:
        keyboard, screen = sys.stdin.fileno(), sys.stdout.fileno()
        as_found = termios.tcgetattr(keyboard)
        no_key = os.fpathconf(keyboard, "PC_VDISABLE")

        ours = termios.tcgetattr(keyboard)
        ours[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON)
        ours[tty.CC][termios.VMIN] = 1
        ours[tty.CC][termios.VTIME] = 0
        # Ctrl-Z comes as a key, so that all is put back before the shell's prompt.
        ours[tty.CC][termios.VSUSP] = no_key

        def enter() -> None:
            _apply(keyboard, termios.TCSANOW, ours)  # Keeps keys that were typed ahead.
            os.write(screen, _MARK_PASTES)

        def leave() -> None:
            os.write(screen, _LEAVE_PASTES_UNMARKED)
            # If a signal stopped make first, the shell may have set its own modes.
            suspend_key = termios.tcgetattr(keyboard)[tty.CC][termios.VSUSP]
            if ord(suspend_key) != no_key:
                return
            # Or it may only have taken the terminal, and then this would stop us.
            before = signal.signal(signal.SIGTTOU, signal.SIG_IGN)
            # What we have not read is dropped, since the shell would run it.
            _apply(keyboard, termios.TCSAFLUSH, as_found)
            signal.signal(signal.SIGTTOU, before)

        def read(seconds: float) -> str:
            if not select.select([keyboard], [], [], seconds)[0]:
                return ""
            return os.read(keyboard, 4096).decode(errors="replace") or CTRL_D

        with mode(enter, leave):
            yield read

    def _apply(keyboard: int, when: int, settings: list[Any]) -> None:
        """After `bg` and `fg`, macOS interrupts the call, and Python does not retry."""
        while True:
            try:
                return termios.tcsetattr(keyboard, when, settings)
            except termios.error as error:
                if error.args[0] != errno.EINTR:
                    raise
