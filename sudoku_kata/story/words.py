"""From picks to steps. This is where a story's facts become words."""

import ast
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from typing import Any

from sudoku_kata.story import Step
from sudoku_kata.story.picks import Pick, Point
from sudoku_kata.story.quoting import Quoter
from sudoku_kata.watching.events import THE_BOARD, Act, Event, Run
from sudoku_kata.watching.syntax import variables_in
from sudoku_kata.watching.values import is_scalar, shown
from sudoku_kata.wording import cell_name, counted, listed, unit_name

_MOST_LISTED = 27  # turns


def told(run: Run, picks: Iterable[Pick]) -> list[Step]:
    steps: list[Step] = []
    earlier: list[Event] = []
    for pick in _in_order(run, picks):
        event, label = pick.event, _fact("label", pick.label)
        facts = {name: _fact(name, value) for name, value in pick.facts.items()}
        text = _said(run, event) + pick.point.value.format_map(facts)
        if event.act not in (Act.TURN, Act.MISS):
            if not label or (steps and steps[-1].label == label):
                text += _which_turn(event, earlier)
            earlier.append(event)
        code = run.outline.source.line(event.line)
        steps.append(Step(event.line, text, label, code, pick.rank))
    return [_as_one([*same]) for _, same in groupby(steps)]


def _as_one(same: list[Step]) -> Step:
    step = min(same, key=lambda step: step.rank)
    return replace(step, text=f"{step.text} ({len(same)} times)") if same[1:] else step


def _in_order(run: Run, picks: Iterable[Pick]) -> list[Pick]:
    """Each event once, at its best rank. A call's test is told by its return."""
    chosen: dict[object, Pick] = {}
    for pick in sorted(picks, key=lambda pick: (pick.point is Point.NONE, pick.rank)):
        event = pick.event
        if event.act is Act.TURN:  # A loop that went the same way again is told once.
            turns = run.turns_like(event)
            key = event.node, repr([turn.variables for turn in turns])
            chosen.setdefault(key, replace(pick, event=turns[0], label=None))
            continue
        if run.is_of_a_call(event) and pick.point is Point.NONE:
            event = run.events[event.number - 1]
        chosen.setdefault(event, replace(pick, event=event))
    return sorted(chosen.values(), key=lambda p: (p.event.number, p.event.line))


def _said(run: Run, event: Event) -> str:
    node, quote = event.node, Quoter(run.outline, event)
    match event.act:
        case Act.CALL:
            return f"{_call(event)} was called"
        case Act.RETURN if isinstance(node, ast.Return):
            return f"{_call(event.call)} returned {shown(event.result)}"
        case Act.RETURN:
            return f"{_call(event.call)} gave None, since it ended with no return"
        case Act.TURN:
            return quote.head() + _turns(run.turns_like(event), run.is_whole)
        case Act.TEST if node in run.outline.iterables:
            return f"{quote.head()} is {quote.value_of(node)}, so there is no turn"
        case Act.TEST:
            return _test(event, quote)
        case Act.BIND if not node.value:
            return f"{quote.head()} gives no value: a colon only annotates"
        case Act.BIND if node.value in event.values and not event.is_fresh:
            parts = [part for part in quote.scalars if part is not node.value]
            return f"{quote.head()} → {quote.value_of(node.value)}{quote.where(parts)}"
        case Act.STORE | Act.EFFECT:
            return quote.filled(node)
        case Act.DROP if isinstance(node.value, ast.Compare):
            return f"{quote.filled(node)} only compares"
        case Act.DROP:
            return f"{quote.filled(node)} gave {shown(event.result)}, which is not used"
        case Act.CATCH | Act.RAISE:
            caught = f", caught on line {event.site.lineno}" if event.site else ""
            key = {getattr(node, "slice", None)} & event.values.keys()
            where = quote.where([*key, *quote.containers, *quote.scalars])
            return f"{quote.head()} raised {event.error}{caught}{where}"
    return quote.head()


def _test(event: Event, quote: Quoter) -> str:
    node, truth = event.node, f"counts as {str(bool(event.result)).lower()}"
    if isinstance(node, ast.Constant):
        return f"{quote.head()} {truth}"
    code, result = quote.worked_out(), quote.value_of(node)
    if not isinstance(event.result, bool):
        result += f", which {truth}"
    if quote.containers == getattr(node, "comparators", None):
        return f"{code}, which is {quote.value_of(quote.containers[0])}: {result}"
    return f"{code}: {result}{quote.where(quote.containers)}"


def _call(call: Event) -> str:
    given = call.variables.items()
    arguments = (name if value is THE_BOARD else shown(value) for name, value in given)
    return f"{call.node.name}({', '.join(arguments)})"


def _turns(turns: list[Event], is_whole: bool) -> str:
    """A run of numbers is told by its ends only if all of it was there."""
    if not is_whole:
        now = [f"{name} is {shown(v)}" for name, v in turns[-1].variables.items()]
        return " is still going" + (f": {listed(now)}" if now else "")
    taken = [tuple(filter(is_scalar, turn.variables.values())) for turn in turns]
    first, *_ = values = [each[0] if len(each) == 1 else each for each in taken]
    has_no_gap = type(first) is int and values == [*range(first, first + len(turns))]
    if has_no_gap and len(turns) > 3:
        return f" ran with {first} to {values[-1]}"
    if not all(taken) or len(taken) > _MOST_LISTED:
        return f" took {counted(len(turns), 'turn')}"
    return f" ran with {', '.join(map(shown, values))}"


def _which_turn(event: Event, earlier: list[Event]) -> str:
    """Marks a step that is in another turn of a loop than the steps before it were."""
    used = variables_in(event.node) if event.act is not Act.RETURN else []
    latest = {turn.node: turn for other in earlier for turn in other.turns()}
    marks = [
        f"{name} = {shown(value)}" if is_scalar(value) else f"another {name}"
        for turn in reversed(event.turns())
        for name, value in turn.variables.items()
        if latest.get(turn.node, turn) is not turn and name not in used
    ]
    return f" (for {listed(marks)})" if marks else ""


def _fact(name: str, value: Any) -> str:
    match name, value:
        case "label", (str(method), number):
            return f"{method} {number}"
        case "cell" | "blank" | "label", _:
            return cell_name(value) if value else ""
        case "cells", _:
            return listed(map(cell_name, value)) if value else "no cell"
        case "unit", _:
            return unit_name(value.kind, value.index)
        case "place" | "other", (container, *keys):
            return "".join([container, *(f"[{shown(key)}]" for key in keys)])
    return shown(value)
