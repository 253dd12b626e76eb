"""How many steps code takes: a count, and so the same on a busy machine.

Each expression is a step, and so is each item that a builtin has to go through.
"""

import ast
from collections import Counter, deque
from collections.abc import Callable, Collection, ValuesView
from dataclasses import dataclass, field
from typing import Any

from sudoku_kata.board import DIGITS
from sudoku_kata.recording.outline import outline_of
from sudoku_kata.recording.rewriting import SimpleStatement, load_rewritten
from sudoku_kata.recording.values import CONTAINERS
from sudoku_kata.running.worker import Worker

_SEQUENCES = (list, tuple, str, deque, ValuesView)
_LONGEST_ALPHABET = 12  # the nine digits, and a few ways to write a blank
_GOES_THROUGH_ITS_ARGUMENT = {
    *("set", "frozenset", "list", "tuple", "dict", "Counter", "sorted"),
    *("sum", "min", "max", "any", "all", "join", "copy", "deepcopy"),
}


@dataclass
class Effort:
    """Each count is by line."""

    steps: Counter[int] = field(default_factory=Counter)
    searched: Counter[int] = field(default_factory=Counter)  # steps for `in` and such
    longest_loop: int = 0  # the most turns of one expression, or items of one builtin


class EffortCounter:
    def __init__(self, worker: Worker) -> None:
        self._worker, self._nodes = worker, outline_of(worker.source).nodes
        self._effort = Effort()
        self._turns: Counter[ast.AST] = Counter()
        self._values: dict[ast.AST, object] = {}
        load_rewritten(worker, self._hear)

    def effort_of(self, function: Callable[..., object], *arguments: object) -> Effort:
        effort = self._effort = Effort()
        self._turns = Counter()
        self._worker.call(lambda _: function(*arguments))
        self._effort = Effort()
        return effort

    def _hear(self, number: int, value: object = None) -> object:
        node, effort, values = self._nodes[number], self._effort, self._values
        if isinstance(node, ast.expr | SimpleStatement):
            values[node] = value
            searched = _size(values.get(_searched_in(node)), _SEQUENCES)
            copied = sum(_size(values.get(x), CONTAINERS) for x in _copied_in(node))
            self._turns[node] += 1
            effort.steps[node.lineno] += 1 + searched + copied
            effort.searched[node.lineno] += searched
            effort.longest_loop = max(
                effort.longest_loop, self._turns[node], searched, copied
            )
        return value


def _searched_in(node: ast.AST) -> Any:
    match node:
        case ast.Compare(_, [ast.In() | ast.NotIn()], [sequence]):
            return None if _is_all_constants(sequence) else sequence
        case ast.Call(ast.Attribute(sequence, "count" | "index" | "find" | "remove")):
            return sequence
    return None


def _is_all_constants(node: ast.expr) -> bool:
    """Something like (".", "0") holds nothing from the board."""
    if not isinstance(node, ast.Tuple | ast.List):
        return False
    return all(isinstance(item, ast.Constant) for item in node.elts)


def _copied_in(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.Call(ast.Attribute(original, "copy" | "union" | "sort"), arguments):
            return [original, *arguments]
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [argument, *_]):
            return [argument] if name in _GOES_THROUGH_ITS_ARGUMENT else []
        case ast.BinOp(left, ast.Add() | ast.BitOr(), right):
            return [left, right]
        case ast.BinOp(left, ast.Sub()):
            return [left]
        case ast.Subscript(slice=ast.Slice()):
            return [node]
    return []


def _size(value: object, kinds: tuple[type, ...]) -> int:
    """Looking a digit up among the nine digits is no work on the board."""
    if not isinstance(value, kinds) or not isinstance(value, Collection):
        return 0
    return 0 if _is_the_alphabet(value) else len(value)


def _is_the_alphabet(value: Collection[object]) -> bool:
    """Whether it holds 1 to 9 in order, and little else."""
    if not isinstance(value, _SEQUENCES) or len(value) > _LONGEST_ALPHABET:
        return False
    # To write out an object of the learner's own would run their code.
    symbols = (str(item) for item in value if type(item) in (str, int))
    return DIGITS in "".join(symbols)
