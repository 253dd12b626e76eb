"""An event's code as it was written, with values in the place of some parts."""

import ast
import re
from collections.abc import Iterator

from sudoku_kata.watching.events import Event
from sudoku_kata.watching.syntax import Assignable, Node, Outline, operands_of, parts_of
from sudoku_kata.watching.values import Described, is_scalar, shown
from sudoku_kata.wording import listed


class Quoter:
    def __init__(self, outline: Outline, event: Event) -> None:
        self._outline, self._node, self._values = outline, event.node, event.values
        # The variables and the items that it used, but for the board and objects.
        used = [p for p in parts_of(event.node)[1:] if isinstance(p, Assignable)]
        used = [
            p for p in used if type(event.values.get(p, Described())) is not Described
        ]
        self.scalars = [part for part in used if is_scalar(event.values[part])]
        self.containers = [part for part in used if part not in self.scalars]

    def head(self) -> str:
        """Its code as written, without any block that it has."""
        match node := self._node:
            case ast.FunctionDef(name):
                return f"{name}()"
            case ast.For(target, items) | ast.comprehension(target, items):
                return f"for {self._spliced(target)} in {self._spliced(items)}"
            case ast.While(test):
                return f"while {self._spliced(test)}"
        return self._spliced(node.test if isinstance(node, ast.If) else node)

    def filled(self, node: Node) -> str:
        """As in `'5' in rows[0]`, for `digit in rows[r]`."""
        return self._spliced(node, *self._to_fill(node))

    def worked_out(self) -> str:
        """As in `len(row) == size → 8 == 9`."""
        node, filled = self._node, self.filled(self._node)
        if not isinstance(node, ast.Compare | ast.BinOp):
            return filled
        named = [side for side in operands_of(node) if side in self.containers]
        sides = (self._values.keys() & operands_of(node)) - {*named}
        if named and not all(is_scalar(self._values[side]) for side in sides):
            return filled
        keys = [key for side in named for key in self._to_fill(side)]
        worked = self._spliced(node, *keys, *sides)
        return worked if named or worked == filled else f"{filled} → {worked}"

    def where(self, parts: list[Node]) -> str:
        values = {self.filled(part): self.value_of(part) for part in parts}
        facts = [f"{code} is {values[code]}" for code in values if code != values[code]]
        return f", where {listed(facts)}" if facts else ""

    def value_of(self, part: Node) -> str:
        """A mask is shown in binary."""
        ints = "#b" if part in self._outline.masks else "d"
        return shown(self._values[part], ints=ints)

    def _spliced(self, node: Node, *filled: Node) -> str:
        """On one line, with the values of these parts in their places."""
        start, end = self._outline.span_of(node)
        code, text = self._outline.code, b""
        for part in sorted(filled, key=self._outline.span_of):
            first, last = self._outline.span_of(part)
            text += code[start:first] + self.value_of(part).encode()
            start = last
        return re.sub(r"[ \t]*\\?\n\s*", " ", (text + code[start:end]).decode())

    def _to_fill(self, node: Node) -> Iterator[Node]:
        """The keys, the arguments and what is stored, if each is a simple value."""
        for part in operands_of(node):
            match node:
                case ast.Subscript(_, key) | ast.Compare(key, [ast.In() | ast.NotIn()]):
                    reads_well = part is key
                case ast.Call(_, given) | ast.Set(given) | ast.List(given):
                    reads_well = part in given
                case _:
                    reads_well = isinstance(
                        node, ast.Slice | ast.Assign | ast.AugAssign
                    )
            reads_well &= not isinstance(part, ast.UnaryOp)  # as in `n =+ 1`
            if reads_well and part in self._values and is_scalar(self._values[part]):
                yield part
            else:
                yield from self._to_fill(part)
