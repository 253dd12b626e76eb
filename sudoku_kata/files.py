"""Reading and writing people's files."""

import os
import sys
from contextlib import nullcontext, suppress
from itertools import count
from pathlib import Path

MEGABYTE = 1024 * 1024


class InputError(ValueError):
    """A fault in what the user gave us. The message is for them."""


def read_text(path: Path | None, limit: int = MEGABYTE) -> str:
    """The text of a UTF-8 file, or of standard input if there is no path."""
    name = path or "the input"
    try:
        with path.open("rb") if path else nullcontext(sys.stdin.buffer) as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from None
    if len(data) > limit:
        raise InputError(f"{name} is over the limit of {limit // MEGABYTE} MB")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        raise InputError(f"{name} is not UTF-8 text; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_text(path: Path, text: str, *, replace: bool) -> None:
    is_new = not os.path.lexists(path)
    try:
        with path.open("w" if replace else "x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise InputError(
            f"{path} already exists and is left as it is; add --again to start anew"
        ) from None
    except OSError as error:
        if is_new:
            with suppress(OSError):  # A full disk leaves an empty file.
                path.unlink()
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def set_aside(path: Path) -> Path:
    """Rename attempt.py to attempt.1.py, or to the first such name that is free."""
    names = (path.with_name(f"{path.stem}.{n}{path.suffix}") for n in count(1))
    kept = next(name for name in names if not os.path.lexists(name))
    try:
        return path.rename(kept)
    except OSError as error:
        raise InputError(f"cannot rename {path}: {error.strerror}") from None
