"""Which of a file's integers are bit masks, and so are best shown in binary."""

import ast
from collections.abc import Sequence

from sudoku_kata.recording.syntax import Assignable, Node

_BitOperator = ast.BitAnd | ast.BitOr | ast.BitXor


class Masks:
    def __init__(self, nodes: Sequence[Node]) -> None:
        self._operands = {mask for node in nodes for mask in _masks_in(node)}
        self.names = {_name_of(mask) for mask in self._operands}

    def __contains__(self, node: Node) -> bool:
        if node in self._operands:
            return True
        if isinstance(node, ast.BinOp):
            return isinstance(node.op, _BitOperator | ast.LShift)
        return isinstance(node, Assignable) and _name_of(node) in self.names


def _masks_in(node: Node) -> Sequence[Node]:
    match node:
        case ast.BinOp(left, op, right) | ast.AugAssign(left, op, right):
            if isinstance(op, ast.RShift):
                return [left]
            return [left, right] if isinstance(op, _BitOperator) else []
        case ast.Assign(targets, ast.BinOp(op=ast.LShift())):
            return targets
    return []


def _name_of(place: Node) -> str:
    """The name without its keys: `rows[r]` gives rows."""
    while isinstance(place, ast.Subscript):
        place = place.value
    return ast.unparse(place)
