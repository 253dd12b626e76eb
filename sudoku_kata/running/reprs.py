"""What an attempt gave, as text that can be sent on and is the same in each run."""

import re
import reprlib

LONGEST_TEXT = 300
_MOST_BITS = 10_000  # Python refuses to write out a number that is much longer.


def is_too_long_to_write(value: object) -> bool:
    return type(value) is int and value.bit_length() > _MOST_BITS


def size_of_number(number: int) -> str:
    return f"a number of {number.bit_length():,} bits"


class _Shortener(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        return (
            size_of_number(x) if is_too_long_to_write(x) else super().repr_int(x, level)
        )


def bool_or_repr(value: object) -> bool | str:
    if isinstance(value, bool):
        return value
    shortener = _Shortener()
    shortener.maxother = LONGEST_TEXT  # so that an address is not cut in two
    return without_addresses(shortener.repr(value))[:LONGEST_TEXT]


def without_addresses(text: str) -> str:
    return re.sub(r" at 0x[0-9a-fA-F]+", "", text)
