"""What the recorder knows about one call while it runs."""

import ast
from dataclasses import dataclass, field

from sudoku_kata.recording.events import ANY_KEY, Event
from sudoku_kata.recording.outline import Outline
from sudoku_kata.recording.syntax import Node, parts_of
from sudoku_kata.recording.values import CONTAINERS


@dataclass
class Scope:
    """One call, with any comprehensions and lambdas that it runs."""

    outline: Outline
    call: Event | None = None
    turns: dict[Node, Event] = field(default_factory=dict)  # each loop's latest
    live: dict[Node, object] = field(default_factory=dict)  # each expression's value
    copies: dict[Node, object] = field(default_factory=dict)  # and how it looked then

    def turn_or_call_around(self, node: Node | None) -> Event | None:
        loop = self.outline.loop_around(node)
        return self.turns.get(loop, self.call) if loop else self.call

    def values_in(self, node: Node) -> dict[Node, object]:
        parts = (part for part in parts_of(node) if part in self.copies)
        return {part: self.copies[part] for part in parts}

    def containers_in(self, node: Node) -> list[Node]:
        """The containers that it uses: `d in rows[r]` uses rows[r], and not rows."""

        def is_a_container(part: Node) -> bool:
            return isinstance(self.live.get(part), CONTAINERS)

        def leads_to_another(part: Node) -> bool:
            whole = self.outline.parents[part]
            return isinstance(whole, ast.Subscript) and is_a_container(whole)

        containers = filter(is_a_container, parts_of(node))
        return [part for part in containers if not leads_to_another(part)]

    def key_into(self, container: Node) -> object:
        """The key that is used: the value of k in `seen[k]` or `seen.add(k)`."""
        whole = self.outline.parents[container]
        match whole:
            case ast.Subscript(_, key) | ast.Compare(key, [ast.In() | ast.NotIn()]):
                return self.copies.get(key, ANY_KEY)
        match self.outline.parents.get(whole):
            case ast.Call(method, [key, *_]) if method is whole:
                return self.copies.get(key, ANY_KEY)
        return ANY_KEY
