"""Running a rewritten file, and making an event of each thing that it does."""

import ast
import inspect
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from types import FrameType
from typing import Any, NamedTuple, TypeVar

from sudoku_kata.board import Cell
from sudoku_kata.recording.events import THE_BOARD, Act, Event, Lap, Run, Slot
from sudoku_kata.recording.given_board import GivenBoard
from sudoku_kata.recording.laps import Laps
from sudoku_kata.recording.leftovers import Leftovers
from sudoku_kata.recording.outline import outline_of
from sudoku_kata.recording.rewriting import THE_START, load_rewritten
from sudoku_kata.recording.scope import Scope
from sudoku_kata.recording.syntax import (
    Node,
    operands_of,
    parameters_of,
    stored_into_by,
    variables_set_by,
    variables_used_by,
)
from sudoku_kata.recording.tracer import SeenEnough, is_recursive
from sudoku_kata.recording.values import CONTAINERS, SCALARS, frozen
from sudoku_kata.running.faults import Fault, own_traceback
from sudoku_kata.running.worker import Worker

Outcome = TypeVar("Outcome")

_GENERATORS = inspect.CO_GENERATOR | inspect.CO_ASYNC_GENERATOR
_YIELDS = (ast.Yield, ast.YieldFrom)
_LOOPS = (ast.For, ast.comprehension, ast.While)


class Window(NamedTuple):
    """The part of a run that is recorded, in seconds from its start."""

    start: float
    end: float
    most_events: int = 60_000


class Recorder:
    """Loads the file afresh, for one run."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._outline = outline_of(worker.source)
        self._events: list[Event] = []
        self._reached: set[Node] = set()
        self._laps = Laps()
        self._leftovers = Leftovers()
        self._scopes: dict[FrameType, Scope] = {}
        self._times: Counter[tuple[int, Node]] = Counter()  # of a step, in its turn
        self._containers: dict[int, object] = {}  # kept, so that no id() is used twice
        self._board = GivenBoard([])
        self._in_hand: dict[Event | None, Cell | None] = {}  # by turn or call
        self._is_on = False
        self._is_whole = True
        self._own_error: Exception | None = None
        load_rewritten(worker, self._hear)

    def record(
        self, check: Callable[..., Outcome], trial: object, window: Window
    ) -> tuple[Run, Outcome | Fault]:
        """The run of check(the file's class, trial), and what came of it."""
        self._start = self._worker.status.seconds + window.start
        self._end = self._worker.status.seconds + window.end
        self._most_events = window.most_events

        def new_spy() -> _Spy:
            return _Spy(self, self.follow(self._worker.new))

        outcome = self._worker.call(lambda _: check(new_spy, trial))
        if self._own_error:
            raise self._own_error
        run = Run(
            self._outline,
            self._events,
            self._laps.all,
            self._is_whole,
            self._reached,
            self._board.cells(),
            self._board.is_as_given(),
        )
        return run, outcome

    def follow(self, function: Callable[..., object], *arguments: object) -> object:
        """Call the attempt, and watch the board if it is given one."""
        if arguments and isinstance(arguments[0], list):
            self._board = GivenBoard(arguments[0])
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
        now = self._worker.status.seconds
        if now < self._start:
            self._board.reads.clear()
            return value
        if now > self._end or len(self._events) >= self._most_events:
            self._is_whole = False
            raise SeenEnough

        node, frame = self._outline.nodes[number], sys._getframe(1)
        self._guarded(self._on_node, node, value, frame)
        loop = self._outline.loops.get(node)
        if loop and self._is_on and isinstance(value, Iterable):
            return self._laps.begin(self._new_lap(loop, frame), value)
        return value

    def _guarded(self, listener: Callable[..., None], *arguments: object) -> None:
        """Keeps our own error from the attempt, which might catch it or be blamed."""
        try:
            listener(*arguments)
        except (RecursionError, MemoryError):
            raise
        except Exception as error:
            self._own_error = error
            self._is_on = False

    def _on_node(self, node: Node, value: object, frame: FrameType) -> None:
        if not self._scopes:  # Any writes so far were before the recording began.
            self._board.take_writes()
        self._reached.add(node)
        scope = self._scope_of(frame)
        is_a_function = node in self._outline.functions
        if is_a_function and value is THE_START:
            self._on_call(node, frame, scope)
        elif is_a_function or isinstance(node, ast.Return):
            self._on_return(node, value, frame, scope)
        elif isinstance(node, _YIELDS):
            self._add(Act.EFFECT, node, scope)
        elif isinstance(node, ast.expr):
            self._on_value(node, value, scope)
            if isinstance(loop := self._outline.parents[node], ast.While):
                self._laps.at_its_place(self._new_lap(loop, frame))  # It may take none.
        elif isinstance(node, _LOOPS):
            self._on_turn(node, frame, scope)
        elif isinstance(node, ast.ExceptHandler):
            self._on_error(Act.CATCH, sys.exception(), node)
        else:
            self._on_statement(node, scope)

    def _scope_of(self, frame: FrameType) -> Scope:
        """A frame starts out in that of its caller."""
        if frame not in self._scopes:
            caller = self._caller_of(frame)
            scope = self._scopes[caller] if caller else Scope(self._outline)
            self._scopes[frame] = scope
        return self._scopes[frame]

    def _caller_of(self, frame: FrameType) -> FrameType | None:
        """The nearest caller that has a scope."""
        caller = frame.f_back
        while caller and caller not in self._scopes:
            caller = caller.f_back
        return caller

    def _on_value(self, node: Node, value: object, scope: Scope) -> None:
        scope.live[node] = value
        is_a_test = node in self._outline.tests or self._is_no_loop(node, value, scope)
        if is_a_test or self._is_worth_a_copy(node, value):
            scope.copies[node] = self._copy(value)
        else:
            scope.copies.pop(node, None)

        is_a_container = isinstance(value, CONTAINERS) and not self._board.owns(value)
        if is_a_container and node in self._outline.stored_into:
            self._leftovers.before_a_store(value, scope.call)
        if is_a_test:
            self._add(Act.TEST, node, scope, held=self._truth_of(value))
        elif self._is_an_inner_call(node) and self._board.has_changed():
            self._add(Act.STORE, node, scope)  # as in `digit = row.pop()`

    def _truth_of(self, value: object) -> bool | None:
        """A value's copy cannot tell this. Asking may run the attempt's own code."""
        self._is_on = False
        try:
            return bool(value)
        except Exception:  # as a NumPy array does
            return None
        finally:
            self._is_on = True

    def _is_no_loop(self, node: Node, value: object, scope: Scope) -> bool:
        """A `for` over nothing takes no turn, so this is its only event."""
        loop = self._outline.loops.get(node)
        if not isinstance(loop, ast.For):
            return False
        if type(value) is range:  # The last of range(i + 1, 9) is rightly empty.
            return not value and loop not in scope.turns
        return type(value) in (list, set) and not value

    def _is_worth_a_copy(self, node: Node, value: object) -> bool:
        """In `rows[r]` the item is worth a copy, and all the rows are not."""
        if type(value) in SCALARS or value is self._board.rows:
            return True
        is_a_function = callable(value) and not isinstance(value, type)
        return node not in self._outline.bases and not is_a_function

    def _is_an_inner_call(self, node: Node) -> bool:
        """The node is a call that is only a part of its statement."""
        whole = self._outline.parents[node]
        return isinstance(node, ast.Call) and not isinstance(whole, ast.Expr)

    def _new_lap(self, loop: Node, frame: FrameType) -> Lap:
        within = self._scopes[frame].turn_or_call_around(loop)
        numbers = {name: v for name, v in frame.f_locals.items() if type(v) is int}
        return Lap(loop, within, len(self._events), numbers)

    def _on_turn(self, loop: Node, frame: FrameType, scope: Scope) -> None:
        within = scope.turn_or_call_around(loop)
        lap = self._laps.of_a_turn(otherwise=Lap(loop, within, len(self._events)))
        if isinstance(loop, ast.While):
            names = variables_used_by(loop)
            names = [name for name in names if not callable(frame.f_locals.get(name))]
        else:
            names = variables_set_by(loop)
        variables = self._variables(names, frame)
        turn = self._add(Act.TURN, loop, scope, variables=variables, lap=lap)
        lap.turns.append(turn)
        scope.turns[loop] = turn

    def _on_call(self, function: Node, frame: FrameType, outer: Scope) -> None:
        caller = self._caller_of(frame)
        site = self._outline.node_at(caller.f_code, caller.f_lasti) if caller else None
        variables = self._variables(parameters_of(function), frame)
        call = self._add(
            Act.CALL,
            function,
            outer,
            variables=variables,
            site=site,
            is_recursive=is_recursive(frame),
        )
        self._scopes[frame] = Scope(self._outline, call)

    def _on_return(
        self, node: Node, value: object, frame: FrameType, scope: Scope
    ) -> None:
        scope.copies[node] = self._copy(value)
        is_a_generator = frame.f_code.co_flags & _GENERATORS
        if scope.call and not is_a_generator:
            self._add(Act.RETURN, node, scope, leftovers=self._leftovers.of(scope.call))

    def _on_statement(self, node: Node, scope: Scope) -> None:
        match node:
            case ast.Break() | ast.Continue():
                act = Act.JUMP
            case ast.Expr(value) if container := stored_into_by(value):
                act = Act.STORE
                scope.copies.pop(container, None)  # It has changed since that copy.
            case ast.Expr() if self._board.has_changed():
                act = Act.STORE
            case ast.Expr(value):
                act = Act.EFFECT if scope.live.get(value) is None else Act.DROP
            case ast.Assign() | ast.AnnAssign() if variables_set_by(node):
                act = Act.BIND
            case _:
                act = Act.STORE
        self._add(act, node, scope)

    def _on_error(
        self, act: Act, error: BaseException | None, handler: Node | None = None
    ) -> None:
        """The event is at the innermost of the file's code that the error came by."""
        assert error is not None
        for spot in reversed(own_traceback(error, self._worker.source)):
            node = self._outline.node_at(spot.tb_frame.f_code, spot.tb_lasti)
            scope = self._scopes.get(spot.tb_frame)
            if node and scope:
                self._reached.add(node)
                scope.live.pop(node, None)  # These are from an earlier turn.
                scope.copies.pop(node, None)
                for part in operands_of(node):
                    if part in scope.live and not callable(scope.live[part]):
                        scope.copies[part] = self._copy(scope.live[part])
                self._add(act, node, scope, site=handler, error=type(error).__name__)
                return

    def _add(self, act: Act, node: Node, scope: Scope, **facts: Any) -> Event:
        where = facts["site"] if act is Act.CALL else node
        within = scope.turn_or_call_around(where)
        values = scope.values_in(node)
        reads = self._board.take_reads()
        changed_the_board = self._board.has_changed()
        wrote = self._board.take_writes() if changed_the_board else {}

        in_hand = self._in_hand.get(within)
        if touched := wrote or reads:
            used = [*values.values(), *facts.get("variables", {}).values()]
            in_hand = _lone_cell(touched, used)

        event = Event(
            act,
            node,
            number=len(self._events),
            moment=self._moment(act, where or node, within),
            within=within,
            call=scope.call,
            values=values,
            slots=self._slots(node, scope),
            reads=reads,
            wrote=wrote,
            changed_the_board=changed_the_board,
            in_hand=in_hand,
            **facts,
        )
        self._in_hand[event if act in (Act.TURN, Act.CALL) else within] = in_hand
        self._events.append(event)
        return event

    def _moment(self, act: Act, node: Node, within: Event | None) -> int:
        """The nth time that this node runs, in that moment's turn or call."""
        step = within.moment if within else 0, node
        self._times[step] += 1
        return hash((step, act, self._times[step]))

    def _slots(self, node: Node, scope: Scope) -> dict[Node, Slot]:
        slots = {}
        for part in scope.containers_in(node):
            container = scope.live[part]
            picks_a_cell = self._board.owns(container) and part in self._outline.bases
            if not picks_a_cell:
                self._containers[id(container)] = container
                slots[part] = Slot(id(container), scope.key_into(part))
        return slots

    def _variables(self, names: Iterable[str], frame: FrameType) -> dict[str, object]:
        variables = frame.f_locals
        known = (name for name in names if name in variables and name != "self")
        return {name: self._copy(variables[name]) for name in known}

    def _copy(self, value: object) -> object:
        return THE_BOARD if value is self._board.rows else frozen(value)


def _lone_cell(touched: Iterable[Cell], values: Iterable[object]) -> Cell | None:
    """The cell, if just one was touched and some value can be its digit."""
    cells = set(touched)
    has_a_string = any(type(value) is str for value in values)
    return cells.pop() if len(cells) == 1 and has_a_string else None


@dataclass
class _Spy:
    """Stands in for the attempt's object, so that the recorder sees its arguments."""

    _recorder: Recorder
    _instance: object

    def __getattr__(self, name: str) -> Callable[..., object]:
        return partial(self._recorder.follow, getattr(self._instance, name))
