"""An attempt's values: copied as they stand, and shown much as repr() shows them."""

import reprlib
from collections import deque
from collections.abc import Iterator, Mapping
from inspect import isgenerator
from itertools import accumulate, groupby
from typing import Any

from sudoku_kata.board import BLANK
from sudoku_kata.running.loading import MODULE_NAME
from sudoku_kata.running.reprs import (
    is_too_long_to_write,
    size_of_number,
    without_addresses,
)

CONTAINERS = (list, set, frozenset, dict, deque)
SCALARS = frozenset([str, int, float, bool, type(None)])

_DEEPEST = 4
_MOST_ITEMS = 1000
_BRACKETS: dict[type, str] = {
    list: "[{}]",
    tuple: "({})",
    set: "{{{}}}",
    dict: "{{{}}}",
}


class Described(str):
    """Stands in for a value that is not copied."""

    __repr__ = str.__str__


def is_scalar(value: object) -> bool:
    """A tuple of a few counts as one, since it is used as a key."""
    if isinstance(value, tuple) and len(value) <= 4:
        return all(map(is_scalar, value))
    return type(value) in SCALARS


def frozen(value: Any, depth: int = 0) -> Any:
    """A copy that later changes leave alone. It runs none of the attempt's code."""
    if is_too_long_to_write(value):
        return Described(size_of_number(value))
    if type(value) in SCALARS or isinstance(value, Described):
        return value
    kind: Any = next((k for k in (*CONTAINERS, tuple) if isinstance(value, k)), None)
    if not kind:
        return _described(value)
    if kind.__len__(value) > _MOST_ITEMS or depth == _DEEPEST:
        return Described(f"a {kind.__name__} of {kind.__len__(value):,} items")
    if kind in (set, frozenset):
        return set(value)
    if kind is dict:
        return {key: frozen(item, depth + 1) for key, item in dict.items(value)}
    items = [*kind.__iter__(value)]  # On a watched row, iter() would count as reading.
    if not SCALARS.issuperset(map(type, items)):
        items = [frozen(item, depth + 1) for item in items]
    return tuple(items) if kind is tuple else items


def is_copied_whole(copy: object) -> bool:
    """No part of it is only described."""
    if isinstance(copy, dict):
        return all(map(is_copied_whole, copy.values()))
    if isinstance(copy, list | tuple):
        return all(map(is_copied_whole, copy))
    return not isinstance(copy, Described)


def _described(value: object) -> Described:
    if isinstance(value, type):
        return Described(value.__name__)
    if type(value).__module__ == MODULE_NAME or isgenerator(value):
        return Described(f"<{type(value).__name__} object>")
    return Described(" ".join(without_addresses(repr(value)).split()))


def shown(value: Any, room: int = 48, ints: str = "d") -> str:
    """The value as text, in about this much room. An ellipsis marks any gap."""
    value = frozen(value)
    if type(value) is int:
        return f"{value:{ints}}" if 0 < abs(value) < 2**100 else reprlib.repr(value)
    if type(value) is float and round(value, 3) != value and 0.001 < abs(value) < 1e9:
        return f"{value:.9f}"[:-6] + "…"
    if type(value) not in _BRACKETS or not value:
        return repr(value) if len(repr(value)) <= 2 * room else repr(value)[:room] + "…"

    if isinstance(value, dict):
        items = [*value.values()]
        texts = [f"{shown(key)}: {shown(value[key], room, ints)}" for key in value]
    elif isinstance(value, set):  # It has & and | too, but its members are no masks.
        items = sorted(value, key=shown)
        texts = list(map(shown, items))
    else:
        items, texts = value, [shown(item, room, ints) for item in value]
    comma = "," if len(texts) > 4 and max(map(len, texts)) <= 3 else ", "
    fitting = [*_those_that_fit(items, texts, room, len(comma))]
    is_a_lone_item = isinstance(value, tuple) and len(value) == 1
    text = _BRACKETS[type(value)].format(comma.join(fitting) + "," * is_a_lone_item)
    return text if fitting == texts else f"{text} ({len(texts)} items)"


def _those_that_fit(items: Any, texts: list[str], room: int, gap: int) -> Iterator[str]:
    """Blanks and empty things give way first."""
    order = sorted(range(len(texts)), key=lambda at: is_empty(items[at]))
    ends = accumulate(len(texts[at]) + gap for at in order)
    kept = {order[0], *(at for at, end in zip(order, ends, strict=True) if end <= room)}
    for is_kept, run in groupby(range(len(texts)), kept.__contains__):
        yield from (texts[at] for at in run) if is_kept else "…"


def is_empty(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return all(map(is_empty, value))
    return type(value) in (*SCALARS, set, dict) and (not value or value == BLANK)


def named_values(variables: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    """A frame's variables, with those of self in its place."""
    for name, value in variables.items():
        if name == "self":
            for attribute, inner in getattr(value, "__dict__", {}).items():
                yield f"self.{attribute}", inner
        elif name not in ("_", ".0"):  # The second is a comprehension's hidden one.
            yield name, value
