"""What can be read off a whole file, before it runs."""

import ast
import io
import tokenize
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from types import CodeType

from sudoku_kata.recording.masks import Masks
from sudoku_kata.recording.syntax import (
    Comprehension,
    Def,
    ForLoop,
    Node,
    asked_by,
    functions_in,
    stored_into_by,
)
from sudoku_kata.running.faults import span_at
from sudoku_kata.running.loading import Source


class Outline:
    """A file's syntax tree, with what each node is part of."""

    def __init__(self, source: Source) -> None:
        tree = ast.parse(source.text)
        nodes = list(ast.walk(tree))
        self.source = source
        self.nodes = nodes
        self.parents = {part: n for n in nodes for part in ast.iter_child_nodes(n)}
        self.masks = Masks(nodes)
        self.tests = _tests_among(nodes)
        self.functions = functions_in(tree)
        self.loops: dict[Node, Node] = {  # by what they go through
            node.iter: node for node in nodes if isinstance(node, ForLoop)
        }
        self.bases = {n.value for n in nodes if isinstance(n, ast.Subscript)}
        self.stored_into = set(filter(None, map(stored_into_by, nodes)))

        # Python counts a node's columns in bytes.
        lines = [line.encode() for line in _without_comments(source.text)]
        self.code = b"\n".join(lines)
        self._line_starts = [0, *accumulate(len(line) + 1 for line in lines)]

        self.loop_around = cache(self._loop_around)
        self.node_at = cache(self._node_at)

    def span_of(self, node: Node) -> tuple[int, int]:
        """Where it starts and ends in `code`."""
        (first_line, first_column), (last_line, last_column) = _ends_of(node)
        start = self._line_starts[first_line - 1] + first_column
        end = self._line_starts[last_line - 1] + last_column
        return start, end

    def around(self, node: Node | None) -> Iterator[Node]:
        """The node and all that it is part of, outwards, up to its function."""
        while node and node not in self.functions:
            yield node
            node = self.parents.get(node)

    def statement_of(self, node: Node | None) -> Node | None:
        """A lambda that has a name stands for the `return` that it would have."""
        while node and not isinstance(node, ast.stmt) and node not in self.functions:
            node = self.parents.get(node)
        return None if isinstance(node, Def) else node

    def function_around(self, node: Node) -> Node | None:
        """The innermost function that holds the node, or that is the node."""
        outer: Node | None = node
        while outer and outer not in self.functions:
            outer = self.parents.get(outer)
        return outer

    def _loop_around(self, node: Node | None) -> Node | None:
        """The innermost loop that repeats the node."""
        for part in self.around(node):
            whole = self.parents.get(part)
            if isinstance(whole, ast.For | ast.While) and part in whole.body:
                return whole
            if isinstance(whole, ast.comprehension) and part in whole.ifs:
                return whole
            if isinstance(whole, Comprehension):
                loops = whole.generators
                if isinstance(part, ast.comprehension):
                    loops = loops[: loops.index(part)]
                if loops:
                    return loops[-1]
        return None

    def _node_at(self, code: CodeType, instruction: int) -> Node | None:
        """The smallest node that holds all of what the instruction came from."""
        start, end = span_at(code, instruction)
        smallest = None
        for node in filter(_can_be_blamed, self.nodes):  # Outer ones come first.
            first, last = _ends_of(node)
            if first <= start and end <= last:
                smallest = node
                # Before Python 3.12, what is inside an f-string has no sure position.
                if isinstance(node, ast.JoinedStr):
                    break
        return smallest


@cache
def outline_of(source: Source) -> Outline:
    return Outline(source)


def _tests_among(nodes: list[Node]) -> set[Node]:
    """`and`, `or`, `not`, `all` and `any` are no tests: they only join them."""
    asked = {test for node in nodes for test in asked_by(node)}
    comparisons = {node for node in nodes if isinstance(node, ast.Compare)}
    return {test for test in asked if not asked_by(test)} | comparisons


def _can_be_blamed(node: Node) -> bool:
    """If `r, row` cannot be unpacked, its whole statement tells more."""
    unpacks = isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Store)
    return isinstance(node, ast.expr | ast.stmt) and not unpacks


def _ends_of(node: Node) -> tuple[tuple[int, int], tuple[int, int]]:
    """The line and the column at which it starts, and those at which it ends."""
    assert isinstance(node, ast.expr | ast.stmt)
    assert node.end_lineno is not None and node.end_col_offset is not None
    return (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)


def _without_comments(text: str) -> list[str]:
    lines = text.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        if token.type == tokenize.COMMENT:
            number, column = token.start
            lines[number - 1] = lines[number - 1][:column]
    return lines
