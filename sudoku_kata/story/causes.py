"""Looking back from an event to those that led to it."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import replace

from sudoku_kata.story.picks import Pick, Point, Rank, noted, picked
from sudoku_kata.watching.events import ANY_KEY, THE_BOARD, Act, Event, Run, of_act
from sudoku_kata.watching.syntax import Node, variables_in
from sudoku_kata.watching.values import is_scalar

_MOST_CAUSES = 20


def of_the_ending(run: Run) -> list[Pick]:
    """How it came to its answer, or to its error."""
    last = run.events[-1]
    calls = of_act(last.around(), Act.CALL)[::-1]
    picks = [Pick(last, Rank.DECISIVE if last.error else Rank.TELLING)]
    picks += of_event(run, last) + picked(calls[1:][-1:], Rank.TELLING)
    conditions = {getattr(n, "test", None) for n in run.outline.around(last.node)}
    gates = (e for e in run.events if e.node in conditions and e.call is last.call)
    picks += picked({gate.node: gate for gate in gates}.values(), Rank.USEFUL)
    if isinstance(last.node, ast.Name):  # It has no value.
        others = set(run.outline.nodes).difference(run.outline.around(last.node))
        assignments = (node for node in others if isinstance(node, ast.Assign))
        setters = (n for n in assignments if last.node.id in variables_in(n, ast.Store))
        picks += never_ran(run, setters)
    return picks


def of_event(run: Run, event: Event, rank: Rank = Rank.DECISIVE) -> list[Pick]:
    """Its causes, theirs, and so on. None ranks above this rank."""
    picks = [Pick(event, rank)]
    for effect in picks:  # The list grows as it is read.
        best = max(rank, Rank.USEFUL) if effect.event.act is Act.STORE else rank
        if len(picks) < _MOST_CAUSES and effect.rank <= max(rank, Rank.USEFUL):
            known = {pick.event for pick in picks}
            new = (p for p in _causes(run, effect.event) if p.event not in known)
            picks += [replace(pick, rank=max(pick.rank, best)) for pick in new]
    return picks[1:]


def _causes(run: Run, event: Event) -> Iterator[Pick]:
    before = run.before(event)
    for returned in of_act(before[:1], Act.RETURN):
        if returned.call.call is event.call:
            is_passed_up = returned.node is event.node
            yield Pick(returned, Rank.USEFUL if is_passed_up else Rank.TELLING)
    is_alone = getattr(run.outline.parents.get(event.node), "body", []) == [event.node]
    is_chosen = event.act is Act.BIND and (is_alone or isinstance(event.result, bool))
    if is_chosen or event.act in (Act.RETURN, Act.JUMP, Act.RAISE):
        yield from what_chose(run, event)
    if event.act is Act.TEST:
        yield from _stores_behind(event, of_act(before, Act.STORE))
    if not isinstance(event.node, ast.FunctionDef):
        yield from _bindings(run, event, event.node)


def what_chose(run: Run, event: Event) -> Iterator[Pick]:
    """The latest test, if it is in the same turn or its statement holds the event."""
    own = (earlier for earlier in run.before(event) if earlier.call is event.call)
    for test in of_act(own, Act.TEST, Act.CATCH)[:1]:
        encloses = run.outline.statement_of(test.node) in run.outline.around(event.node)
        if encloses or test.within is event.within:
            yield Pick(test)
            for other in beside(run, test):
                agrees = bool(other.result) == bool(test.result)
                yield Pick(other, Rank.TELLING if agrees else Rank.BACKGROUND)


def beside(run: Run, test: Event) -> list[Event]:
    """The other tests that were made for the same condition."""
    statement_of = run.outline.statement_of
    tests = (e for e in run.inside(test.within) if e.act is Act.TEST and e is not test)
    return [e for e in tests if statement_of(e.node) is statement_of(test.node)]


def _stores_behind(test: Event, stores: list[Event]) -> Iterator[Pick]:
    """The latest store of what it looked for, into each container that it looked in."""
    if type(test.result) is int:  # It may have found a bit in a mask.
        numbers = (store for store in stores if type(store.result) is int)
        stores = [store for store in numbers if store.result & test.result] or stores
    for part, (container, key) in test.keys.items():
        alike = (
            (store, store.path_of(other_part))
            for store in stores
            for other_part, (other, other_key) in store.keys.items()
            if other == container and (key == other_key or ANY_KEY in (key, other_key))
        )
        for store, path in alike:
            own_path = test.path_of(part)
            is_an_alias = path != own_path and min(len(path), len(own_path)) > 1
            point = Point.SAME_OBJECT if is_an_alias else Point.NONE
            yield noted(store, point, place=path, other=own_path)
            break


def _bindings(run: Run, event: Event, code: Node, hops: int = 3) -> Iterator[Pick]:
    """Where each variable got its value. A loop or a call only passes one on."""
    calls = set(event.around())
    visible = [e for e in run.before(event) if e in calls or e.call in calls]
    for name in variables_in(code):
        givers = run.before(event) if name.startswith("self.") else visible
        giver = next((earlier for earlier in givers if name in earlier.given), None)
        if giver and giver.act is Act.BIND:
            yield Pick(giver, _rank_of_binding(giver))
            since = givers[: givers.index(giver)] if event.act is Act.TEST else []
            yield from picked([e for e in since if _extends(e, name)][:1], Rank.TELLING)
        elif giver and hops and (giver.site or giver.act is Act.TURN):
            # `for seen in rows[r], boxes[b]`: no other step shows which one it is.
            is_written_out = hasattr(getattr(giver.node, "iter", None), "elts")
            if is_written_out and not is_scalar(giver.variables[name]):
                yield Pick(giver, Rank.TELLING)
            yield from _bindings(run, giver, giver.site or giver.node, hops - 1)
            stores = of_act(run.before(giver), Act.STORE)
            yield from picked(
                [e for e in stores if _adds(e, giver.variables[name])][:1]
            )


def _extends(event: Event, name: str) -> bool:
    """As `used |= box` does."""
    is_an_update = isinstance(event.node, ast.AugAssign) and not is_scalar(event.result)
    return is_an_update and name in variables_in(event.node, ast.Store)


def _adds(store: Event, unit: object) -> bool:
    """As `units.append(unit)` and `units += [unit, ...]` do."""
    lists = [value for value in store.values.values() if isinstance(value, list)]
    return not is_scalar(unit) and any(unit == v or unit in v for v in lists)


def _rank_of_binding(binding: Event) -> Rank:
    """A worked-out number, or a piece of the board, is where most slips are."""
    if binding.is_fresh or (binding.reads and type(binding.result) is str):
        return Rank.BACKGROUND
    takes_from_the_board = binding.reads or THE_BOARD in binding.values.values()
    is_telling = is_scalar(binding.result) or takes_from_the_board
    return Rank.TELLING if is_telling else Rank.USEFUL


def never_ran(run: Run, nodes: Iterable[Node]) -> list[Pick]:
    """Those of these statements and functions that made no event."""
    ran, end = {event.node for event in run.events}, len(run.events)
    point = Point.NEVER_RAN if run.is_whole else Point.NOT_REACHED
    return [noted(Event(Act.MISS, n, end), point) for n in nodes if n not in ran]


def early_exit(run: Run, event: Event) -> list[Pick]:
    """A jump or a return, with the test that chose it and where its loop had got to."""
    turn = event.turns()[0]
    leaving = noted(event, Point.LEFT_A_LOOP, line=turn.line)
    return [leaving, *what_chose(run, event), Pick(turn)]
