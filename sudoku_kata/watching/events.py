"""One thing that an attempt did, as facts. Nothing here is in words."""

import ast
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from sudoku_kata.board import Cell
from sudoku_kata.watching.syntax import Node, Outline, line_of, variables_in
from sudoku_kata.watching.values import Described, is_empty, is_scalar

THE_BOARD = Described("the board")  # It is passed about too often to be copied.
ANY_KEY = Described("any key")  # that of a container which is used whole


class Act(Enum):
    CALL = auto()
    TURN = auto()  # of a loop or a comprehension
    TEST = auto()
    BIND = auto()  # It gives a variable its value.
    STORE = auto()  # It changes a container, or a count.
    DROP = auto()  # It works out a value that nothing takes.
    EFFECT = auto()  # any other statement, such as a print
    JUMP = auto()
    RETURN = auto()
    CATCH = auto()
    RAISE = auto()
    MISS = auto()  # never recorded: it stands for code that did not do its job


@dataclass(frozen=True, eq=False, slots=True)
class Event:
    act: Act
    node: Node
    number: int  # in its run
    moment: int = 0  # In another run, the same step of the same turn has the same one.
    within: Any = None  # the TURN or the CALL that it is directly in
    call: Any = None  # the CALL that it is in
    values: Mapping[Node, Any] = field(default_factory=dict)  # as each part was then
    keys: Mapping[Node, tuple[int, Any]] = field(default_factory=dict)  # with an id()
    variables: Mapping[str, Any] = field(default_factory=dict)  # of a CALL or a TURN
    site: Node = None  # what made a CALL, or the `except` of a CATCH
    error: str = ""  # the name of what was raised
    reads: Sequence[Cell] = ()  # since the event before
    wrote: Mapping[Cell, Any] = field(default_factory=dict)
    in_hand: Cell | None = None  # the one cell that its turn last read or wrote

    @property
    def line(self) -> int:
        return line_of(self.site if self.act is Act.CALL and self.site else self.node)

    @property
    def result(self) -> Any:
        is_a_statement = isinstance(self.node, ast.stmt) and self.act is not Act.RETURN
        node = getattr(self.node, "value", None) if is_a_statement else self.node
        return node.value if isinstance(node, ast.Constant) else self.values.get(node)

    @property
    def given(self) -> Collection[str]:
        """The variables that it gives a value to."""
        if self.act is Act.BIND:
            return variables_in(self.node, ast.Store)
        return () if isinstance(self.node, ast.While) else self.variables

    @property
    def is_fresh(self) -> bool:
        """It gives a variable an empty container."""
        is_a_container = self.act is Act.BIND and not is_scalar(self.result)
        filters = any(getattr(part, "ifs", None) for part in ast.walk(self.node))
        return is_a_container and is_empty(self.result) and not (self.reads or filters)

    def around(self) -> Iterator["Event"]:
        """The turns and the calls that it is in, outwards."""
        event = self.within
        while event:
            yield event
            event = event.within

    def turns(self) -> list["Event"]:
        """Those that it is in within its own call, outwards."""
        around = self.around()
        return list(iter(lambda: next(around, self.call), self.call))

    def path_of(self, part: Node) -> tuple[Any, ...]:
        """Of `rows[r]`, that is ("rows", 4)."""
        if isinstance(part, ast.Subscript) and part.slice in self.values:
            return *self.path_of(part.value), self.values[part.slice]
        return (ast.unparse(part),)


@dataclass(frozen=True)
class Run:
    outline: Outline
    events: list[Event]
    outcome: Any  # what the task's check made of it, or a Fault
    is_whole: bool  # False if it is only a part from the middle, or the start

    def before(self, event: Event) -> list[Event]:
        """The latest first."""
        return self.events[: event.number][::-1]

    def is_of_a_call(self, event: Event) -> bool:
        """It tests what one of the attempt's own functions has just returned."""
        before = self.events[event.number - 1]
        return before.act is Act.RETURN and before.call.site is event.node

    def inside(self, turn_or_call: Event | None) -> list[Event]:
        """Those that are directly in it."""
        return [event for event in self.events if event.within is turn_or_call]

    def turns_like(self, turn: Event) -> list[Event]:
        """All that its loop took, the time that it took this one."""
        return [event for event in self.inside(turn.within) if event.node is turn.node]


def of_act(events: Iterable[Event], *acts: Act) -> list[Event]:
    return [event for event in events if event.act in acts]
