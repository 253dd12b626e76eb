"""An event's code as it was written, with values in the place of some parts."""

import ast
import re
from collections.abc import Iterator, Sequence

from sudoku_kata.recording.events import Act, Event
from sudoku_kata.recording.outline import Outline
from sudoku_kata.recording.syntax import (
    Assignable,
    Node,
    condition_in,
    operands_of,
    parts_of,
    value_in,
)
from sudoku_kata.recording.values import Described, is_scalar, shown
from sudoku_kata.wording import listed

_LINE_BREAK = re.compile(r"[ \t]*\\?\n\s*")


class Quoter:
    def __init__(self, outline: Outline, event: Event) -> None:
        self._outline = outline
        self._act = event.act
        self._node = event.node
        self._values = event.values
        used = [part for part in parts_of(event.node)[1:] if self._is_data(part)]
        self.scalars = [part for part in used if self._is_simple(part)]
        self.containers = [part for part in used if not self._is_simple(part)]

    def head(self) -> str:
        """Its code as written, without any block that it has."""
        match self._node:
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
                return f"{name}()"
            case ast.For(target, items) | ast.comprehension(target, items):
                return f"for {self._spliced(target)} in {self._spliced(items)}"
            case ast.While(test):
                return f"while {self._spliced(test)}"
            case ast.If(test) | ast.Lambda(body=test):
                return self._spliced(test)
        return self._spliced(self._node)

    def keeps_its_line(self) -> bool:
        """Its step quotes all of its statement, with nothing filled in."""
        node = self._node
        if self._act is Act.CALL:
            return False
        if isinstance(node, ast.Return):  # The step has its value.
            return node.value is None or isinstance(node.value, ast.Constant)
        whole = self._outline.parents[node]
        is_whole = isinstance(node, ast.stmt) or node in (
            condition_in(whole),
            value_in(whole),
        )
        if self._act not in (Act.TEST, Act.STORE, Act.EFFECT, Act.DROP):
            return is_whole
        return is_whole and self.head() == self.filled(node)

    def filled(self, node: Node) -> str:
        """The code with its keys filled in: `digit in rows[r]` is `'5' in rows[0]`."""
        return self._spliced(node, *self._to_fill(node))

    def worked_out(self) -> str:
        """The code and its sides' values, as in `len(row) == size → 8 == 9`."""
        node, filled = self._node, self.filled(self._node)
        if not isinstance(node, ast.Compare | ast.BinOp):
            return filled
        sides = [side for side in operands_of(node) if side in self._values]
        containers = [side for side in sides if side in self.containers]
        others = [side for side in sides if side not in containers]
        if not all(
            side in sides or isinstance(side, ast.Constant)
            for side in operands_of(node)
        ):
            return filled  # A side has no value to show, as a function has none.
        if not containers:
            worked = self._spliced(node, *others)
            return filled if worked == filled else f"{filled} → {worked}"
        if not all(map(self._is_simple, others)):
            return filled
        keys = [key for side in containers for key in self._to_fill(side)]
        return self._spliced(node, *keys, *others)

    def where(self, parts: Sequence[Node]) -> str:
        values = {self.filled(part): self.value_of(part) for part in parts}
        facts = [
            f"{code} is {value}" for code, value in values.items() if code != value
        ]
        return f", where {listed(facts)}" if facts else ""

    def values_at_an_error(self) -> str:
        """A key comes first, as it is the likeliest to be wrong."""
        node, parts = self._node, [*self.containers, *self.scalars]
        if isinstance(node, ast.Subscript) and node.slice in self._values:
            parts.insert(0, node.slice)
        return self.where(parts)

    def value_of(self, part: Node) -> str:
        """A mask is shown in binary."""
        ints = "#b" if part in self._outline.masks else "d"
        return shown(self._values[part], ints=ints)

    def _is_data(self, part: Node) -> bool:
        """The part is a variable or an item, and is not the board or an object."""
        has_a_value = isinstance(part, Assignable) and part in self._values
        return has_a_value and not isinstance(self._values[part], Described)

    def _is_simple(self, part: Node) -> bool:
        return part in self._values and is_scalar(self._values[part])

    def _spliced(self, node: Node, *filled: Node) -> str:
        """On one line, with the values of these parts in their places."""
        start, end = self._outline.span_of(node)
        code, text = self._outline.code, b""
        for part in sorted(filled, key=self._outline.span_of):
            first, last = self._outline.span_of(part)
            text += code[start:first] + self.value_of(part).encode()
            start = last
        text += code[start:end]
        return _LINE_BREAK.sub(" ", text.decode())

    def _to_fill(self, node: Node) -> Iterator[Node]:
        for part in operands_of(node):
            gave_nothing = isinstance(part, ast.Call) and self._values.get(part) is None
            if gave_nothing:  # Which call that was tells more.
                yield from self._to_fill(part)
            elif _reads_well_as_a_value(part, node) and self._is_simple(part):
                yield part
            else:
                yield from self._to_fill(part)


def _reads_well_as_a_value(part: Node, whole: Node) -> bool:
    """A key does, and an argument, and what is stored."""
    if isinstance(part, ast.UnaryOp):  # The sign may be the slip, as in `n =+ 1`.
        return False
    match whole:
        case ast.Subscript(_, key) | ast.Compare(key, [ast.In() | ast.NotIn()]):
            return part is key
        case ast.Call(_, given) | ast.Set(given) | ast.List(given):
            return part in given
    return isinstance(whole, ast.Slice | ast.Assign | ast.AugAssign)
