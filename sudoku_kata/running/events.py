"""What an attempt did in one run: its tests, stores and returns, each in words."""

import ast
import inspect
import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from itertools import pairwise
from types import FrameType
from typing import Any, TypeGuard

from sudoku_kata.board import Cell
from sudoku_kata.running.faults import Fault
from sudoku_kata.running.recorder import ValueRecorder, Values, own_stack
from sudoku_kata.running.rewriting import SIMPLE_STATEMENTS
from sudoku_kata.running.spelling import Spelling, inputs_of
from sudoku_kata.running.values import CONTAINERS, shown
from sudoku_kata.running.worker import Result, Worker


class Kind(Enum):
    TEST = auto()
    ASIDE = auto()  # a test of whether a cell is blank, or of where a loop is
    STORE = auto()
    RETURN = auto()  # of a helper
    ANSWER = auto()  # the return of a method that the judge called
    CALL = auto()  # one that led to an error
    RAISE = auto()


@dataclass(eq=False)
class Event:
    kind: Kind
    line: int
    text: str
    site: object  # the same for all events of one piece of code
    latest_read: Cell | None
    call: str = ""  # that it happened in
    containers: dict[str, object] = field(default_factory=dict)
    board: list[Any] | None = None  # as it now stands, if this changed it
    is_a_choice: bool = False  # It returned or raised because of the test before.


def of_kind(events: Iterable[Event], *kinds: Kind) -> list[Event]:
    return [event for event in events if event.kind in kinds]


class EventRecorder(ValueRecorder):
    def __init__(self, worker: Worker) -> None:
        super().__init__(worker)
        self.wanted = self.file.tests | {
            node for node in self.file.nodes if isinstance(node, SIMPLE_STATEMENTS)
        }
        self.events: list[Event] = []
        self.uncalled = {n.name: n for n in self.file.nodes if _is_a_helper(n)}
        self.reads: dict[Cell, None] = {}  # in the order of their first reads
        self._latest_read: Cell | None = None
        self._board: list[Any] = []
        self.given: list[Any] = []  # the board, as it was before the run
        self._before: list[Any] = []
        self._calls: dict[FrameType, str] = {}  # as in fits(0, 3, '7')
        self._spelt: dict[object, tuple[str, dict[str, ast.AST]]] = {}

    def record(self, check: Callable[..., Result], trial: object) -> Result | Fault:
        """What check(the file's class, trial) comes to."""
        with self:
            return self.worker.call(
                lambda new: check(lambda: _Spied(self, self.guard(new)), trial)
            )

    def guard(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Call the attempt, watching the board if it is given one."""
        if arguments and isinstance(arguments[0], list):
            self._board = arguments[0]
            self._board[:] = self.watched(self._board)
            self.given = self._before = _copy_of(self._board)
        try:
            return function(*arguments)
        except BaseException as error:
            self._on_error(error)
            raise
        finally:
            self._board[:] = _copy_of(
                self._board
            )  # Checking it is not the attempt's read.

    def on_read(self, cell: Cell) -> None:
        self._latest_read = cell
        self.reads[cell] = None

    def on_call(self, frame: FrameType) -> None:
        super().on_call(frame)
        code = frame.f_code
        self.uncalled.pop(code.co_name, None)
        if code.co_flags & inspect.CO_GENERATOR or code.co_name.endswith("comp>"):
            return
        variables = frame.f_locals
        arguments = [
            name if variables[name] is self._board else shown(variables[name])
            for name in code.co_varnames[: code.co_argcount]
            if name != "self"
        ]
        self._calls[frame] = f"{code.co_name.strip('<>')}({', '.join(arguments)})"

    def on_return(self, frame: FrameType, value: object) -> None:
        values, call = self.values[frame], self._calls.pop(frame, None)
        super().on_return(frame, value)
        if not call or frame.f_code.co_name == "__init__":
            return
        statement = next(
            (node for node in values if isinstance(node, ast.Return)), None
        )
        text = f"{call} returned {shown(value)}"
        if not statement and value is None:
            text = f"{call} ended with no return, so it gave None"
        is_answer = not any(own_stack(frame.f_back, self.worker.source))
        kind = Kind.ANSWER if is_answer else Kind.RETURN
        event = self._add(kind, frame.f_lineno, text, frame.f_code.co_qualname)
        event.is_a_choice = (
            self._is_a_choice(statement, value) if statement else not is_answer
        )

    def on_node(self, node: Any, values: Values) -> None:
        if node in self.file.tests:
            if not self._was_just_told(node):
                self._on_test(node, values)
        else:
            self._on_statement(node, values)

    def _on_test(self, node: ast.expr, values: Values) -> None:
        # Most tests are of a few plain values, and spelling them anew is slow.
        inputs = (node, *map(values.get, inputs_of(node)))
        is_plain = all(type(value) in (str, int, bool) for value in inputs[1:])
        if not (spelt := is_plain and self._spelt.get(inputs)):
            spelling = self._spelling(values)
            spelt = spelling.test(node), spelling.containers
            if is_plain:
                self._spelt[inputs] = spelt
        is_aside = node in self.file.asides
        event = self._add(
            Kind.ASIDE if is_aside else Kind.TEST, node.lineno, spelt[0], node
        )
        event.containers = {name: values[part] for name, part in spelt[1].items()}

    def _on_statement(self, node: ast.stmt, values: Values) -> None:
        now = _copy_of(self._board)
        has_changed, self._before = now != self._before, now
        code = node.value if isinstance(node, ast.Expr) else node
        if has_changed or self._stores(code, values):
            spelling = self._spelling(values)
            event = self._add(Kind.STORE, node.lineno, spelling.store(code), node)
            event.containers = {
                n: values[part] for n, part in spelling.containers.items()
            }
            event.board = now if has_changed else None

    def _spelling(self, values: Values) -> Spelling:
        return Spelling(values, self.file.masks, self._board)

    def _on_error(self, error: BaseException) -> None:
        frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
        spots = traceback.extract_tb(error.__traceback__)
        own = [
            pair for pair in zip(frames, spots, strict=True) if pair[0] in self.values
        ]
        for (_, spot), (frame, _) in pairwise(own):
            if call := self._calls.get(frame):
                text = f"{call} was called"
                self._add(Kind.CALL, spot.lineno or 0, text, frame.f_code.co_qualname)
        if own and (node := _node_at(own[-1][1], self.file.nodes)):
            spelling = self._spelling(self.values[own[-1][0]])
            is_plain = isinstance(error, RecursionError) or isinstance(node, ast.Raise)
            used = "" if is_plain else spelling.used_by(node)
            text = f"When it raised, {used}" if used else ""
            event = self._add(Kind.RAISE, node.lineno, text, node)
            event.is_a_choice = isinstance(node, ast.Raise | ast.Assert)

    def _add(self, kind: Kind, line: int, text: str, site: object) -> Event:
        call = next(reversed(self._calls.values()), "")
        self.events.append(Event(kind, line, text, site, self._latest_read, call))
        return self.events[-1]

    def _was_just_told(self, test: ast.AST) -> bool:
        """A call of a helper is told by its return."""
        match test, self.events[-1:]:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)), [latest]:
                return latest.text.startswith(f"{name}(") and latest.kind is Kind.RETURN
        return False

    def _stores(self, code: ast.AST, values: Values) -> bool:
        """Whether it keeps something. `v = board[r][c]` only names a value."""
        match code:
            case ast.Call(ast.Attribute(receiver)):
                return isinstance(values.get(receiver), CONTAINERS)
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
                ast.Name(name), _, ast.expr() as value
            ):
                return name in self.file.flags or isinstance(
                    values.get(value), CONTAINERS
                )
            case ast.Assign([ast.Tuple(targets)]):
                return not all(isinstance(target, ast.Name) for target in targets)
        return isinstance(code, ast.Assign | ast.AugAssign | ast.Delete)

    def _is_a_choice(self, statement: Any, value: object) -> bool:
        """Not so a True that ends a function: no one test decided that."""
        if statement not in self.file.last_statements:
            return True
        return value is not True and not isinstance(statement.value, ast.Constant)


@dataclass
class _Spied:
    """Stands in for the attempt's object, so that the recorder sees its arguments."""

    _recorder: EventRecorder
    _instance: object

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return partial(self._recorder.guard, getattr(self._instance, name))


def _copy_of(board: list[Any]) -> list[Any]:
    return [list.copy(row) if isinstance(row, list) else row for row in board]


def _is_a_helper(node: ast.AST) -> TypeGuard[ast.FunctionDef]:
    return isinstance(node, ast.FunctionDef) and not node.name.startswith("__")


def _node_at(spot: traceback.FrameSummary, nodes: list[ast.AST]) -> Any:
    """The smallest piece of code that holds all of what raised, or was unpacked."""
    start, end = (spot.lineno, spot.colno or 0), (spot.end_lineno, spot.end_colno or 0)
    around = [
        node
        for node in nodes
        if isinstance(node, ast.expr | ast.stmt)
        and not (isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Store))
        and (node.lineno, node.col_offset) <= start
        and end <= (node.end_lineno, node.end_col_offset)
    ]
    return around[-1] if around else None
