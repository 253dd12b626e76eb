"""A file rewritten so that its functions hand each value to a hook, and go on.

`rows[r].add(v)` becomes `hook(2, hook(0, rows)[hook(1, r)]).add(hook(3, v))` and so on:
nothing runs twice, and nothing out of order. Each number names a node of the original.
The hook also hears of each statement, and of the start of a function, a loop's turn
and an `except`, and of what a function returns or yields.
"""

import ast
import builtins
from collections.abc import Callable
from functools import cache
from types import CodeType
from typing import Any

from sudoku_kata.recording.syntax import Def, ForLoop, Node, functions_in
from sudoku_kata.running.loading import Source
from sudoku_kata.running.worker import Worker

SimpleStatement = ast.Assign | ast.AnnAssign | ast.AugAssign | ast.Expr | ast.Delete
THE_START = ...  # is what the hook is given as a function starts

_HOOK = "__hook__"
_NO_VALUE = ast.Starred | ast.Slice | ast.Constant


def load_rewritten(worker: Worker, hook: Callable[..., object]) -> None:
    """hook(number, value) has to return the value."""
    # The file may run a test of its own as it loads. This hands a value back quickest.
    vars(builtins)[_HOOK] = {}.get
    worker.load(worker.source, _rewritten(worker.source))
    vars(builtins)[_HOOK] = hook


@cache
def _rewritten(source: Source) -> CodeType:
    tree = ast.parse(source.text)
    tree = ast.fix_missing_locations(_Rewriter(tree).visit(tree))
    return compile(tree, source.path, "exec")


class _Rewriter(ast.NodeTransformer):
    def __init__(self, tree: ast.AST) -> None:
        self._numbers = {node: number for number, node in enumerate(ast.walk(tree))}
        self._functions = functions_in(tree)
        self._depth = 0  # of functions. What runs as the file loads is left alone.

    def visit(self, node: Node) -> Any:
        if isinstance(node, ast.pattern | ast.arg):
            return node
        is_function = isinstance(node, Def | ast.Lambda)
        self._depth += is_function
        if not isinstance(node, ast.JoinedStr):
            self.generic_visit(node)
        self._depth -= is_function
        return self._hooked(node) if self._depth or is_function else node

    def _hooked(self, node: Node) -> Any:
        if isinstance(node, ForLoop):
            node.iter = self._even_if_constant(node.iter)
        match node:
            case ast.FunctionDef(body=body) | ast.AsyncFunctionDef(body=body):
                start = self._statement(node, ast.Constant(THE_START))
                node.body = [start, *body, self._statement(node)]
            case ast.Lambda(body=result) if node in self._functions:
                steps = [
                    self._hook(node, ast.Constant(THE_START)),
                    self._hook(node, result),
                ]
                node.body = ast.BoolOp(ast.And(), steps)
                return node
            case ast.Yield(value) | ast.YieldFrom(value):
                node.value = self._hook(node, value or ast.Constant(None))
                return node
            case (
                ast.For(body=body) | ast.While(body=body) | ast.ExceptHandler(body=body)
            ):
                body.insert(0, self._statement(node))
            case ast.comprehension(ifs=conditions):
                conditions.insert(0, self._hook(node, ast.Constant(True)))
            case ast.Return(value):
                node.value = self._hook(node, value or ast.Constant(None))
            case ast.Break() | ast.Continue():
                return [self._statement(node), node]
            case _ if isinstance(node, SimpleStatement):
                return [node, self._statement(node)]
            case ast.BoolOp(values=parts):  # as in `cell == "." or "0"`
                node.values = [self._even_if_constant(part) for part in parts]
        is_loaded = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        if isinstance(node, ast.expr) and is_loaded and not isinstance(node, _NO_VALUE):
            return self._hook(node, node)
        return node

    def _even_if_constant(self, part: ast.expr) -> ast.expr:
        """Any other part has its hook already."""
        return self._hook(part, part) if isinstance(part, ast.Constant) else part

    def _statement(self, node: Node, *value: ast.expr) -> ast.stmt:
        return ast.copy_location(ast.Expr(self._hook(node, *value)), node)

    def _hook(self, node: Node, *value: ast.expr) -> ast.expr:
        number = ast.Constant(self._numbers[node])
        call = ast.Call(ast.Name(_HOOK, ast.Load()), [number, *value], [])
        return ast.copy_location(call, node)
