"""What an attempt gave, as text that can be sent on and is the same in each run."""

import re
import reprlib

LONGEST_TEXT = 300


def bool_or_repr(value: object) -> bool | str:
    if isinstance(value, bool):
        return value
    shortener = reprlib.Repr()
    shortener.maxother = LONGEST_TEXT  # so that an address is not cut in two
    return without_addresses(shortener.repr(value))[:LONGEST_TEXT]


def without_addresses(text: str) -> str:
    return re.sub(r" at 0x[0-9a-fA-F]+", "", text) if " at 0x" in text else text
