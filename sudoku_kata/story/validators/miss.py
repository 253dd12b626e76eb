"""The facts about a run that missed a conflict, which the rules here share."""

import ast
from collections import Counter

from sudoku_kata.board import Cell
from sudoku_kata.recording.events import Act, Event, Run, of_act
from sudoku_kata.recording.syntax import Node
from sudoku_kata.story import causes
from sudoku_kata.story.picks import Rank
from sudoku_kata.story.validators.caught import (
    Boards,
    Caught,
    caught_of_other_kinds,
    caught_of_the_same_kind,
)
from sudoku_kata.story.validators.needs import Needs, has_a_blank

Callers = tuple[Node | None, ...]
Site = tuple[Node | None, Callers]  # some code, and the calls that led to it

A_FEW = 3  # steps for one line and one digit: a row, a column and a box
_STEPS = (Act.TEST, Act.STORE, Act.DROP, Act.JUMP, Act.CATCH, Act.RETURN)


class Miss:
    def __init__(
        self, run: Run, needs: Needs, cells: list[Cell], digit: str, boards: Boards
    ) -> None:
        self.run = run
        self.needs = needs
        self.cells = cells  # of the conflict
        self.digit = digit
        pair = cells[0], cells[1]

        # The lines that catch this kind of conflict elsewhere are the check to tell of.
        self.caught = caught_of_the_same_kind(pair, digit, boards)
        self._own_check = _check_in(self.caught) if self.caught else set()
        self._other_kinds_caught: Counter[Site] = Counter()
        for caught in caught_of_other_kinds(pair, digit, boards):
            self._other_kinds_caught.update(_check_in(caught))

        self.steps = list(filter(self._is_a_step, of_act(run.events, *_STEPS)))

    def _is_a_step(self, event: Event) -> bool:
        """A digit led to it, and it does more than tell that digit from a blank."""
        if not self.needs.of(event) or self.needs.is_a_gate(event):
            return False
        if self.run.is_an_idle_ending(event):
            return False
        is_a_loops_test = isinstance(self.run.outline.parents[event.node], ast.While)
        if event.changed_the_board or (is_a_loops_test and event.act is Act.TEST):
            return False
        if not self.is_about_a_blank(event):
            return True
        # A blank matters only where it is read in a digit's stead.
        reads = self._test_behind(event).reads
        return bool(reads) and self.needs.is_only_for_a_digit(event)

    def is_about_a_blank(self, event: Event) -> bool:
        """It has a blank in hand, which it does not set against the digit."""
        test = self._test_behind(event)
        return has_a_blank(test) and self.digit not in test.values.values()

    def _test_behind(self, event: Event) -> Event:
        """A jump has no values of its own."""
        return self.run.just_before(event) if event.act is Act.JUMP else event

    def is_in_its_own_check(self, event: Event) -> bool:
        return site_of(event) in self._own_check

    def is_in_a_working_check(self, event: Event) -> bool:
        """The event's code is seen to catch a conflict in another kind of unit."""
        return site_of(event) in self._other_kinds_caught

    def kinds_caught_by(self, event: Event) -> int:
        return self._other_kinds_caught[site_of(event)]

    def has_a_working_check(self) -> bool:
        return bool(self._other_kinds_caught)

    def is_suspect(self, event: Event) -> bool:
        return not self.is_in_a_working_check(event) or self.needs_several(event)

    def needs_several(self, event: Event) -> bool:
        return len(self.needs.of(event)) > 1

    def suspect_tests(self) -> list[Event]:
        return list(filter(self.is_suspect, of_act(self.steps, Act.TEST)))

    def doubtful_steps(self) -> list[Event]:
        """The suspects. If some test is unproven, the checks that work are left out."""
        suspects = list(filter(self.is_suspect, self.steps))
        unproven = [step for step in suspects if not self.is_in_a_working_check(step)]
        unproven_tests = of_act(unproven, Act.TEST)
        if not unproven_tests:
            return suspects
        their_statements = {self._statement_of(test) for test in unproven_tests}
        return [
            step
            for step in suspects
            if step in unproven or self._statement_of(step) in their_statements
        ]

    def _statement_of(self, step: Event) -> Site:
        return self.run.outline.statement_of(step.node), callers_of(step)

    def have_met(self) -> bool:
        """Some test depended on all the digits, and not just by a helper's result."""
        return any(
            self.needs.of(test).issuperset(self.cells)
            for test in self.suspect_tests()
            if self.run.just_before(test).act is not Act.RETURN
        )


def _check_in(caught: Caught) -> set[Site]:
    """The code that led straight to its answer."""
    ending = causes.of_the_ending(caught.run)
    return {site_of(pick.event) for pick in ending if pick.rank > Rank.USEFUL}


def site_of(event: Event) -> Site:
    """A helper's line is another site for each place that calls it."""
    return event.node, callers_of(event)


def callers_of(event: Event) -> Callers:
    """The calls that led to the event, the innermost first."""
    return tuple(call.site for call in of_act(event.around(), Act.CALL))
