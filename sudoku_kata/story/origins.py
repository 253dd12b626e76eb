"""Where the values that an event used came from: a store, or an assignment."""

import ast
from collections.abc import Iterator

from sudoku_kata.recording.events import THE_BOARD, Act, Event, Run, of_act
from sudoku_kata.recording.syntax import (
    ForLoop,
    Node,
    value_in,
    variables_set_by,
    variables_used_by,
)
from sudoku_kata.recording.values import is_scalar
from sudoku_kata.story import claims
from sudoku_kata.story.picks import Pick, Rank, claiming, picked

_MOST_HOPS = 3  # through the loops and the calls that pass a value on
_MOST_EXTENSIONS = 2  # A set of candidates starts with one unit, and has two more.


def stores_behind(run: Run, test: Event) -> Iterator[Pick]:
    """The latest store of what it looked for, into each container that it looked in."""
    stores = of_act(run.before(test), Act.STORE)
    stores = [store for store in stores if _share_a_bit(store, test)] or stores
    for container in test.slots:
        if pick := _latest_store_into(container, test, stores):
            yield pick


def _share_a_bit(store: Event, test: Event) -> bool:
    """The test finds the store's bit, as `mask & bit` does after `mask |= bit`."""
    stored, found = store.result, test.result
    return type(stored) is int and type(found) is int and bool(stored & found)


def _latest_store_into(
    container: Node, test: Event, stores: list[Event]
) -> Pick | None:
    looked_in = test.keyed_name_of(container)
    for store in stores:
        for target, slot in store.slots.items():
            if not slot.overlaps(test.slots[container]):
                continue
            stored_in = store.keyed_name_of(target)
            if stored_in != looked_in and stored_in.keys and looked_in.keys:
                return claiming(store, claims.SameObject(stored_in, looked_in))
            return Pick(store)
    return None


def origins_of_variables(
    run: Run, event: Event, hops: int = _MOST_HOPS
) -> Iterator[Pick]:
    """Where each variable got its value. A loop or a call only passes one on."""
    code = event.site if event.act is Act.CALL and event.site else event.node
    for name in variables_used_by(code):
        earlier = _events_that_can_set(name, run, event)
        giver = next((other for other in earlier if name in other.given), None)
        if not giver or isinstance(value_in(giver.node), ast.Lambda):
            continue
        if giver.act is Act.BIND:
            since = earlier[: earlier.index(giver)]
            yield from _made_and_updated(giver, name, since, event)
        elif hops and (giver.act is Act.TURN or giver.site):
            yield from _passed_on(run, giver, giver.variables[name], hops)


def _made_and_updated(
    binding: Event, name: str, since: list[Event], user: Event
) -> Iterator[Pick]:
    updates = [event for event in since if _updates(event, name)]
    extensions = list(filter(_extends, updates))
    is_a_count = updates and not extensions  # It has moved on from its first value.
    if is_a_count:
        yield Pick(binding, Rank.BACKGROUND)
    else:
        yield Pick(binding, _rank_of_binding(binding, user))
    if user.act is Act.TEST:
        yield from picked(extensions[:_MOST_EXTENSIONS], Rank.TELLING)


def _events_that_can_set(name: str, run: Run, event: Event) -> list[Event]:
    """Earlier events, the latest first. An ended call's local is another variable."""
    if name.startswith("self."):
        return run.before(event)
    around = set(event.around())
    return [e for e in run.before(event) if e in around or e.call in around]


def _passed_on(run: Run, giver: Event, value: object, hops: int) -> Iterator[Pick]:
    """Where a loop or a call had the value from."""
    if _lists_its_items(giver.node) and not is_scalar(value):
        yield Pick(giver, Rank.TELLING)  # No other step shows which item this is.
    if giver.act is Act.TURN and type(value) is int and run.last.error == "IndexError":
        yield Pick(giver, Rank.TELLING)  # It may have counted too far.
    before = run.just_before(giver)
    if before.act is Act.RETURN and before.result == value and not is_scalar(value):
        yield Pick(before, Rank.TELLING)  # as in `is_clean(box(b))`
    yield from origins_of_variables(run, giver, hops - 1)
    for store in of_act(run.before(giver), Act.STORE):
        if _adds(store, value):
            yield Pick(store)
            break


def _lists_its_items(loop: Node) -> bool:
    """The loop names each item, as `for seen in rows[r], boxes[b]` does."""
    listings = ast.Tuple | ast.List | ast.Set
    return isinstance(loop, ForLoop) and isinstance(loop.iter, listings)


def _updates(event: Event, name: str) -> bool:
    """The event changes the variable in place, as `used |= box` and `c += 1` do."""
    return isinstance(event.node, ast.AugAssign) and name in variables_set_by(
        event.node
    )


def _extends(update: Event) -> bool:
    """The update adds to a set, a list or a mask, and does not count."""
    is_bitwise = isinstance(getattr(update.node, "op", None), ast.BitOr | ast.BitXor)
    return is_bitwise or not is_scalar(update.result)


def _adds(store: Event, unit: object) -> bool:
    """The store adds the unit to a list, as `units.append(unit)` does."""
    lists = [value for value in store.values.values() if isinstance(value, list)]
    return not is_scalar(unit) and any(unit == each or unit in each for each in lists)


def _rank_of_binding(binding: Event, user: Event) -> Rank:
    """A worked-out number, or a piece of the board, is where most slips are."""
    if user.error == "IndexError":  # It may have made a list too short.
        return Rank.TELLING
    only_reads_a_cell = binding.reads and type(binding.result) is str
    if binding.is_fresh or only_reads_a_cell:
        return Rank.BACKGROUND
    takes_from_the_board = binding.reads or THE_BOARD in binding.values.values()
    is_telling = is_scalar(binding.result) or takes_from_the_board
    return Rank.TELLING if is_telling else Rank.USEFUL
