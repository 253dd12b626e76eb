"""What can be read off one node of a syntax tree."""

import ast
from collections.abc import Iterable
from functools import cache

Node = ast.AST
Def = ast.FunctionDef | ast.AsyncFunctionDef
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
ForLoop = ast.For | ast.comprehension
Assignable = ast.Name | ast.Attribute | ast.Subscript

_WithoutOperands = ast.BoolOp | ast.IfExp | ast.Lambda | ast.JoinedStr | Def
_WithAValue = ast.Assign | ast.AnnAssign | ast.AugAssign | ast.Expr | ast.Return
_STORING = {"add", "append", "extend", "update", "insert", "setdefault", "appendleft"}
_STORING |= {"remove", "discard", "pop", "popleft", "difference_update", "clear"}
_STORING |= {"sort", "reverse"}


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
    if isinstance(node, _WithoutOperands):
        return []
    if isinstance(node, Comprehension):
        return [node.generators[0].iter]
    return [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]


@cache
def parts_of(node: Node) -> list[Node]:
    """The node, its operands, theirs, and so on."""
    return [node, *(part for each in operands_of(node) for part in parts_of(each))]


def value_in(statement: Node) -> ast.expr | None:
    """The expression that it works out: the y of `x = y`, `x += y` and `return y`."""
    return statement.value if isinstance(statement, _WithAValue) else None


def condition_in(node: Node) -> ast.expr | None:
    if isinstance(node, ast.If | ast.While | ast.IfExp | ast.Assert):
        return node.test
    return None


def asked_by(node: Node) -> list[ast.expr]:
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


@cache
def variables_used_by(node: Node) -> list[str]:
    """Of a loop, only its head counts."""
    if isinstance(node, ForLoop):
        node = node.iter
    elif isinstance(node, ast.While):
        node = node.test
    return _variables(ast.walk(node), ast.Load)


@cache
def variables_set_by(node: Node) -> list[str]:
    if isinstance(node, ForLoop):
        node = node.target
    return _variables(parts_of(node), ast.Store)


def _variables(parts: Iterable[Node], use: type) -> list[str]:
    """Names and attributes of self, each once."""
    places = (p for p in parts if isinstance(p, Assignable) and isinstance(p.ctx, use))
    names = dict.fromkeys(map(ast.unparse, places))
    return [n for n in names if n != "self" and n.removeprefix("self.").isidentifier()]


def functions_in(tree: Node) -> dict[Node, str]:
    """Each function, with its name. A lambda counts only if it is given one."""
    functions: dict[Node, str] = {}
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
                functions[node] = name
            case ast.Assign([ast.Name(name)], ast.Lambda() as function):
                functions[function] = name
    return functions


@cache
def parameters_of(function: Node) -> list[str]:
    assert isinstance(function, Def | ast.Lambda)
    each = function.args
    in_order = [
        *each.posonlyargs,
        *each.args,
        each.vararg,
        *each.kwonlyargs,
        each.kwarg,
    ]
    return [parameter.arg for parameter in in_order if parameter]


def stored_into_by(node: Node) -> Node | None:
    """The container that it changes, such as the rows[r] of `rows[r].add(d)`."""
    match node:
        case ast.Call(ast.Attribute(container, method)) if method in _STORING:
            return container
        case ast.Subscript(container, _, ast.Store() | ast.Del()):
            return container
    return None


def line_of(node: Node) -> int:
    if isinstance(node, ast.comprehension):  # It has no position of its own.
        node = node.target
    assert isinstance(node, ast.expr | ast.stmt | ast.excepthandler)
    return node.lineno
