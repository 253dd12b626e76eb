"""What the two questions about validity share: a story that follows the digits."""

import re
from collections.abc import Collection
from itertools import product

from sudoku_kata.board import Cell
from sudoku_kata.judge.causes import Causes, causes_of, ranks_by_part
from sudoku_kata.judge.report import Evidence, Step
from sudoku_kata.judge.story import Rank, Ranks, ranks_of_ending, told, uncalled_helpers
from sudoku_kata.judge.task import Task, Trial, Watch
from sudoku_kata.running.events import Event, EventRecorder, Kind, of_kind
from sudoku_kata.running.loading import Interface
from sudoku_kata.wording import cell_name, listed

_TARGET = re.compile(r" \S?= |\.\w+\(")  # It ends here.
_GIVEN_A_UNIT = re.compile(r"(\(|, )(\[|\('.', '.'[ ,]|\('.' x)")


class Validity(Task[Trial]):
    """A trial's parts are its cells with their digits."""

    interface = Interface("Solution", ("isValidSudoku(self, board)",))
    advice_on_searching = "The board has only to be checked, not solved."

    def story(
        self,
        trial: Trial,
        wrong: Evidence | None,
        run: EventRecorder,
        watch: Watch[Trial],
    ) -> list[Step]:
        events, digits = run.events, dict(self.parts(trial))
        cells = [
            cell for cell in run.reads | digits if cell in digits
        ]  # as it read them
        missed = [c for c in cells if wrong and wrong.got is True and c in wrong.marked]

        def run_with(kept: Collection[Cell]) -> list[Event]:
            return watch(self.keeping(trial, [(cell, digits[cell]) for cell in kept]))

        causes = causes_of(events, len(cells), lambda count: run_with(cells[:count]))
        last = cells.index(missed[-1]) if missed else len(cells) - 1
        ranks = _without_repeats(ranks_by_part(causes, last))
        if missed:
            alone = [
                [c for c in cells if c == one or c not in missed] for one in missed[:3]
            ]
            ranks |= _where_they_meet(ranks, causes, [*map(run_with, alone)])
            ranks |= _tests_that_met_no_digit(events, causes)
        elif not wrong:
            ranks = dict.fromkeys(of_kind(ranks, Kind.STORE), Rank.USEFUL)
        elif not digits and events[-1].is_a_choice:
            ranks = _without_repeats(_latest_at_each_site(events))
        ranks |= ranks_of_ending(events) | _change_to_the_board(run)

        unread = [cell for cell in missed if run.reads and cell not in run.reads]
        if unread:
            events[-1].text += f", and never read {listed(map(cell_name, unread))}"
        if unread or not ranks:
            ranks[events[-1]] = Rank.DECISIVE
        # After a copy, the latest cell read need not be the one in hand. But if the
        # event is due to that very cell, it is.
        labels = {
            event: cell_name(cells[part])
            for event, part in causes.items()
            if event.latest_read == cells[part]
        }
        steps = told(events, ranks, causes, labels)
        return steps + (uncalled_helpers(run) if missed and not unread else [])


def _latest_at_each_site(events: list[Event]) -> Ranks:
    """On the empty board, it is the blanks that fail."""
    latest = {e.site: e for e in of_kind(events, Kind.STORE, Kind.TEST, Kind.RETURN)}
    return dict.fromkeys(latest.values(), Rank.BACKGROUND)


def _where_they_meet(ranks: Ranks, causes: Causes, alone: list[list[Event]]) -> Ranks:
    """What none of the equal digits causes alone, and stores into what is tested."""
    apart = {(event.site, event.text) for run in alone for event in run}
    telling = [event for event in causes if (event.site, event.text) not in apart]
    for store, test in product(of_kind(ranks, Kind.STORE), of_kind(ranks, Kind.TEST)):
        place = _TARGET.split(store.text)[0]
        if place.endswith("]") and place in test.text:
            telling += [store, test]
    return _without_repeats(dict.fromkeys(telling, Rank.TELLING))


def _tests_that_met_no_digit(events: list[Event], causes: Causes) -> Ranks:
    reached = {event.site for event in causes}
    tests = (event for event in of_kind(events, Kind.TEST) if event.containers)
    latest = {test.site: test for test in tests if test.site not in reached}
    for test in latest.values():
        test.text += ", and the digits made no difference here"
    return dict.fromkeys(latest.values(), Rank.USEFUL)


def _without_repeats(ranks: Ranks) -> Ranks:
    """A list need not be shown as it is made, again as it is tested, and as it is
    passed to a helper. If nothing hangs on it, the helper's return says it all."""
    asked = " ".join(event.text for event in of_kind(ranks, Kind.TEST, Kind.RETURN))

    def is_a_repeat(event: Event) -> bool:
        if event.kind is Kind.RETURN:
            return False
        value = event.text.partition("= ")[2] if event.kind is Kind.STORE else ""
        is_shown_later = value.startswith("[") and value in asked
        is_routine = ranks[event] > Rank.TELLING and _GIVEN_A_UNIT.search(event.call)
        holds_many_units = event.board is None and value.startswith(
            ("[[", "[<", "<list")
        )
        return is_shown_later or holds_many_units or bool(is_routine)

    return {event: rank for event, rank in ranks.items() if not is_a_repeat(event)}


def _change_to_the_board(run: EventRecorder) -> Ranks:
    """The first store that changed the board, unless all was put back."""
    changes = [event for event in run.events if event.board is not None]
    if not changes or changes[-1].board == run.given:
        return {}
    changes[0].text += ", which changed the board before it answered"
    return {changes[0]: Rank.DECISIVE}
