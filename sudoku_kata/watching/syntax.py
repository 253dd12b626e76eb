"""What can be read off a file's code, before it runs."""

import ast
import io
import tokenize
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from types import CodeType
from typing import Any

from sudoku_kata.running.faults import span_at
from sudoku_kata.running.loading import Source

Node = Any  # of the syntax tree: which fields it has depends on its kind
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
Assignable = ast.Name | ast.Attribute | ast.Subscript
BitOperator = ast.BitAnd | ast.BitOr | ast.BitXor
WithoutOperands = ast.BoolOp | ast.IfExp | ast.Lambda | ast.JoinedStr | ast.FunctionDef


class Outline:
    """A file's syntax tree, with what each node is part of."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.nodes: list[Node] = list(ast.walk(ast.parse(source.text)))
        self.parents = {c: n for n in self.nodes for c in ast.iter_child_nodes(n)}
        # `and`, `or`, `not`, `all` and `any` only join tests.
        self.tests = {t for n in self.nodes for t in _asked_by(n) if not _asked_by(t)}
        self.tests |= {node for node in self.nodes if isinstance(node, ast.Compare)}
        self.iterables = {n.iter for n in self.nodes if isinstance(n, ast.For)}
        self.bases = {n.value for n in self.nodes if isinstance(n, ast.Subscript)}
        functions = [node for node in self.nodes if isinstance(node, ast.FunctionDef)]
        self.recursive = {f for f in functions if _calls_in(f)[f.name]}
        calls = _calls_in(self.nodes[0])
        self.uncalled = [f for f in functions if calls[f.name] == _calls_in(f)[f.name]]
        masks = {mask for node in self.nodes for mask in _masks_in(node)}
        self.mask_names = set(map(_name_of, masks))
        self.masks = masks | {n for n in self.nodes if self._is_a_mask(n)}
        lines = [line.encode() for line in _without_comments(source.text)]
        self.code = b"\n".join(lines)
        self._starts = [0, 0, *accumulate(len(line) + 1 for line in lines)]
        self.loop_around = cache(self._loop_around)
        self.node_at = cache(self._node_at)

    def span_of(self, node: Node) -> tuple[int, int]:
        """Where it is in `code`."""
        start = self._starts[node.lineno] + node.col_offset
        return start, self._starts[node.end_lineno] + node.end_col_offset

    def statement_of(self, node: Node) -> Node:
        return next((n for n in self.around(node) if isinstance(n, ast.stmt)), None)

    def _is_a_mask(self, node: Node) -> bool:
        if isinstance(node, ast.BinOp):
            return isinstance(node.op, BitOperator | ast.LShift)
        return isinstance(node, Assignable) and _name_of(node) in self.mask_names

    def around(self, node: Node) -> Iterator[Node]:
        """The node and all that it is part of, outwards, up to its function."""
        while node and not isinstance(node, ast.FunctionDef | ast.Lambda):
            yield node
            node = self.parents.get(node)

    def _loop_around(self, node: Node) -> Node:
        """The innermost loop that repeats the node, or None."""
        for part in self.around(node):
            match whole := self.parents.get(part):
                case ast.For(body=repeated) | ast.While(body=repeated):
                    if part in repeated:
                        return whole
                case ast.comprehension(ifs=repeated) if part in repeated:
                    return whole
                case _ if isinstance(whole, Comprehension):
                    loops = whole.generators
                    if outer := loops[: loops.index(part)] if part in loops else loops:
                        return outer[-1]
        return None

    def _node_at(self, code: CodeType, instruction: int) -> Node:
        """The smallest node that holds all of what the instruction came from."""
        start, end = span_at(code, instruction)
        holders = [
            node
            for node in self.nodes
            if isinstance(node, ast.expr | ast.stmt)
            and not (isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Store))
            and (node.lineno, node.col_offset) <= start
            and end <= (node.end_lineno, node.end_col_offset)
        ]
        # Before Python 3.12, what is inside an f-string has no sure position.
        strings = (node for node in holders if isinstance(node, ast.JoinedStr))
        return next(strings, holders[-1] if holders else None)


@cache
def outline_of(source: Source) -> Outline:
    return Outline(source)


@cache
def operands_of(node: Node) -> list[Node]:
    """The parts that run once each time that it does. Others may never have run."""
    match node:
        case ast.For(iter=first) | ast.comprehension(iter=first) | ast.Assert(first):
            return [first]
        case ast.Compare(left, _, [right, *_]):
            return [left, right]
        case ast.Call(function, arguments, keywords):
            owner = [function.value] if isinstance(function, ast.Attribute) else []
            return [*owner, *arguments, *(keyword.value for keyword in keywords)]
        case ast.AnnAssign(target, _, value):
            return [target, value] if value else [target]
    if isinstance(node, WithoutOperands):
        return []
    if isinstance(node, Comprehension):
        return [node.generators[0].iter]
    return [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]


@cache
def parts_of(node: Node) -> list[Node]:
    """The node, its operands, theirs, and so on."""
    return [node, *(part for each in operands_of(node) for part in parts_of(each))]


@cache
def variables_in(node: Node, use: type = ast.Load) -> list[str]:
    """The names, and the attributes of self, that it loads or that it stores."""
    if isinstance(node, ast.For | ast.comprehension):
        node = node.iter if use is ast.Load else node.target
    node = node.test if isinstance(node, ast.While) else node
    parts = ast.walk(node) if use is ast.Load else parts_of(node)
    found = (p for p in parts if isinstance(getattr(p, "ctx", None), use))
    names = (name for name in map(ast.unparse, found) if name != "self")
    return [*{n: None for n in names if n.removeprefix("self.").isidentifier()}]


def line_of(node: Node) -> int:
    return int(getattr(node, "lineno", None) or node.target.lineno)


def _without_comments(text: str) -> list[str]:
    lines = text.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        if token.type == tokenize.COMMENT:
            number, column = token.start
            lines[number - 1] = lines[number - 1][:column]
    return lines


def _name_of(place: Node) -> str:
    """Of `rows[r]`, that is rows."""
    is_an_item = isinstance(place, ast.Subscript)
    return _name_of(place.value) if is_an_item else ast.unparse(place)


def _calls_in(code: Node) -> Counter[str]:
    called = (node.func for node in ast.walk(code) if isinstance(node, ast.Call))
    return Counter(ast.unparse(name).rpartition(".")[2] for name in called)


def _asked_by(node: Node) -> list[Node]:
    """The expressions whose truth it asks for."""
    match node:
        case ast.While(ast.Constant()):
            return []
        case ast.If(test) | ast.While(test) | ast.IfExp(test) | ast.Assert(test):
            return [test]
        case ast.BoolOp(values=tests) | ast.comprehension(ifs=tests):
            return tests
        case ast.UnaryOp(ast.Not(), test):
            return [test]
        case ast.Call(ast.Name("all" | "any"), [ast.GeneratorExp(test)]):
            return [test]
    return []


def _masks_in(node: Node) -> list[Node]:
    match node:
        case ast.BinOp(left, op, right) | ast.AugAssign(left, op, right):
            if isinstance(op, ast.RShift):
                return [left]
            return [left, right] if isinstance(op, BitOperator) else []
        case ast.Assign(targets, ast.BinOp(op=ast.LShift())):
            return targets
    return []
