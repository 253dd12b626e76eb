"""Keys as they are pressed. An arrow comes as "n" for on, or "b" for back."""

import os
import re
import sys
import time
from collections.abc import Generator

Keys = Generator[str, None, None]  # It gives "" for each moment with no key.

QUIT = ("q", "\x04")  # or Ctrl-D
_MOMENT = 0.05  # seconds


def no_keys() -> Keys:
    while True:
        time.sleep(_MOMENT)
        yield ""


if sys.platform == "win32":
    import msvcrt
    from _thread import interrupt_main
    from threading import Thread

    _ARROWS = {"H": "b", "K": "b", "M": "n", "P": "n"}

    def pressed_keys() -> Keys:
        """Each is read in a thread, as getwch() waits and kbhit() fails under Wine."""
        keys: list[str] = []
        while True:
            Thread(target=lambda: keys.append(_next_key()), daemon=True).start()
            while not keys:
                yield next(no_keys())
            yield keys.pop()

    def _next_key() -> str:
        if (key := msvcrt.getwch()) == "\x03":  # Ctrl-C may come as a key here.
            interrupt_main()
        return _ARROWS.get(msvcrt.getwch(), "") if key in "\0\xe0" else key

else:
    import select
    import termios
    import tty

    _ARROWS = {"A": "b", "B": "n", "C": "n", "D": "b"}
    _KEY = re.compile(r"\x1b[\[O][0-9;]*.|.", re.DOTALL)  # An arrow is a sequence.

    def pressed_keys() -> Keys:
        descriptor = sys.stdin.fileno()
        settings = termios.tcgetattr(descriptor)
        tty.setcbreak(descriptor, termios.TCSANOW)  # Keeps keys that were typed ahead.
        try:
            while True:
                yield ""
                if select.select([descriptor], [], [], _MOMENT)[0]:
                    typed = os.read(descriptor, 1024).decode(errors="replace") or "q"
                    for key in _KEY.findall(typed):
                        yield _ARROWS.get(key[-1], "") if len(key) > 1 else key
        finally:
            termios.tcsetattr(descriptor, termios.TCSADRAIN, settings)
