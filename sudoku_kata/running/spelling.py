"""Code that has just run, spelt with its values: `'7' in rows[0], which is set()`."""

import ast
import re
from collections.abc import Iterator
from functools import cache

from sudoku_kata.running.recorder import Values
from sudoku_kata.running.rewriting import BIT_OPERATORS
from sudoku_kata.running.values import CONTAINERS, is_scalar, shown
from sudoku_kata.wording import listed

_PLACES = (ast.Name, ast.Attribute, ast.Subscript)
# Parts of these may not have run, and would show the values of an earlier time.
_UNSURE = (
    *(ast.BoolOp, ast.IfExp, ast.Lambda),
    *(ast.GeneratorExp, ast.ListComp, ast.SetComp, ast.DictComp),
)

_CELL = re.compile(r"\.|\d\d?")
_source_of = cache(ast.unparse)


class Spelling:
    """Of one test, store or error."""

    def __init__(self, values: Values, masks: set[str], board: object) -> None:
        self._values, self._masks, self._board = values, masks, board
        self.containers: dict[str, ast.AST] = {}  # that it touched, by their spelling
        self._used_whole: dict[str, ast.AST] = {}  # those of them that it used whole

    def test(self, node: ast.AST) -> str:
        text = self._code(node)
        operands = _operands(node)
        if operands and all(map(self._is_scalar, operands)):
            reduced = f" {_sign(node)} ".join(map(self._value, operands))
            text += f" → {reduced}" * (reduced != text)
            whole = self._used_whole.items()
            self._used_whole = {
                name: part for name, part in whole if part not in operands
            }
        elif operands and not isinstance(operands[1], ast.Constant):
            right, self._used_whole = self._code(operands[1]), {}
            self._argument(operands[0])
            self._used_whole[right] = operands[1]

        notes = {
            name: value
            for name, part in self._used_whole.items()
            if self._values[part] is not self._board
            if (value := self._value(part)) != name
        }
        if isinstance(node, _PLACES) and [*notes] == [text]:  # as in `if not seen:`
            return f"{text} is {notes[text]}"
        if len(notes) == 1 and text.endswith((*notes,)):
            text += f", which is {notes.popitem()[1]}"
        elif notes:
            text += ", where " + listed(f"{name} is {notes[name]}" for name in notes)
        return f"{text}: {self._value(node)}"

    def store(self, node: ast.AST) -> str:
        match node:
            case ast.Assign(targets, value):
                return " = ".join([*map(self._target, targets), self._value(value)])
            case ast.AnnAssign(target, value=ast.expr() as value):
                return f"{self._target(target)} = {self._value(value)}"
            case ast.AugAssign(target, value=value):
                return f"{self._target(target)} {_sign(node)}= {self._value(value)}"
            case ast.Call(function, arguments, []):
                inside = ", ".join(map(self._value, arguments))
                return f"{self._callee(function)}({inside})"
        return _source_of(node)

    def used_by(self, node: ast.AST) -> str:
        """The values that went into code that raised, or nothing if there were none."""
        notes = {
            self._code(part) if isinstance(part, _PLACES[1:]) else _source_of(part): (
                self._value(part, room=48)
            )
            for part in self._inputs(node)
            if not callable(self._values[part])
        }
        return listed(f"{name} is {notes[name]}" for name in notes) if notes else ""

    def _inputs(self, node: ast.AST, is_direct: bool = True) -> Iterator[ast.AST]:
        """Its own operands, and below them the variables and items that made those."""
        parts = list(ast.iter_child_nodes(node))
        if isinstance(node, _UNSURE) or len(getattr(node, "ops", ())) > 1:
            parts = [loop.iter for loop in getattr(node, "generators", ()) if is_direct]
        for part in parts:
            if isinstance(part, ast.stmt) or _source_of(part) == "self":
                continue
            is_base = isinstance(node, _PLACES) and part is getattr(node, "value", None)
            is_method = isinstance(node, ast.Call) and part is node.func
            is_wanted = is_direct or (isinstance(part, _PLACES) and not is_base)
            if part in self._values and is_wanted:
                yield part
            passes_on = is_method or part not in self._values
            yield from self._inputs(part, is_direct and passes_on)

    def _code(self, node: ast.AST) -> str:
        """Keys, arguments and cells are given as values, and the rest by name."""
        text, value = _source_of(node), self._values.get(node)
        match node:
            case ast.Name() if isinstance(value, str) and _CELL.fullmatch(value):
                return repr(value)
            case ast.Attribute(base, name):
                text = f"{self._base(base)}.{name}"
            case ast.Subscript(base, key):
                text = f"{self._base(base)}[{self._key(key)}]"
            case ast.Call(function, arguments, []):
                inside = ", ".join(map(self._argument, arguments))
                text = f"{self._callee(function)}({inside})"
            case ast.Compare(left, [ast.In() | ast.NotIn()], [right]):
                text = f"{self._argument(left)} {_sign(node)} {self._code(right)}"
            case ast.Compare() | ast.BinOp() if operands := _operands(node):
                text = f" {_sign(node)} ".join(self._operand(x, node) for x in operands)
        if isinstance(node, _PLACES) and isinstance(value, (*CONTAINERS, tuple)):
            self.containers[text] = self._used_whole[text] = node
        return text

    def _base(self, node: ast.AST) -> str:
        """Of rows[r][d], only rows[r] is touched, and only its one item is used."""
        containers, operands = dict(self.containers), dict(self._used_whole)
        text = self._code(node)
        self.containers, self._used_whole = containers, operands
        if isinstance(node, ast.Subscript) and node in self._values:
            self.containers[text] = node
        return text

    def _target(self, node: ast.AST) -> str:
        if isinstance(node, ast.Tuple):
            return ", ".join(map(self._target, node.elts))
        if isinstance(node, ast.Subscript):
            return f"{self._code(node.value)}[{self._key(node.slice)}]"
        return _source_of(node)

    def _callee(self, node: ast.AST) -> str:
        if isinstance(node, ast.Attribute):
            return f"{self._code(node.value)}.{node.attr}"
        return _source_of(node)

    def _key(self, node: ast.AST) -> str:
        if isinstance(node, ast.Slice):
            ends = (node.lower, node.upper, *filter(None, [node.step]))
            return ":".join(self._argument(end) if end else "" for end in ends)
        if isinstance(node, ast.Tuple) and node in self._values:
            return ", ".join(map(self._key, node.elts))
        text = self._argument(node)
        return text[1:-1] if type(self._values.get(node)) is tuple else text

    def _argument(self, node: ast.AST) -> str:
        return self._value(node) if self._is_scalar(node) else self._code(node)

    def _operand(self, node: ast.AST, whole: ast.AST) -> str:
        is_mixed = isinstance(node, ast.BinOp) and _sign(node) != _sign(whole)
        return f"({self._code(node)})" if is_mixed else self._code(node)

    def _is_scalar(self, node: ast.AST) -> bool:
        if node in self._values:
            return is_scalar(self._values[node])
        return isinstance(node, ast.Constant)

    def _value(self, node: ast.AST, room: int = 40) -> str:
        if node not in self._values:
            return _source_of(node)
        is_mask = isinstance(getattr(node, "op", None), BIT_OPERATORS)
        is_mask |= _source_of(node).partition("[")[0] in self._masks
        return shown(self._values[node], room, "#b" if is_mask else "d")


@cache
def inputs_of(test: ast.AST) -> list[ast.AST]:
    """The parts whose values decide how it is spelt: not board in board[r][c]."""
    bases = {part.value for part in ast.walk(test) if isinstance(part, _PLACES[1:])}
    parts = (part for part in ast.walk(test) if isinstance(part, ast.expr))
    return [p for p in parts if p not in bases and not isinstance(p, ast.Constant)]


def _operands(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.Compare(left, [_], [right]) | ast.BinOp(left, _, right):
            return [left, right]
    return []


@cache
def _sign(node: ast.Compare | ast.BinOp | ast.AugAssign) -> str:
    nothing = ast.Name("")
    if isinstance(node, ast.Compare):
        return ast.unparse(ast.Compare(nothing, node.ops, [nothing])).strip()
    return ast.unparse(ast.BinOp(nothing, node.op, nothing)).strip()
