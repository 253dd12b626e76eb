"""Where a story's facts become words."""

import ast

from sudoku_kata.board import Cell, Unit
from sudoku_kata.recording.events import THE_BOARD, Act, Event, KeyedName, Run
from sudoku_kata.recording.syntax import Def, line_of, value_in, variables_used_by
from sudoku_kata.recording.values import is_scalar, shown
from sudoku_kata.story import Story, Untold, claims
from sudoku_kata.story.picks import NumberedMove
from sudoku_kata.story.quoting import Quoter
from sudoku_kata.wording import cell_name, counted, listed, unit_name

_MOST_LISTED = 27  # turns
_MOST_ALTERNATIVES = 4
_LONGEST_ARGUMENT = 40  # characters, which a unit's nine cells are within

_WHY_UNTOLD = {
    Untold.TOO_LONG: "the run is too long to follow",
    Untold.UNLIKE: "it acted otherwise while it was followed",
    Untold.OUR_FAULT: "the verdict stands, but this tool failed to follow the run",
}


def of_an_untold(story: Story) -> str:
    if not story.untold:
        return ""
    error = f" ({story.error})" if story.untold is Untold.OUR_FAULT else ""
    return f"No story: {_WHY_UNTOLD[story.untold]}{error}."


def of_claim(claim: claims.Claim | None) -> str:
    """The end of a step."""
    match claim:
        case None:
            return ""
        case claims.SameObject(place, other):
            return f", and {_place(place)} is the same object as {_place(other)}"
        case claims.ChangedTheBoard():
            return ", which changed the board"
        case claims.NeverRan():
            return " never ran on this board"
        case claims.LeftALoop(line):
            return f", inside the loop on line {line}"
        case claims.RanFor(names, values):
            return f" (for {', '.join(names)} = {_alternatives(values)})"
        case claims.SameArguments():
            return " again, with the same arguments"
        case claims.NotReached():
            return " is not reached in these turns"
        case claims.Unmoved():
            return ", turn after turn"
        case claims.Searching():
            return " is still searching: it goes on calling itself"
        case claims.Descending():
            return " goes on calling itself, and no call was seen to return"
        case claims.NeverSaw(cells, None):
            return f" never saw {_cells(cells)}"
        case claims.NeverSaw(cells, line):
            return f" never saw {_cells(cells)} in the calls from line {line}"
        case claims.GaveTrue():
            return " gave True"
        case claims.Solved():
            return ", which solved the puzzle"
        case claims.Undid():
            return ", which undid the solution"
        case claims.Clashes(rival):
            return f", which clashes with {cell_name(rival)}"
        case claims.DidNotRead(cell):
            return f", without reading {cell_name(cell)}"
        case claims.ReadOfTheUnit(unit, cells):
            name = unit_name(unit.kind, unit.index)
            return f". Of {name}, this code read {_part_of(unit, cells)} this time"
        case claims.ForACell(cell):
            return f", for {cell_name(cell)}"
        case claims.NoPeer(cell, blank):
            return f". It read {_no_peer(cell, blank)}"
        case claims.ForNoPeer(cell, blank):
            return f", for {_no_peer(cell, blank)}"
        case claims.Refused(digit, blank):
            name = cell_name(blank)
            return f", so {digit!r} was refused for {name}, where it belongs"
        case claims.NeverTried(digit, blank):
            return f", but never {digit!r}, which belongs in {cell_name(blank)}"
        case claims.DigitLeft(guess, cell):
            return f", and left its {shown(guess)} in {cell_name(cell)}"
        case claims.LeftChanged():
            return f", and {_left_changed(claim)}"
        case claims.BlankLeft(cell):
            return f", while {cell_name(cell)} was still blank"
        case claims.NoForcedBlank():
            return " is left with no blank that has just one candidate"
        case claims.NotTheBoard():
            return ", which did not change the board that it was given"
    raise NotImplementedError(f"{type(claim).__name__} has no words")


def of_event(run: Run, event: Event) -> str:
    node, quote = event.node, Quoter(run.outline, event)
    match event.act:
        case Act.CALL:
            return f"{_call(run, event)} was called"
        case Act.RETURN:
            return _return(run, event)
        case Act.TURN if run.is_whole:
            return quote.head() + _turns(event)
        case Act.TURN:
            return quote.head() + _still_going(event.fellow_turns()[-1])
        case Act.TEST if node in run.outline.loops:
            return f"{quote.head()} is {quote.value_of(node)}, so there is no turn"
        case Act.TEST:
            return _test(event, quote)
        case Act.BIND:
            return _binding(event, quote)
        case Act.STORE if _stores_a_calls_none(event):
            return f"{quote.filled(node)} → None"
        case Act.STORE | Act.EFFECT:
            return quote.filled(node)
        case Act.DROP if isinstance(value_in(node), ast.Compare):
            return f"{quote.filled(node)} only compares"
        case Act.DROP:
            return f"{quote.filled(node)} gave {shown(event.result)}, which is not used"
        case Act.CATCH | Act.RAISE:
            return _error(event, quote)
    return quote.head()


def of_new_turns(event: Event, earlier: list[Event]) -> str:
    """Marks a step that is in another turn of a loop than the steps before it were."""
    latest = {turn.node: turn for other in earlier for turn in other.turns()}
    new_turns = [t for t in reversed(event.turns()) if latest.get(t.node, t) is not t]
    in_the_step = [] if event.act is Act.RETURN else variables_used_by(event.node)
    marks = [
        f"{name} = {shown(value)}" if is_scalar(value) else f"another {name}"
        for turn in new_turns
        for name, value in turn.variables.items()
        if name not in in_the_step
    ]
    return f" (for {listed(marks)})" if marks else ""


def of_repeats(count: int) -> str:
    return f" ({count} times)" if count > 1 else ""


def of_label(label: Cell | NumberedMove | None) -> str:
    if isinstance(label, NumberedMove):
        return f"{label.method} {label.number}"
    return cell_name(label) if label else ""


def _call(run: Run, call: Event) -> str:
    assert isinstance(call.node, Def | ast.Lambda)
    rest, keywords = call.node.args.vararg, call.node.args.kwarg
    stars = {each.arg: star for each, star in [(rest, "*"), (keywords, "**")] if each}
    arguments = [
        stars.get(name, "") + _argument(name, value)
        for name, value in call.variables.items()
    ]
    return f"{run.outline.functions[call.node]}({', '.join(arguments)})"


def _argument(name: str, value: object) -> str:
    text = shown(value)
    return name if value is THE_BOARD or len(text) > _LONGEST_ARGUMENT else text


def _return(run: Run, event: Event) -> str:
    assert event.call
    if run.is_an_idle_ending(event):
        return f"{_call(run, event.call)} ended"
    if isinstance(event.node, Def):
        return f"{_call(run, event.call)} gave None, since it ended with no return"
    return f"{_call(run, event.call)} returned {shown(event.result)}"


def _stores_a_calls_none(store: Event) -> bool:
    """The store keeps a call's None, as `rows[r] = rows[r].add(digit)` does."""
    value = value_in(store.node) if isinstance(store.node, ast.Assign) else None
    return (
        isinstance(value, ast.Call) and value in store.values and store.result is None
    )


def _test(event: Event, quote: Quoter) -> str:
    node = event.node
    truth = "counts as true" if event.held else "counts as false"
    if isinstance(node, ast.Constant):
        return f"{quote.head()} {truth}"
    code, result = quote.worked_out(), quote.value_of(node)
    if event.held is not None and not isinstance(event.result, bool):
        result += f", which {truth}"
    ends_in_its_container = isinstance(node, ast.Compare) and (
        quote.containers == node.comparators
    )
    if ends_in_its_container:
        return f"{code}, which is {quote.value_of(quote.containers[0])}: {result}"
    return f"{code}: {result}{quote.where(quote.containers)}"


def _binding(event: Event, quote: Quoter) -> str:
    value = value_in(event.node)
    if not value:
        return f"{quote.head()} gives no value: a colon only annotates"
    if event.is_fresh or value not in event.values:  # The code says it all.
        return quote.head()
    parts = [part for part in quote.scalars if part is not value]
    return f"{quote.head()} → {quote.value_of(value)}{quote.where(parts)}"


def _error(event: Event, quote: Quoter) -> str:
    caught = f", caught on line {line_of(event.site)}" if event.site else ""
    return f"{quote.head()} raised {event.error}{caught}{quote.values_at_an_error()}"


def _still_going(turn: Event) -> str:
    variables = turn.variables.items()
    values = [f"{name} is {shown(v)}" for name, v in variables if v is not THE_BOARD]
    return f" is still going: {listed(values)}" if values else " is still going"


def _turns(turn: Event) -> str:
    """A run of numbers is told by its ends only if all of it was there."""
    assert turn.lap
    names, taken = turn.lap.names(), turn.lap.way()
    if not taken:
        return " took no turn"
    if not names:
        return f" took {counted(len(taken), 'turn')}"
    values = [each[0] if len(each) == 1 else each for each in taken]
    named = ""
    if isinstance(turn.node, ast.While):  # Its head does not say what each value is.
        named = f"{names[0]} = " if len(names) == 1 else f"({', '.join(names)}) = "

    first, last = values[0], values[-1]
    has_no_gap = type(first) is int and values == [*range(first, first + len(taken))]
    if has_no_gap and len(taken) > 3:
        return f" ran with {named}{first} to {last}"
    if len(taken) > _MOST_LISTED:
        return f" took {counted(len(taken), 'turn')}"
    return f" ran with {named}{', '.join(map(shown, values))}"


def _alternatives(values: tuple[tuple[object, ...], ...]) -> str:
    """The values as a choice, such as "3 or 6"."""
    texts = [", ".join(map(shown, each)) for each in values]
    if len(texts) > _MOST_ALTERNATIVES:
        texts[_MOST_ALTERNATIVES - 1 :] = ["others"]
    return " or ".join(texts)


def _left_changed(claim: claims.LeftChanged) -> str:
    place, before, after = _place(claim.place), claim.before, claim.after
    if isinstance(before, set | list) and isinstance(after, set | list):
        if gained := sorted(shown(item) for item in after if item not in before):
            return f"left {listed(gained)} in {place}"
        if lost := sorted(shown(item) for item in before if item not in after):
            return f"did not put {listed(lost)} back in {place}"
    if claim.is_a_mask and type(before) is int and type(after) is int:
        gained_bits = after & ~before
        if gained_bits > 0:
            return f"left {gained_bits:#b} in {place}"
    ints = "#b" if claim.is_a_mask else "d"
    old, new = shown(before, ints=ints), shown(after, ints=ints)
    return f"left {place} as {new}, where it had found {old}"


def _part_of(unit: Unit, cells: list[Cell]) -> str:
    rest = [cell for cell in unit.cells if cell not in cells]
    return f"all but {_cells(rest)}" if 0 < len(rest) < len(cells) else _cells(cells)


def _no_peer(cell: Cell, blank: Cell) -> str:
    return f"{cell_name(cell)}, which is no peer of {cell_name(blank)}"


def _cells(cells: list[Cell]) -> str:
    return listed(map(cell_name, cells)) if cells else "no cell"


def _place(place: KeyedName) -> str:
    return place.name + "".join(f"[{shown(key)}]" for key in place.keys)
