"""Keys as they are pressed. An arrow comes as "n" for on, or "b" for back."""

import os
import re
import sys
from collections.abc import Generator

if sys.platform == "win32":
    import msvcrt
    from threading import Thread

    _ARROWS = {"H": "b", "K": "b", "M": "n", "P": "n"}

    def pressed_keys() -> Generator[str, None, None]:
        while (key := _next_key()) != "\x03":  # Ctrl-C may come as a key here.
            yield _ARROWS.get(_next_key(), "") if key in "\0\xe0" else key
        raise KeyboardInterrupt

    def _next_key() -> str:
        """Read in a thread, since getwch() holds back a Ctrl-C that is a signal."""
        keys: list[str] = []
        reader = Thread(target=lambda: keys.append(msvcrt.getwch()), daemon=True)
        reader.start()
        while not keys:
            reader.join(0.1)
        return keys[0]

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
