"""Running a rewritten file, and making an event of each thing that it does."""

import ast
import inspect
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from types import FrameType
from typing import Any

from sudoku_kata.board import Cell
from sudoku_kata.running.faults import own_traceback
from sudoku_kata.running.worker import Worker
from sudoku_kata.watching.events import ANY_KEY, THE_BOARD, Act, Event, Run
from sudoku_kata.watching.rewriting import THE_START, load_rewritten
from sudoku_kata.watching.rows import WatchedRow, watched
from sudoku_kata.watching.syntax import (
    Node,
    operands_of,
    outline_of,
    parts_of,
    variables_in,
)
from sudoku_kata.watching.tracer import SeenEnough
from sudoku_kata.watching.values import CONTAINERS, SCALARS, frozen

_MOST_EVENTS = 60_000
_STORING = {"add", "append", "extend", "update", "insert", "setdefault"}
_STORING |= {"remove", "discard", "pop", "clear", "sort", "reverse"}


@dataclass
class _Scope:
    """One call, with any comprehensions and lambdas that it runs."""

    call: Event | None = None
    turns: dict[Node, Event] = field(default_factory=dict)  # each loop's latest
    live: dict[Node, Any] = field(default_factory=dict)  # what each expression came to
    copies: dict[Node, Any] = field(default_factory=dict)  # and how it looked then


class Recorder:
    """Loads the file afresh, for one run."""

    def __init__(self, worker: Worker) -> None:
        self._worker, self._outline = worker, outline_of(worker.source)
        self._events: list[Event] = []
        self._scopes: dict[FrameType, _Scope] = {}
        self._times: Counter[tuple[int, Node]] = Counter()
        self._containers: dict[int, object] = {}  # kept, so that no id() is used twice
        self._board: list[Any] = []
        self._board_before: list[Any] = []
        self._reads: list[Cell] = []
        self._in_hand: dict[Event | None, Cell | None] = {}  # by turn or call
        self._is_on, self._is_whole = False, True
        self._own_error: Exception | None = None
        load_rewritten(worker, self._hear)

    def record(
        self, check: Callable[..., object], trial: object, start: float, end: float
    ) -> Run:
        """Of check(the file's class, trial), between so many seconds from now."""
        self._start, self._end = time.monotonic() + start, time.monotonic() + end
        outcome = self._worker.call(
            lambda new: check(lambda: _Spied(self, self.follow(new)), trial)
        )
        if self._own_error:
            raise self._own_error
        return Run(self._outline, self._events, outcome, self._is_whole)

    def follow(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Call the attempt, and watch the board if it is given one."""
        if arguments and isinstance(arguments[0], list):
            self._board, self._board_before = arguments[0], frozen(arguments[0])
            self._board[:] = watched(self._board, self._reads.append)
        self._is_on = True
        try:
            return function(*arguments)
        except BaseException as error:
            if self._is_whole:
                self._guarded(self._on_error, Act.RAISE, error)
            raise
        finally:
            self._is_on = False

    def _hear(self, number: int, value: object = None) -> object:
        if not self._is_on:
            return value
        if (now := time.monotonic()) < self._start:
            self._reads.clear()
        elif now > self._end or len(self._events) >= _MOST_EVENTS:
            self._is_whole = False
            raise SeenEnough
        else:
            node = self._outline.nodes[number]
            self._guarded(self._on_node, node, value, sys._getframe(1))
        return value

    def _guarded(self, listener: Callable[..., None], *arguments: object) -> None:
        """Keeps our own error from the attempt, which might catch it or be blamed."""
        try:
            listener(*arguments)
        except (RecursionError, MemoryError):
            raise
        except Exception as error:
            self._own_error, self._is_on = error, False

    def _on_node(self, node: Node, value: Any, frame: FrameType) -> None:
        if not (scope := self._scopes.get(frame)):  # It starts in that of its caller.
            scope = self._scopes.get(self._caller_of(frame)) or _Scope()
            self._scopes[frame] = scope
        match node:
            case ast.expr():
                self._on_value(node, value, scope)
            case ast.For() | ast.While() | ast.comprehension():
                use = ast.Load if isinstance(node, ast.While) else ast.Store
                variables = self._variables(variables_in(node, use), frame)
                scope.turns[node] = self._add(
                    Act.TURN, node, scope, variables=variables
                )
            case ast.FunctionDef() if value == THE_START:
                self._on_call(node, frame, scope)
            case ast.FunctionDef() | ast.Return():
                scope.copies[node] = self._copy(value)
                is_a_generator = frame.f_code.co_flags & inspect.CO_GENERATOR
                if scope.call and not is_a_generator:
                    self._add(Act.RETURN, node, scope)
            case ast.ExceptHandler():
                self._on_error(Act.CATCH, sys.exception(), node)
            case _:
                self._on_statement(node, scope)

    def _on_value(self, node: Node, value: Any, scope: _Scope) -> None:
        """Of `rows[r]`, only that item is copied, and not all the rows."""
        outline, scope.live[node] = self._outline, value
        is_a_base = node in outline.bases and value is not self._board
        # A loop over nothing takes no turn, so this is all that there is to see of it.
        is_empty = type(value) in (list, set, range) and not value
        if type(value) is range:  # The last of range(i + 1, 9) is rightly empty.
            is_empty &= outline.parents[node] not in scope.turns
        is_a_test = node in outline.tests or (is_empty and node in outline.iterables)
        if type(value) in SCALARS or is_a_test or not (is_a_base or callable(value)):
            scope.copies[node] = self._copy(value)
        else:
            scope.copies.pop(node, None)
        if is_a_test:
            self._add(Act.TEST, node, scope)

    def _caller_of(self, frame: FrameType) -> Any:
        """The nearest that has a scope, or None."""
        caller = frame.f_back
        while caller and caller not in self._scopes:
            caller = caller.f_back
        return caller

    def _on_call(self, node: ast.FunctionDef, frame: FrameType, outer: _Scope) -> None:
        caller, code = self._caller_of(frame), frame.f_code
        site = caller and self._outline.node_at(caller.f_code, caller.f_lasti)
        variables = self._variables(code.co_varnames[: code.co_argcount], frame)
        call = self._add(Act.CALL, node, outer, variables=variables, site=site)
        self._scopes[frame] = _Scope(call)

    def _on_statement(self, node: Node, scope: _Scope) -> None:
        match node:
            case ast.Break() | ast.Continue():
                act = Act.JUMP
            case ast.Expr(ast.Call(ast.Attribute(owner, method))) if method in _STORING:
                act = Act.STORE
                scope.copies.pop(owner, None)  # What it held before is no part of this.
            case ast.Expr(value):
                act = Act.EFFECT if scope.live.get(value) is None else Act.DROP
            case ast.Assign() | ast.AnnAssign() if variables_in(node, ast.Store):
                act = Act.BIND
            case _:
                act = Act.STORE
        wrote = self._changes_to_the_board() if act is not Act.BIND else {}
        self._add(Act.STORE if wrote else act, node, scope, wrote=wrote)

    def _changes_to_the_board(self) -> dict[Cell, Any]:
        now = [list.copy(row) if isinstance(row, list) else [] for row in self._board]
        before, self._board_before = self._board_before, now
        return {
            (r, c): frozen(cell)
            for r, (row, old_row) in enumerate(zip(now, before, strict=False))
            if row != old_row
            for c, (cell, old_cell) in enumerate(zip(row, old_row, strict=False))
            if cell != old_cell
        }

    def _on_error(self, act: Act, error: Any, site: Node = None) -> None:
        for spot in reversed(own_traceback(error, self._worker.source)):
            node = self._outline.node_at(spot.tb_frame.f_code, spot.tb_lasti)
            if node and (scope := self._scopes.get(spot.tb_frame)):
                scope.copies.pop(node, None)  # That is from an earlier turn.
                for part in operands_of(node):
                    if part in scope.live and not callable(scope.live[part]):
                        scope.copies[part] = self._copy(scope.live[part])
                self._add(act, node, scope, site=site, error=type(error).__name__)
                return

    def _add(self, act: Act, node: Node, scope: _Scope, **facts: Any) -> Event:
        at = facts["site"] if act is Act.CALL else node
        within = scope.turns.get(self._outline.loop_around(at), scope.call)
        step = within.moment if within else 0, at or node
        self._times[step] += 1
        values = {p: scope.copies[p] for p in parts_of(node) if p in scope.copies}
        in_hand = self._in_hand.get(within)
        if cells := {*facts.get("wrote", ())} or {*self._reads}:
            seen = [*values.values(), *facts.get("variables", {}).values()]
            is_one_cell = len(cells) == 1 and str in map(type, seen)
            in_hand = cells.pop() if is_one_cell else None
        event = Event(
            act,
            node,
            len(self._events),
            hash((*step, act, self._times[step])),
            within,
            scope.call,
            values,
            self._keys(node, scope) if act in (Act.TEST, Act.STORE) else {},
            reads=tuple(self._reads),
            in_hand=in_hand,
            **facts,
        )
        self._in_hand[event if act in (Act.TURN, Act.CALL) else within] = in_hand
        self._reads.clear()
        self._events.append(event)
        return event

    def _keys(self, node: Node, scope: _Scope) -> dict[Node, tuple[int, Any]]:
        """Of `rows[r][d]` and of `d in rows[r]`, that is d in rows[r]."""
        keys = {}
        for part in parts_of(node):
            container = scope.live.get(part)
            is_ours = container is self._board or isinstance(container, WatchedRow)
            if not isinstance(container, CONTAINERS) or (
                is_ours and part in self._outline.bases
            ):
                continue
            key: Node
            match whole := self._outline.parents[part]:
                case ast.Subscript() if isinstance(scope.live.get(whole), CONTAINERS):
                    continue
                case ast.Subscript(_, key) | ast.Compare(key, [ast.In() | ast.NotIn()]):
                    pass
                case _:  # It may be the owner of a method, as in seen.add(key).
                    call = self._outline.parents[whole]
                    is_an_owner = getattr(call, "func", None) is whole and call.args
                    key = call.args[0] if is_an_owner else None
            self._containers[id(container)] = container
            keys[part] = id(container), scope.copies.get(key, ANY_KEY)
        return keys

    def _variables(self, names: Sequence[str], frame: FrameType) -> dict[str, Any]:
        variables = frame.f_locals
        return {
            n: self._copy(variables[n]) for n in names if n in variables and n != "self"
        }

    def _copy(self, value: object) -> Any:
        return THE_BOARD if value is self._board else frozen(value)


@dataclass
class _Spied:
    """Stands in for the attempt's object, so that the recorder sees its arguments."""

    _recorder: Recorder
    _instance: object

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return partial(self._recorder.follow, getattr(self._instance, name))
