"""The story of a wrong answer about a board: what the digits led to, and what not.

The board is run again without each digit. An event needs a digit if it does not happen
without it, or happens with other values.
"""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise

from sudoku_kata.board import BLANK, Cell, Digits
from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick, Point, Rank, noted, picked
from sudoku_kata.watching.events import ANY_KEY, Act, Event, Run, of_act

_MOST_DIGITS = 4  # Each costs a run.
_A_FEW = 3  # steps for one line and one digit: a row, a column and a box
_STEPS = (Act.TEST, Act.STORE, Act.DROP, Act.JUMP, Act.CATCH, Act.RETURN)
_MAKING = (Act.BIND, Act.STORE, Act.TURN)


class Validation:
    """A run, beside those on the nearest boards."""

    def __init__(self, run: Run, digits: Digits, watch: Callable[[Digits], Run]):
        self._run, self._digits, self._watch = run, digits, watch
        self._needs: dict[Event, set[Cell]] = defaultdict(set)
        self._gates: set[Event] = set()  # tests that only tell a digit from a blank
        self._innocent: set[object] = set()  # sites that are seen to catch a conflict

    def story(self, missed: list[Cell], box_side: int) -> list[Pick]:
        """`missed` are the cells of a conflict, if it answered that there is none."""
        is_few = len(self._digits) <= _MOST_DIGITS
        for cell in self._digits if is_few else missed[:_MOST_DIGITS]:
            self._run_without(cell)
        if missed:
            self._run_with_other_conflicts(missed, box_side)
        picks = self._of_a_miss(missed) if missed else causes.of_the_ending(self._run)
        changes = [event for event in self._run.events if event.wrote]
        picks += [noted(event, Point.CHANGED_THE_BOARD) for event in changes[:1]]
        # After a copy, the latest cell read need not be the one that a step is about.
        sure = {e: e.in_hand for e in self._needs if e.in_hand in self._needs[e]}
        return [replace(pick, label=sure.get(pick.event)) for pick in picks]

    def _run_without(self, cell: Cell) -> None:
        other = self._watch({x: d for x, d in self._digits.items() if x != cell})
        twins, events = {e.moment: e for e in other.events}, self._run.events
        if other.events[-1].result is False:  # What it stopped short of tells nothing.
            last = [event for event in events[:-1] if event.moment in twins][-1]
            events = events[: self._run.inside(last.within or last)[-1].number + 1]
        for event in events:
            twin = twins.get(event.moment)
            if not twin or twin.values != event.values:
                self._needs[event].add(cell)
            if twin and _has_a_blank(twin) and twin.result != event.result:
                self._gates.update([] if event.keys else [event])

    def _run_with_other_conflicts(self, missed: list[Cell], side: int) -> None:
        """One in each kind of unit that the missed cells do not share."""
        (r, c), (y, x), *_ = missed
        in_one_box = (r // side, c // side) == (y // side, x // side)
        twins = {(0, 1): r == y, (side + 1, side): c == x, (1, side + 1): in_one_box}
        for twin in (twin for twin, is_shared in twins.items() if not is_shared):
            run = self._watch(dict.fromkeys([(0, side), twin], self._digits[r, c]))
            picks = [] if run.outcome else causes.of_the_ending(run)
            self._innocent |= {_site_of(p.event) for p in picks if p.rank < Rank.USEFUL}

    def _of_a_miss(self, missed: list[Cell]) -> list[Pick]:
        run, needs = self._run, self._needs
        due = (event for event in of_act(run.events, *_STEPS) if event in needs)
        events = [e for e in due if e not in self._gates and not _has_a_blank(e)]
        suspects = [test for test in of_act(events, Act.TEST) if self._is_suspect(test)]
        own = (e for e in suspects if run.events[e.number - 1].act is not Act.RETURN)
        have_met = any(needs[test] >= {*missed} for test in own)
        picks = [] if have_met else [*self._check_passed_by(missed), *self._exits()]
        if picks or not self._innocent.issuperset(map(_site_of, suspects)):
            events = [event for event in events if self._is_suspect(event)]
        picks += [*self._flags_lost(), *self._test_overruled(suspects)]
        picks += self._following(events, missed)
        if not picks:  # Then the loops that chose what to compare are to blame.
            tests = [test for test in of_act(run.events, Act.TEST) if test in needs]
            picks = picked(tests[0].turns() if tests else [])
        return [*picks, Pick(run.events[-1], Rank.BACKGROUND)]

    def _flags_lost(self) -> Iterator[Pick]:
        """The conflict set a flag, and a later line set it back."""
        flags = [
            e for e in of_act(self._run.events, Act.BIND) if type(e.result) is bool
        ]
        for flag, later in pairwise(flags):
            is_set_back = flag.given == later.given and flag.result != later.result
            if is_set_back and len(self._needs.get(flag, ())) > 1:
                yield from picked([flag, later])

    def _test_overruled(self, tests: list[Event]) -> list[Pick]:
        """The conflict failed a test, which `any` or `or` then made up for."""
        run = self._run
        for test in (t for t in tests if t.result is False and len(self._needs[t]) > 1):
            statement = run.outline.statement_of(test.node)
            ends = [e for e in run.events[test.number :] if e.node is statement]
            if ends and ends[0].result is True:
                whole = Event(Act.MISS, statement, ends[0].number)
                return [Pick(test), noted(whole, Point.GAVE_TRUE)]
        return []

    def _is_suspect(self, event: Event) -> bool:
        return _site_of(event) not in self._innocent or len(self._needs[event]) > 1

    def _following(self, events: list[Event], missed: list[Cell]) -> Iterator[Pick]:
        """The earlier digits have to be kept, and the last one looked for."""
        run, needs, groups = self._run, self._needs, defaultdict(list)
        in_order = [*{x: None for e in events for x in missed if x in needs[e]}]
        for event in events:
            groups[_site_of(event), frozenset(needs[event])].append(event)
        for group in groups.values():
            rank = self._rank(group[0], needs[group[0]] >= {*in_order[-1:]})
            if len(group) > _A_FEW:
                group = group[-1:]
                yield from picked(group[0].turns()[:1], rank)
            for event in group:
                yield Pick(event, rank)
                if event.act is Act.JUMP:
                    yield from causes.what_chose(run, event)
                elif event.act is not Act.RETURN:
                    yield from self._values_for(event, rank, since=events[0])
                if event.act is Act.TEST and not event.keys:
                    yield from picked(causes.beside(run, event), rank)

    def _rank(self, event: Event, needs_the_last: bool) -> Rank:
        needs_several = len(self._needs[event]) > 1
        is_a_lookup = any(key is not ANY_KEY for _, key in event.keys.values())
        idle = Act.STORE if needs_the_last else is_a_lookup and Act.TEST
        if event.act is idle:  # Nothing is yet to be found, or nothing more will look.
            return Rank.BACKGROUND
        is_a_result = event.act is Act.RETURN or self._run.is_of_a_call(event)
        if is_a_result or not self._is_suspect(event):
            return Rank.TELLING if needs_several else Rank.USEFUL
        return Rank.DECISIVE if needs_the_last and needs_several else Rank.TELLING

    def _values_for(self, event: Event, rank: Rank, since: Event) -> Iterator[Pick]:
        """Where they were made. An empty one matters if it came after a digit."""
        for pick in causes.of_event(self._run, event, rank):
            if pick.event.act in _MAKING and pick.rank < Rank.BACKGROUND:
                yield pick
            elif pick.event.is_fresh and pick.event.number > since.number:
                yield replace(pick, rank=max(rank, Rank.TELLING))

    def _check_passed_by(self, missed: list[Cell]) -> Iterator[Pick]:
        """A statement that reads or tests cells, but that a digit never came to."""
        run, statements = self._run, defaultdict(list)
        for event in run.events:
            node = event.site if event.act is Act.CALL else event.node
            statements[run.outline.statement_of(node), _site_of(event)[1]].append(event)
        readers = {
            s for s, events in statements.items() if any(e.reads for e in events)
        }
        for site in sorted(statements, key=readers.__contains__)[::-1]:
            events, tests = statements[site], of_act(statements[site], Act.TEST)
            checks = [e for e in events if e.reads] or [
                e for e in tests if e.keys or _has_a_blank(e)
            ]
            seen = {cell for event in events for cell in event.reads}
            seen.update(*(self._needs.get(test, ()) for test in tests))
            unseen = [cell for cell in missed if cell not in seen]
            sites = map(_site_of, of_act(events, Act.TEST, Act.STORE))
            if checks and unseen and self._innocent.isdisjoint(sites):
                last = max(reversed(checks), key=lambda event: len(event.turns()))
                miss = Event(Act.MISS, site[0], last.number)
                yield noted(miss, Point.NEVER_SAW, cells=unseen)
                for turn in of_act([last, *last.around()], Act.TURN):
                    counts = int in map(type, turn.variables.values())
                    counts &= isinstance(turn.node, ast.stmt)
                    yield Pick(turn, Rank.DECISIVE if counts else Rank.TELLING)
                yield from self._values_for(last, Rank.TELLING, since=last)
                return

    def _exits(self) -> Iterator[Pick]:
        """What left a loop early, and the helpers that nothing calls."""
        run = self._run
        breaks = [event for event in run.events if isinstance(event.node, ast.Break)]
        returns = [e for e in of_act(run.events, Act.RETURN) if e.result and e.turns()]
        for exits in filter(None, [breaks, returns]):
            event = max(exits, key=lambda event: event in self._needs)
            yield from causes.early_exit(run, event)
        yield from causes.never_ran(run, run.outline.uncalled)


def _site_of(event: Event) -> tuple[object, object]:
    """A helper's line is another site for each place that calls it."""
    return event.node, tuple(call.site for call in of_act(event.around(), Act.CALL))


def _has_a_blank(event: Event) -> bool:
    return BLANK in event.values.values()
