"""Looking back from an event to those that led to it."""

import ast
from collections.abc import Iterable, Iterator

from sudoku_kata.recording.events import Act, Event, Run, first_of, of_act
from sudoku_kata.recording.syntax import (
    Def,
    Node,
    condition_in,
    value_in,
    variables_set_by,
)
from sudoku_kata.story import claims
from sudoku_kata.story.origins import origins_of_variables, stores_behind
from sudoku_kata.story.picks import Pick, Rank, at_best, claiming, picked

_MOST_CAUSES = 20


def of_the_ending(run: Run) -> list[Pick]:
    """How the run came to its answer, or to its error."""
    last = run.last
    if last.error and isinstance(last.node, ast.Name):  # The name has no value.
        unreached = never_ran(run, _assignments_to(run, last.node))
        return [*origins_of_variables(run, last), *unreached]
    picks = [Pick(last, Rank.ESSENTIAL if last.error else Rank.TELLING)]
    picks += of_event(run, last)
    is_in_a_helper = len(of_act(last.around(), Act.CALL)) > 1
    if last.call and is_in_a_helper:
        picks.append(Pick(last.call, Rank.TELLING))
    return picks + picked(_conditions_around(run, last), Rank.USEFUL)


def _conditions_around(run: Run, event: Event) -> list[Event]:
    """The latest test of each `if` and `while` that the event is in."""
    conditions = {condition_in(node) for node in run.outline.around(event.node)}
    own = (other for other in run.events if other.call is event.call)
    latest = {test.node: test for test in own if test.node in conditions}
    return list(latest.values())


def _assignments_to(run: Run, name: ast.Name) -> Iterator[Node]:
    own_statement = run.outline.statement_of(name)
    for node in run.outline.nodes:
        is_another = isinstance(node, ast.Assign) and node is not own_statement
        if is_another and name.id in variables_set_by(node):
            yield node


def of_event(run: Run, event: Event, rank: Rank = Rank.DECISIVE) -> list[Pick]:
    """The event's causes, theirs, and so on. None ranks above this rank."""
    minor_rank = min(rank, Rank.USEFUL)
    picks = [Pick(event, rank)]
    for effect in picks:  # The list grows as it is read.
        if len(picks) >= _MOST_CAUSES:
            break
        if effect.rank < minor_rank:
            continue
        known = {pick.event for pick in picks}
        new = [p for p in _direct_causes(run, effect.event) if p.event not in known]
        picks += at_best(minor_rank if effect.event.act is Act.STORE else rank, new)
    return picks[1:]


def _direct_causes(run: Run, event: Event) -> Iterator[Pick]:
    if returned := _return_used_by(run, event):
        is_passed_up = returned.node is event.node
        yield Pick(returned, Rank.USEFUL if is_passed_up else Rank.TELLING)
    if _was_chosen(run, event):
        # The tests on the way to an error were only passed, unless it was meant.
        is_a_mishap = event.error and not isinstance(event.node, ast.Raise | ast.Assert)
        rank = Rank.BACKGROUND if is_a_mishap else Rank.DECISIVE
        yield from at_best(rank, what_chose(run, event))
    if event.act in (Act.TEST, Act.RAISE):
        yield from stores_behind(run, event)
    # In `return a and b`, the test that decided it has been told, with its own origin.
    joins_tests = event.act is Act.RETURN and isinstance(
        value_in(event.node), ast.BoolOp
    )
    has_no_code = event.act is Act.CALL or isinstance(event.node, Def)
    if not joins_tests and not has_no_code:
        yield from origins_of_variables(run, event)


def _return_used_by(run: Run, event: Event) -> Event | None:
    """The return of a call that the event's own code has just made."""
    before = run.just_before(event)
    if event.number == 0 or before.act is not Act.RETURN or not before.call:
        return None
    return before if before.call.call is event.call else None


def _was_chosen(run: Run, event: Event) -> bool:
    """The event is an exit, a flag or a branch's only line, so a test led to it."""
    if event.act is not Act.BIND:
        return event.act in (Act.RETURN, Act.JUMP, Act.RAISE)
    block = getattr(run.outline.parents[event.node], "body", [])
    return block == [event.node] or isinstance(event.result, bool)


def what_chose(run: Run, event: Event) -> Iterator[Pick]:
    """The latest test, if it is in the same turn or its statement holds the event."""
    own = (earlier for earlier in run.before(event) if earlier.call is event.call)
    test = first_of(own, Act.TEST, Act.CATCH)
    if not test:
        return
    encloses = run.outline.statement_of(test.node) in set(
        run.outline.around(event.node)
    )
    if encloses or test.within is event.within:
        yield Pick(test)
        for other in beside(run, test):
            agrees = other.held == test.held
            yield Pick(other, Rank.TELLING if agrees else Rank.BACKGROUND)


def beside(run: Run, test: Event) -> list[Event]:
    """The other tests that were made for the same condition."""
    statement_of = run.outline.statement_of
    statement, events = statement_of(test.node), run.inside(test.within)
    if isinstance(statement, ast.While):  # It asks anew before each turn.
        turns = [e for e in events if e.node is statement and e.number < test.number]
        since = turns[-1].number if turns else 0
        events = [event for event in events if since <= event.number <= test.number]
    others = [other for other in of_act(events, Act.TEST) if other is not test]
    return [other for other in others if statement_of(other.node) is statement]


def never_ran(run: Run, nodes: Iterable[Node]) -> list[Pick]:
    """A pick for each of these statements of which no part ran."""
    claim = claims.NeverRan() if run.is_whole else claims.NotReached()
    picks = []
    for node in nodes:
        is_watched = run.outline.function_around(node) is not None
        if is_watched and run.reached.isdisjoint(ast.walk(node)):
            picks.append(claiming(Event(Act.CODE, node, len(run.events)), claim))
    return picks


def early_exit(run: Run, event: Event) -> list[Pick]:
    """A jump or a return, with the test that chose it and where its loop had got to."""
    turn = event.turns()[0]
    leaving = claiming(event, claims.LeftALoop(turn.line))
    return [leaving, *what_chose(run, event), Pick(turn)]
