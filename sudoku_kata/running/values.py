"""An attempt's values as short text, which can be sent on and is the same each run."""

import re
import reprlib
from dataclasses import dataclass
from types import FrameType
from typing import Self

from sudoku_kata.running.loading import Source

LONGEST_TEXT = 300
_MOST_VARIABLES = 6
_LONGEST_VARIABLE = 24


@dataclass(frozen=True)
class Place:
    """A line of the file, and the small variables that it had there."""

    line: int
    code: str
    variables: str = ""

    @classmethod
    def of(cls, source: Source, frame: FrameType, line: int) -> Self:
        variables = [
            f"{name}={value!r}"
            for name, value in frame.f_locals.items()
            if name != "_" and _is_plain(value) and frame.f_code.co_name != "<module>"
        ]
        # The last are the loop's own, and the first are what was set up before it.
        small = [text for text in variables if len(text) <= _LONGEST_VARIABLE]
        return cls(line, source.line(line), " ".join(small[-_MOST_VARIABLES:]))


def _is_plain(value: object, depth: int = 0) -> bool:
    """Whether its repr is quick, and runs none of the attempt's code."""
    if isinstance(value, tuple | list | set) and type(value).__module__ == "builtins":
        is_small = 0 < len(value) <= 4 and depth < 2
        return is_small and all(_is_plain(item, depth + 1) for item in value)
    return type(value) in (str, bool, float) or (
        type(value) is int and abs(value) < 10**12
    )


def bool_or_repr(value: object) -> bool | str:
    if isinstance(value, bool):
        return value
    shortener = reprlib.Repr()
    shortener.maxother = LONGEST_TEXT  # so that an address is not cut in two
    return without_addresses(shortener.repr(value))[:LONGEST_TEXT]


def without_addresses(text: str) -> str:
    return re.sub(r" at 0x[0-9a-fA-F]+", "", text)
