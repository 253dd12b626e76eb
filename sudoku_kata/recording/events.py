"""One thing that an attempt did, as facts. Nothing here is in words."""

import ast
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import islice, takewhile
from typing import NamedTuple

from sudoku_kata.board import Cell
from sudoku_kata.recording.outline import Outline
from sudoku_kata.recording.syntax import Def, Node, line_of, value_in, variables_set_by
from sudoku_kata.recording.values import Described, is_copied_whole, is_empty, is_scalar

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
    CODE = auto()  # never recorded: a story makes one to speak of some code as a whole


class Slot(NamedTuple):
    """Where a test looked or a store went: `d in rows[r]` has the key d in rows[r]."""

    container: int  # its id()
    key: object

    def overlaps(self, other: "Slot") -> bool:
        keys_may_match = self.key == other.key or ANY_KEY in (self.key, other.key)
        return self.container == other.container and keys_may_match


class KeyedName(NamedTuple):
    """Code with the values of its keys: `rows[r]` may be "rows" and (4,)."""

    name: str
    keys: tuple[object, ...] = ()


class Leftover(NamedTuple):
    """A container as a call found it, and as the call left it."""

    container: int  # its id()
    before: object
    after: object


@dataclass(frozen=True, eq=False)
class Lap:
    """One time that a loop ran, from its first turn to its last. It may take none."""

    loop: Node
    within: "Event | None"
    number: int  # that the run's next event had when it began
    numbers: Mapping[str, int] = field(default_factory=dict)  # its call's, as it began
    turns: list["Event"] = field(default_factory=list)

    def names(self) -> list[str]:
        """Its variables that have simple values. Of a `while`'s, those that move."""
        if not self.turns:
            return []
        simple, moving = [], []
        for name, first_value in self.turns[0].variables.items():
            values = [turn.variables.get(name) for turn in self.turns]
            if not all(map(is_scalar, values)):
                continue
            simple.append(name)
            if any(value != first_value for value in values):
                moving.append(name)
        return moving if moving and isinstance(self.loop, ast.While) else simple

    def way(self) -> tuple[tuple[object, ...], ...]:
        """The values that those variables had, turn by turn."""
        names = self.names()
        return tuple(tuple(map(turn.variables.get, names)) for turn in self.turns)


@dataclass(frozen=True, eq=False, slots=True)
class Event:
    act: Act
    node: Node
    number: int  # in its run
    moment: int = 0  # In another run, the same step of the same turn has the same one.
    within: "Event | None" = None  # the TURN or the CALL that it is directly in
    call: "Event | None" = None  # the CALL that it is in
    values: Mapping[Node, object] = field(default_factory=dict)  # as each part was then
    slots: Mapping[Node, Slot] = field(default_factory=dict)  # by container
    variables: Mapping[str, object] = field(default_factory=dict)  # of a CALL or a TURN
    site: Node | None = None  # what made a CALL, or the `except` of a CATCH
    error: str = ""  # the name of what was raised
    reads: Sequence[Cell] = ()  # since the event before
    wrote: Mapping[Cell, object] = field(default_factory=dict)
    changed_the_board: bool = False  # by those writes, or by taking cells away
    in_hand: Cell | None = None  # the one cell that its turn last read or wrote
    is_recursive: bool = False  # It is a CALL of a function that is running already.
    lap: Lap | None = None  # of a TURN
    held: bool | None = None  # whether a TEST's value was true, if it was either
    leftovers: Sequence[Leftover] = ()  # of a RETURN

    @property
    def line(self) -> int:
        """A call is on the line that makes it."""
        if self.act is Act.CALL and self.site:
            return line_of(self.site)
        return line_of(self.node)

    @property
    def result(self) -> object:
        """What it came to: for `x = y`, that is the value of y."""
        node: Node | None = self.node
        if isinstance(self.node, ast.stmt) and self.act is not Act.RETURN:
            node = value_in(self.node)
        if isinstance(node, ast.Constant):
            return node.value
        return self.values.get(node) if node else None

    @property
    def function(self) -> Node | None:
        """The one that it is in."""
        return self.call.node if self.call else None

    @property
    def given(self) -> Collection[str]:
        """The variables that it gives a value to."""
        if self.act is Act.BIND:
            return variables_set_by(self.node)
        if isinstance(self.node, ast.While):  # Its variables are only asked about.
            return ()
        return self.variables

    @property
    def is_fresh(self) -> bool:
        """It starts an empty container, as `seen = set()` does."""
        if self.act is not Act.BIND or is_scalar(self.result):
            return False
        loops = (n for n in ast.walk(self.node) if isinstance(n, ast.comprehension))
        found_nothing = self.reads or any(loop.ifs for loop in loops)
        return is_empty(self.result) and not found_nothing

    def around(self) -> Iterator["Event"]:
        """The turns and the calls that it is in, outwards."""
        event = self.within
        while event:
            yield event
            event = event.within

    def is_inside(self, turn_or_call: "Event | None") -> bool:
        return any(outer is turn_or_call for outer in self.around())

    def turns(self) -> list["Event"]:
        """The turns that it is in within its own call, outwards."""
        return list(takewhile(lambda outer: outer is not self.call, self.around()))

    def fellow_turns(self) -> list["Event"]:
        """All the turns of this turn's lap."""
        return self.lap.turns if self.lap else [self]

    def has_known_variables(self) -> bool:
        """Each of its variables was copied whole, or is the board."""
        values = [value for value in self.variables.values() if value is not THE_BOARD]
        return all(map(is_copied_whole, values))

    def keyed_slots(self) -> list[Slot]:
        """The slots that name a unit or a digit: not that of `if blanks`."""
        return [
            slot
            for part, slot in self.slots.items()
            if slot.key is not ANY_KEY or isinstance(part, ast.Subscript)
        ]

    def keyed_name_of(self, part: Node) -> KeyedName:
        if isinstance(part, ast.Subscript) and part.slice in self.values:
            name, keys = self.keyed_name_of(part.value)
            return KeyedName(name, (*keys, self.values[part.slice]))
        return KeyedName(ast.unparse(part))


@dataclass(frozen=True)
class Run:
    outline: Outline
    events: list[Event]
    laps: list[Lap]
    is_whole: bool  # False if it is only a part from the middle, or the start
    reached: set[Node]  # all the code that ran
    board: Sequence[Sequence[object]]  # as it was left
    is_board_as_given: bool

    @property
    def last(self) -> Event:
        """The last event, which in a whole run is the answer or the error."""
        return self.events[-1]

    def before(self, event: Event) -> list[Event]:
        """The events before this one, the latest first."""
        return self.events[: event.number][::-1]

    def just_before(self, event: Event) -> Event:
        return self.events[event.number - 1]

    def is_of_a_call(self, event: Event) -> bool:
        """The event tests what one of the attempt's own functions has just returned."""
        before = self.just_before(event)
        if before.act is not Act.RETURN or not before.call:
            return False
        return before.call.site is event.node

    def is_used(self, ending: Event) -> bool:
        """Something takes the value of this return: the calling code, or the judge."""
        assert ending.call
        if not ending.call.site:
            return self.outline.source.interface.gives_an_answer
        return not isinstance(self.outline.parents[ending.call.site], ast.Expr)

    def is_an_idle_ending(self, event: Event) -> bool:
        """A function ended with no `return`, and needed none."""
        has_no_return = event.act is Act.RETURN and isinstance(event.node, Def)
        return has_no_return and not self.is_used(event)

    def inside(self, turn_or_call: Event | None) -> list[Event]:
        """The events that are directly in that turn or call."""
        return [event for event in self.events if event.within is turn_or_call]

    def all_inside(self, turn_or_call: Event) -> list[Event]:
        """The events that are in it at any depth, up to the first that is not."""
        later = islice(self.events, turn_or_call.number + 1, None)
        return list(takewhile(lambda event: event.is_inside(turn_or_call), later))


def of_act(events: Iterable[Event], *acts: Act) -> list[Event]:
    return [event for event in events if event.act in acts]


def first_of(events: Iterable[Event], *acts: Act) -> Event | None:
    return next((event for event in events if event.act in acts), None)
