"""The facts about a run that missed a conflict, which the rules here share."""

from sudoku_kata.board import Cell, Digits
from sudoku_kata.story import causes
from sudoku_kata.story.picks import Rank
from sudoku_kata.story.validators.needs import Needs, WatchBoard, has_a_blank
from sudoku_kata.watching.events import Act, Event, Run, of_act
from sudoku_kata.watching.syntax import Node

Site = tuple[Node, tuple[Node | None, ...]]  # some code, and the calls that led to it

_STEPS = (Act.TEST, Act.STORE, Act.DROP, Act.JUMP, Act.CATCH, Act.RETURN)


class Miss:
    def __init__(
        self,
        run: Run,
        needs: Needs,
        digits: Digits,
        cells: list[Cell],
        box_side: int,
        watch: WatchBoard,
    ) -> None:
        self.run = run
        self.needs = needs
        self.cells = cells  # of the conflict
        self._working_sites: set[Site] = set()
        for pair in _other_kinds_of_conflict(cells, box_side):
            other = watch(dict.fromkeys(pair, digits[cells[0]]))
            if other.last.act is Act.RETURN and other.last.result is False:
                ending = causes.of_the_ending(other)
                check = (pick.event for pick in ending if pick.rank < Rank.USEFUL)
                self._working_sites.update(map(site_of, check))

        # What the digits led to, apart from being told from blanks.
        self.steps = [
            event
            for event in of_act(run.events, *_STEPS)
            if needs.of(event) and not needs.is_a_gate(event) and not has_a_blank(event)
        ]
        self.suspect_tests = list(filter(self.is_suspect, of_act(self.steps, Act.TEST)))

    def is_in_a_working_check(self, event: Event) -> bool:
        """Its code is seen to catch a conflict in another kind of unit."""
        return site_of(event) in self._working_sites

    def is_suspect(self, event: Event) -> bool:
        return not self.is_in_a_working_check(event) or self.needs_several(event)

    def needs_several(self, event: Event) -> bool:
        return len(self.needs.of(event)) > 1

    def have_met(self) -> bool:
        """Some test depended on all the digits, and not just by a helper's result."""
        return any(
            self.needs.of(test).issuperset(self.cells)
            for test in self.suspect_tests
            if self.run.just_before(test).act is not Act.RETURN
        )


def site_of(event: Event) -> Site:
    """A helper's line is another site for each place that calls it."""
    return event.node, callers_of(event)


def callers_of(event: Event) -> tuple[Node | None, ...]:
    return tuple(call.site for call in of_act(event.around(), Act.CALL))


def _other_kinds_of_conflict(cells: list[Cell], side: int) -> list[list[Cell]]:
    """A pair of cells for each kind of unit that these do not share."""
    (r, c), (y, x) = cells[:2]
    anchor, pairs = (0, side), []
    if r != y:
        pairs.append([anchor, (0, 1)])
    if c != x:
        pairs.append([anchor, (side + 1, side)])
    if (r // side, c // side) != (y // side, x // side):
        pairs.append([anchor, (1, side + 1)])
    return pairs
