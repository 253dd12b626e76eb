"""Keys as they are pressed. An arrow comes as "n" for on, or "b" for back."""

import os
import re
import sys
from collections.abc import Generator

if sys.platform == "win32":
    import msvcrt

    _ARROWS = {"H": "b", "K": "b", "M": "n", "P": "n"}

    def pressed_keys() -> Generator[str, None, None]:
        while (key := msvcrt.getwch()) != "\x03":  # Ctrl-C comes as a key here.
            yield _ARROWS.get(msvcrt.getwch(), "") if key in "\0\xe0" else key
        raise KeyboardInterrupt

else:
    import termios
    import tty

    _ARROWS = {"A": "b", "B": "n", "C": "n", "D": "b"}
    _KEY = re.compile(r"\x1b[\[O][0-9;]*.|.", re.DOTALL)  # An arrow is a sequence.

    def pressed_keys() -> Generator[str, None, None]:
        descriptor = sys.stdin.fileno()
        settings = termios.tcgetattr(descriptor)
        tty.setcbreak(descriptor, termios.TCSANOW)  # Keeps keys that were typed ahead.
        try:
            while typed := os.read(descriptor, 1024):
                for key in _KEY.findall(typed.decode(errors="replace")):
                    yield _ARROWS.get(key[-1], "") if len(key) > 1 else key
        finally:
            termios.tcsetattr(descriptor, termios.TCSADRAIN, settings)
