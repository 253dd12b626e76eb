"""An attempt's values as short text, which can be sent on and is the same each run."""

import re
import reprlib
from collections import deque
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

LONGEST_TEXT = 300
CONTAINERS = (list, set, frozenset, dict, deque)

_DEEPEST = 3
_LONGEST_KEY = 4
_BRACKETS = {list: "[%s]", deque: "[%s]", tuple: "(%s)"}


def is_scalar(value: object) -> bool:
    """A short tuple counts as one, since it is used as a key."""
    is_a_key = isinstance(value, tuple) and len(value) <= _LONGEST_KEY
    return is_a_key or value is None or isinstance(value, str | int | float)


def shown(value: Any, room: int = 40, ints: str = "d", depth: int = 0) -> str:
    """Like repr(), in about this much room, but it runs none of the attempt's code."""
    if type(value) is int:
        return f"{value:{ints}}" if 0 < abs(value) < 2**100 else reprlib.repr(value)
    if type(value) is float:
        return repr(round(value, 2))
    if not isinstance(value, (*CONTAINERS, tuple)):
        is_own = type(value).__module__ == "_attempt"
        text = f"<{type(value).__name__}>" if is_own else repr(value)
        return " ".join(without_addresses(text).splitlines())[: 2 * room]

    kind: Any = next(k for k in (*CONTAINERS, tuple) if isinstance(value, k))
    size = kind.__len__(value)
    summary = f"<{kind.__name__} of {size:,}>"
    if size > room or depth == _DEEPEST:
        return summary

    if kind in (set, frozenset):
        ints = "d"  # Sets have & and | too, but their members are no masks.

    def inner(item: object) -> str:
        return shown(item, room, ints, depth + 1)

    if isinstance(value, dict):
        items = [f"{shown(key)}: {inner(item)}" for key, item in dict.items(value)]
    else:  # Not iter(value): on one of the board's rows, that would count as reading.
        items = [inner(item) for item in kind.__iter__(value)]
    if kind in (set, frozenset):
        if not items:
            return "set()"
        items.sort()
    texts = (_BRACKETS.get(kind, "{%s}") % text for text in _ever_shorter(items))
    return next((text for text in texts if len(text) <= room), summary)


def _ever_shorter(items: list[str]) -> Iterator[str]:
    yield ", ".join(items)
    runs = [(item, len(list(run))) for item, run in groupby(items)]
    yield ", ".join(item if count == 1 else f"{item} x{count}" for item, count in runs)
    yield ",".join(items)
    entries = [i for i in items if ": " in i and not i.endswith(("set()", "[]", "{}"))]
    for count in range(len(entries), 0, -1):
        yield ", ".join([*entries[:count], "…"])


def named_values(variables: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    """A frame's variables, with those of self in its place."""
    for name, value in variables.items():
        if name == "self":
            for attribute, inner in getattr(value, "__dict__", {}).items():
                yield f"self.{attribute}", inner
        elif name not in ("_", ".0"):  # The second is a comprehension's hidden one.
            yield name, value


def bool_or_repr(value: object) -> bool | str:
    if isinstance(value, bool):
        return value
    shortener = reprlib.Repr()
    shortener.maxother = LONGEST_TEXT  # so that an address is not cut in two
    return without_addresses(shortener.repr(value))[:LONGEST_TEXT]


def without_addresses(text: str) -> str:
    return re.sub(r" at 0x[0-9a-fA-F]+", "", text) if " at 0x" in text else text
