"""A call gives up, and leaves its guess in a set, a mask or a list that others use.

rows[r].add(digit); columns[c].add(digit)
if solve(): return True
rows[r].remove(digit)  # and nothing for columns[c]
"""

import ast
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from sudoku_kata.recording.events import Act, Event, KeyedName, Leftover, of_act
from sudoku_kata.recording.syntax import Node
from sudoku_kata.recording.values import is_empty, is_scalar, shown
from sudoku_kata.story import claims
from sudoku_kata.story.picks import Pick, Rank, at_best
from sudoku_kata.story.solvers.right_digit_passed_over import right_digit_passed_over
from sudoku_kata.story.solvers.search import Search


class _Mark(NamedTuple):
    """A store that a call of the search made, and did not take back."""

    store: Event
    guess: Event  # the turn that it was in, or else the call
    ending: Event
    claim: claims.LeftChanged


def mark_left_behind(search: Search) -> list[Pick]:
    """The mark that a right digit was then refused for, or else the first."""
    marks = _marks(search)
    first = next(marks, None)
    if not first:
        return []
    passed_over = right_digit_passed_over(search)
    refusals = [pick for pick in passed_over if isinstance(pick.claim, claims.Refused)]
    behind_it = {pick.event for pick in passed_over} if refusals else set()
    to_blame = (mark for mark in chain([first], marks) if mark.store in behind_it)
    if refusals and (mark := next(to_blame, None)):
        return _told(search, mark) + at_best(Rank.TELLING, refusals)
    return _told(search, first)


def _told(search: Search, mark: _Mark) -> list[Pick]:
    """The mark, the deeper search that failed, and what was taken back after it."""
    picks = [
        Pick(mark.ending, Rank.ESSENTIAL, mark.claim),
        Pick(mark.store, Rank.ESSENTIAL),
    ]
    own = search.own_events(mark.guess)
    before_each = map(search.run.just_before, own)
    deeper_ending = next(filter(search.ends_a_search, before_each), None)
    if not deeper_ending:
        return picks
    picks.append(Pick(deeper_ending, Rank.TELLING))
    if mark.guess.act is Act.TURN:
        later = [event for event in own if event.number > deeper_ending.number]
        for undoing in of_act(later, Act.STORE):
            is_for_the_mark = _containers_of(undoing) & _containers_of(mark.store)
            picks.append(
                Pick(undoing, Rank.DECISIVE if is_for_the_mark else Rank.USEFUL)
            )
    return picks


def _containers_of(event: Event) -> set[int]:
    return {slot.container for slot in event.slots.values()}


def _marks(search: Search) -> Iterator[_Mark]:
    for ending in filter(search.ends_a_search, search.run.events):
        if not search.gives_up(ending):  # From here on, a guess is meant to stay.
            return
        for leftover in ending.leftovers:
            yield from _marks_in(search, ending, leftover)


def _marks_in(search: Search, ending: Event, leftover: Leftover) -> Iterator[_Mark]:
    call = ending.call
    assert call
    for store in search.own_events(call):
        target = _target_of(search, store, leftover)
        if not target or _only_counts(store):
            continue
        guess = _guess_around(search, store, call)
        place, key = store.keyed_name_of(target), store.slots[target].key
        change = _change(place, key, leftover.before, leftover.after)
        if change and _is_used_by_a_later_call(search, leftover, guess, call):
            is_a_mask = place.name in search.run.outline.masks.names
            yield _Mark(store, guess, ending, claims.LeftChanged(*change, is_a_mask))


def _target_of(search: Search, event: Event, leftover: Leftover) -> Node | None:
    """The part of the event that stores into the leftover's container, if any does."""
    for part, slot in event.slots.items():
        is_stored_into = part in search.run.outline.stored_into
        if is_stored_into and slot.container == leftover.container:
            return part
    return None


def _only_counts(store: Event) -> bool:
    """The store is a tally, as `calls[0] += 1` is at the top of the search."""
    adds = isinstance(store.node, ast.AugAssign) and isinstance(store.node.op, ast.Add)
    return adds and store.within is store.call


def _guess_around(search: Search, store: Event, call: Event) -> Event:
    """The innermost turn that holds the store and a deeper search, or else the call."""
    for turn in of_act(store.around(), Act.TURN):
        inside = search.run.all_inside(turn) if turn.call is call else []
        if any(map(search.starts_a_search, inside)):
            return turn
    return call


def _is_used_by_a_later_call(
    search: Search, leftover: Leftover, guess: Event, call: Event
) -> bool:
    """A later call uses the container. None uses a local, or one guess's copy."""
    end = search.run.all_inside(guess)[-1].number
    for event in search.run.events[end + 1 :]:
        uses_it = leftover.container in _containers_of(event)
        if uses_it and search.search_around(event) is not call:
            return True
    return False


def _change(
    place: KeyedName, key: object, before: object, after: object
) -> tuple[KeyedName, object, object] | None:
    """What changed, at the store's own key if it has one. Order does not count."""
    if isinstance(before, list) and isinstance(after, list):
        if sorted(map(shown, before)) == sorted(map(shown, after)):
            return None
        if len(before) == len(after):
            before, after = dict(enumerate(before)), dict(enumerate(after))
    if not isinstance(before, dict) or not isinstance(after, dict):
        return place, before, after

    if not is_scalar(key):
        return None
    old, new = before.get(key), after.get(key)
    if old == new or (is_empty(old) and is_empty(new)):
        return None
    if key in before and key in after:
        return KeyedName(place.name, (*place.keys, key)), old, new
    return place, set(before), set(after)
