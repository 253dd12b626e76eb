"""Which of a function's variables changed, each described in a short line."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import FunctionType

from sudoku_kata.recording.values import named_values, shown

_MOST_ITEMS = 250  # three marks for each of 81 cells fit
_ROOM = 5000  # characters, so that a change far into a value is still seen
_LONGEST_LINE = 200


@dataclass(frozen=True)
class Change:
    name: str  # of the variable, or of the function that returned
    text: str
    is_a_return: bool = False


@dataclass(frozen=True)
class _Snapshot:
    text: str
    items: dict[str, str]  # a list's or dict's items, or a set's members


class Variables:
    """Remembers one call's variables as text, since the values change in place."""

    def __init__(self, masks: set[str]) -> None:
        self._masks = masks
        self._before: dict[str, _Snapshot] = {}

    def changes(self, variables: Mapping[str, object]) -> list[Change]:
        texts = {name: self._change_to(name, v) for name, v in named_values(variables)}
        return [Change(n, text[:_LONGEST_LINE]) for n, text in texts.items() if text]

    def _change_to(self, name: str, value: object) -> str:
        ints = "#012b" if name in self._masks else "d"  # ten bits, so masks line up
        is_large = isinstance(value, list | dict | set) and len(value) > _MOST_ITEMS
        text = shown(value, _MOST_ITEMS if is_large else _ROOM, ints)
        before = self._before.get(name)
        if before and before.text == text:
            return ""
        now = _Snapshot(text, {} if is_large else _items(value, ints))
        self._before[name] = now
        if before and before.items.keys() <= now.items.keys():
            # Show the one item that changed, which shortening might cut off.
            match [key for key in now.items if now.items[key] != before.items.get(key)]:
                case [member] if isinstance(value, set):
                    return f"{name} gains {member}"
                case [key]:
                    return f"{name}[{key}] = {now.items[key]}"
        if isinstance(value, FunctionType):
            return f"{name}() is defined"
        return f"{name} = {text}"


def _items(value: object, ints: str) -> dict[str, str]:
    if isinstance(value, set):
        return dict.fromkeys(map(shown, value), "")
    if not isinstance(value, list | dict):
        return {}
    # Not `enumerate(value)`: on one of the board's rows, that would count as reading.
    items = value.items() if isinstance(value, dict) else enumerate(list.copy(value))
    return {shown(key): shown(item, _ROOM, ints) for key, item in items}
