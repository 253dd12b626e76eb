"""Which of a function's variables changed, each described in a short line."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from sudoku_kata.running.values import without_addresses

_MOST_ITEMS = 250  # three marks for each of 81 cells fit
_LONGEST_LINE = 200


@dataclass(frozen=True)
class _Snapshot:
    text: str
    items: dict[str, str]  # a list's or dict's items, or a set's members


class Variables:
    """Remembers one call's variables as text, since the values change in place."""

    def __init__(self, masks: set[str]) -> None:
        self._masks = masks
        self._before: dict[str, _Snapshot] = {}

    def changes(self, variables: Mapping[str, object]) -> list[str]:
        return [
            without_addresses(change)[:_LONGEST_LINE]
            for name, value in _named(variables)
            for change in self._changes_to(name, value)
        ]

    def _changes_to(self, name: str, value: object) -> list[str]:
        if name in self._masks:
            value = _in_binary(value)
        before, text = self._before.get(name), _text(value)
        if before and before.text == text:
            return []
        now = self._before[name] = _Snapshot(text, _items(value))
        if before and before.items.keys() <= now.items.keys():
            # Show the one item that changed, which shortening might cut off.
            match [key for key in now.items if now.items[key] != before.items.get(key)]:
                case [member] if isinstance(value, set):
                    return [f"{name} gains {member}"]
                case [key]:
                    return [f"{name}[{key}] = {now.items[key]}"]
        return [f"{name} = {text}"]


def mask_names(code: str) -> set[str]:
    """The variables that the code uses with &, | or ^, or sets by a shift."""
    operands: list[ast.expr] = []
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.BinOp(left, ast.BitAnd() | ast.BitOr() | ast.BitXor(), right):
                operands += [left, right]
            case ast.AugAssign(left, ast.BitAnd() | ast.BitOr() | ast.BitXor(), right):
                operands += [left, right]
            case ast.BinOp(left, ast.RShift()):
                operands.append(left)
            case ast.Assign(targets, ast.BinOp(op=ast.LShift())):
                operands += targets
    return {ast.unparse(operand).partition("[")[0] for operand in operands}


class _Mask(int):
    def __repr__(self) -> str:
        return f"{self:#012b}" if self else "0"  # ten bits, so that masks line up


def _in_binary(value: object, depth: int = 0) -> object:
    if type(value) is int:
        return _Mask(value)
    if type(value) is list and len(value) <= _MOST_ITEMS and depth < 2:
        return [_in_binary(item, depth + 1) for item in value]
    if isinstance(value, dict) and len(value) <= _MOST_ITEMS and depth < 2:
        return {key: _in_binary(item, depth + 1) for key, item in value.items()}
    return value


def _named(variables: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    for name, value in variables.items():
        if name == "self":
            for attribute, inner in getattr(value, "__dict__", {}).items():
                yield f"self.{attribute}", inner
        elif name not in ("_", ".0"):  # The second is a comprehension's hidden one.
            yield name, value


def _text(value: object) -> str:
    if isinstance(value, list | dict | set | str) and len(value) > _MOST_ITEMS:
        return f"<{type(value).__name__} of {len(value):,} items>"
    try:
        return repr(dict(value) if type(value) is defaultdict else value)
    except Exception:  # A half-built object, say, whose __repr__ cannot work yet.
        return f"<{type(value).__name__}>"


def _items(value: object) -> dict[str, str]:
    if not isinstance(value, list | dict | set) or len(value) > _MOST_ITEMS:
        return {}
    if isinstance(value, set):
        return dict.fromkeys(map(_text, value), "")
    # Not `enumerate(value)`: on one of the board's rows, that would count as reading.
    items = value.items() if isinstance(value, dict) else enumerate(list.copy(value))
    return {_text(key): _text(item) for key, item in items}
