"""A file rewritten so that its functions hand each value to a hook, and go on.

`rows[r].add(v)` becomes `hook(2, hook(0, rows)[hook(1, r)]).add(hook(3, v))` and so on:
nothing runs twice, and nothing out of order. Each number names a node of the original.
"""

import ast
from dataclasses import dataclass
from functools import cache
from types import CodeType
from typing import Any

from sudoku_kata.running.loading import Source

HOOK = "__hook__"

BIT_OPERATORS = (ast.BitAnd, ast.BitOr, ast.BitXor, ast.LShift, ast.RShift)
SIMPLE_STATEMENTS = (ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Expr, ast.Delete)
_EXPRESSIONS = (
    *(ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.NamedExpr, ast.JoinedStr),
    *(ast.Compare, ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.IfExp, ast.Tuple),
    *(ast.List, ast.Set, ast.Dict, ast.ListComp, ast.SetComp, ast.DictComp),
)


@dataclass(frozen=True)
class Rewritten:
    code: CodeType
    nodes: list[ast.AST]  # of the file as it was, by number
    tests: set[ast.AST]  # comparisons, and whatever else a condition asks
    asides: set[ast.AST]  # tests that only look for a blank, or compare positions
    masks: set[str]
    flags: set[str]  # variables that are given a constant somewhere
    last_statements: set[ast.AST]  # of functions


@cache
def rewritten(source: Source) -> Rewritten:
    nodes, tree = list(ast.walk(ast.parse(source.text))), ast.parse(source.text)
    tree = ast.fix_missing_locations(_Rewriter(tree).visit(tree))
    code = compile(tree, source.path, "exec")
    last: set[ast.AST] = {n.body[-1] for n in nodes if isinstance(n, ast.FunctionDef)}
    return Rewritten(
        code,
        nodes,
        _tests(nodes),
        _asides(nodes),
        mask_names(source),
        _flags(nodes),
        last,
    )


class _Rewriter(ast.NodeTransformer):
    def __init__(self, tree: ast.AST) -> None:
        self._numbers = {node: number for number, node in enumerate(ast.walk(tree))}
        self._depth = 0  # of functions. What runs as the file loads is left alone.

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.pattern | ast.arg):
            return node
        is_function = isinstance(node, ast.FunctionDef | ast.Lambda)
        self._depth += is_function
        self.generic_visit(node)
        self._depth -= is_function

        if not self._depth or not isinstance(
            getattr(node, "ctx", ast.Load()), ast.Load
        ):
            return node
        if isinstance(node, _EXPRESSIONS):
            return self._hook(node, node)
        if isinstance(node, SIMPLE_STATEMENTS):
            return [node, ast.copy_location(ast.Expr(self._hook(node)), node)]
        if isinstance(node, ast.Return):
            node.value = self._hook(node, node.value or ast.Constant(None))
        return node

    def _hook(self, node: ast.AST, *value: ast.expr) -> ast.expr:
        number = ast.Constant(self._numbers[node])
        call = ast.Call(ast.Name(HOOK, ast.Load()), [number, *value], [])
        return ast.copy_location(call, node)


def _tests(nodes: list[ast.AST]) -> set[ast.AST]:
    asked: list[ast.AST] = []
    told_by_its_parts: set[ast.AST] = set()
    for node in nodes:
        match node:
            case ast.If(test) | ast.While(test) | ast.IfExp(test) | ast.Assert(test):
                asked.append(test)
            case ast.BoolOp(values=parts) | ast.comprehension(ifs=parts):
                asked += parts
            case ast.UnaryOp(ast.Not(), operand):
                asked.append(operand)
            case ast.Compare():
                asked.append(node)
            case ast.Call(
                ast.Name("all" | "any"), [ast.GeneratorExp(each) | ast.ListComp(each)]
            ):
                asked.append(each)
                told_by_its_parts.add(node)
    told_by_its_parts |= {n for n in asked if isinstance(n, ast.BoolOp | ast.UnaryOp)}
    return {*asked} - told_by_its_parts


def _asides(nodes: list[ast.AST]) -> set[ast.AST]:
    positions = set()
    for node in nodes:
        match node:
            case ast.For(ast.Name(name), ast.Call(ast.Name("range"))):
                positions.add(name)

    def is_aside(node: ast.AST) -> bool:
        match node:
            case ast.Compare(ast.Constant(".")) | ast.Compare(
                _, _, [ast.Constant(".")]
            ):
                return True
            case ast.Compare():
                return {
                    n.id for n in ast.walk(node) if isinstance(n, ast.Name)
                } <= positions
            case ast.Call(ast.Attribute(attr="isdigit" | "isnumeric" | "isdecimal")):
                return True
        return False

    return set(filter(is_aside, nodes))


def _flags(nodes: list[ast.AST]) -> set[str]:
    return {
        ast.unparse(target)
        for node in nodes
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
        for target in node.targets
    }


def mask_names(source: Source) -> set[str]:
    """The variables that the code uses with &, | or ^, or sets by a shift."""
    operands: list[ast.expr] = []
    for node in ast.walk(ast.parse(source.text)):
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
