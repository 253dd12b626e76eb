"""Where a story's facts become words."""

import ast

from sudoku_kata.board import Cell
from sudoku_kata.story import Story, Untold, claims
from sudoku_kata.story.picks import NumberedMove
from sudoku_kata.story.quoting import Quoter
from sudoku_kata.watching.events import THE_BOARD, Act, Event, Place, Run
from sudoku_kata.watching.syntax import line_of, name_of, value_in, variables_used_by
from sudoku_kata.watching.values import is_scalar, shown
from sudoku_kata.wording import cell_name, counted, listed, unit_name

_MOST_LISTED = 27  # turns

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
        case claims.SameArguments():
            return " again, with the same arguments"
        case claims.ChangedTheBoard():
            return ", which changed the board before it answered"
        case claims.NeverSaw(cells):
            return f" never saw {_cells(cells)}"
        case claims.NeverRan():
            return " never ran"
        case claims.NotReached():
            return " is not reached"
        case claims.LeftALoop(line):
            return f", inside the loop on line {line}"
        case claims.GaveTrue():
            return " gave True"
        case claims.Unmoved():
            return " at every turn"
        case claims.Stuck():
            return ", and each turn is the same"
        case claims.Searching():
            return " is still searching: it goes on calling itself"
        case claims.Descending():
            return " goes on calling itself, and no call was seen to return"
        case claims.Solved():
            return ", which solved the puzzle"
        case claims.Undid():
            return ", which undid the solution"
        case claims.Clashes(rival):
            return f", which clashes with {cell_name(rival)}"
        case claims.Unchecked(rival):
            clash = f", which clashes with {cell_name(rival)}"
            return f"{clash}. The check never read that cell"
        case claims.ReadOfTheUnit(unit, cells):
            name = unit_name(unit.kind, unit.index)
            return f". Of {name}, this code read {_cells(cells)}"
        case claims.ForACell(cell):
            return f", for {cell_name(cell)}"
        case claims.NoPeer(cell, blank):
            return f", but {cell_name(cell)} is no peer of {cell_name(blank)}"
        case claims.Refused(digit, blank):
            return (
                f", so {digit!r} was refused for {cell_name(blank)}, where it belongs"
            )
        case claims.NeverTried(digit, blank):
            return f", but never {digit!r}, which belongs in {cell_name(blank)}"
        case claims.NotUndone(digit, cell):
            return f", which stayed when {cell_name(cell)} lost its {digit!r}"
        case claims.GuessLeft(guess, cell):
            return f", and left its guess {shown(guess)} in {cell_name(cell)}"
        case claims.BlankLeft(cell):
            return f", while {cell_name(cell)} was still blank"
        case claims.NotTheBoard():
            return ", which did not change the board that it was given"
    raise NotImplementedError(f"{type(claim).__name__} has no words")


def of_event(run: Run, event: Event) -> str:
    node, quote = event.node, Quoter(run.outline, event)
    match event.act:
        case Act.CALL:
            return f"{_call(event)} was called"
        case Act.RETURN:
            return _return(event)
        case Act.TURN if run.is_whole:
            return quote.head() + _turns(run.turns_like(event))
        case Act.TURN:
            return quote.head() + _still_going(run.turns_like(event)[-1])
        case Act.TEST if node in run.outline.iterables:
            return f"{quote.head()} is {quote.value_of(node)}, so there is no turn"
        case Act.TEST:
            return _test(event, quote)
        case Act.BIND:
            return _binding(event, quote)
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


def _call(call: Event) -> str:
    given = call.variables.items()
    arguments = (name if value is THE_BOARD else shown(value) for name, value in given)
    return f"{name_of(call.node)}({', '.join(arguments)})"


def _return(event: Event) -> str:
    assert event.call
    if isinstance(event.node, ast.Return):
        return f"{_call(event.call)} returned {shown(event.result)}"
    return f"{_call(event.call)} gave None, since it ended with no return"


def _test(event: Event, quote: Quoter) -> str:
    node = event.node
    truth = "counts as true" if event.result else "counts as false"
    if isinstance(node, ast.Constant):
        return f"{quote.head()} {truth}"
    code, result = quote.worked_out(), quote.value_of(node)
    if not isinstance(event.result, bool):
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
    node, parts = event.node, [*quote.containers, *quote.scalars]
    if isinstance(node, ast.Subscript) and node.slice in event.values:
        parts.insert(0, node.slice)
    caught = f", caught on line {line_of(event.site)}" if event.site else ""
    return f"{quote.head()} raised {event.error}{caught}{quote.where(parts)}"


def _still_going(turn: Event) -> str:
    values = [f"{name} is {shown(value)}" for name, value in turn.variables.items()]
    return f" is still going: {listed(values)}" if values else " is still going"


def _turns(turns: list[Event]) -> str:
    """A run of numbers is told by its ends only if all of it was there."""
    taken = [tuple(filter(is_scalar, turn.variables.values())) for turn in turns]
    values = [each[0] if len(each) == 1 else each for each in taken]
    first, last = values[0], values[-1]
    has_no_gap = type(first) is int and values == [*range(first, first + len(turns))]
    if has_no_gap and len(turns) > 3:
        return f" ran with {first} to {last}"
    if not all(taken) or len(taken) > _MOST_LISTED:
        return f" took {counted(len(turns), 'turn')}"
    return f" ran with {', '.join(map(shown, values))}"


def _cells(cells: list[Cell]) -> str:
    return listed(map(cell_name, cells)) if cells else "no cell"


def _place(place: Place) -> str:
    return place.name + "".join(f"[{shown(key)}]" for key in place.keys)
