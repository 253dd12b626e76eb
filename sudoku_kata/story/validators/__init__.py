"""The story of a wrong answer about a board: which rules are asked, and when."""

from dataclasses import replace

from sudoku_kata.board import Cell, Digits
from sudoku_kata.recording.events import Act, Event, Run, of_act
from sudoku_kata.story import causes, claims
from sudoku_kata.story.picks import Pick, Rank
from sudoku_kata.story.validators.board_changed import board_changed
from sudoku_kata.story.validators.caught import Boards
from sudoku_kata.story.validators.check_not_written import steps_left_to_explain
from sudoku_kata.story.validators.check_passed_by import check_passed_by
from sudoku_kata.story.validators.digit_not_found import digit_not_found
from sudoku_kata.story.validators.failure_overruled import failure_overruled
from sudoku_kata.story.validators.loop_left_early import loop_left_early
from sudoku_kata.story.validators.miss import Miss, Site, callers_of
from sudoku_kata.story.validators.needs import Needs

_MOST_DIGITS = 4  # Each costs a run.


def of_a_missed_conflict(
    run: Run, digits: Digits, cells: list[Cell], boards: Boards
) -> list[Pick]:
    """It is empty if all that the digits came to is checks that work."""
    followed = list(digits) if len(digits) <= _MOST_DIGITS else cells[:_MOST_DIGITS]
    needs = Needs(run, digits, followed, boards)
    miss = Miss(run, needs, cells, digits[cells[0]], boards)

    picks = [] if miss.have_met() else check_passed_by(miss) + loop_left_early(miss)
    steps = _steps_to_tell(miss, has_a_cause=bool(picks))
    picks += _wrong_digit_first(digit_not_found(miss, steps), picks, needs)
    picks += failure_overruled(miss)
    picks += board_changed(run)
    if picks:
        picks.append(Pick(run.last, Rank.BACKGROUND))
    return _labelled(picks, needs)


def of_another_failure(run: Run, digits: Digits, boards: Boards) -> list[Pick]:
    """A false alarm, an error, or an answer that is no bool."""
    followed = list(digits) if len(digits) <= _MOST_DIGITS else []
    needs = Needs(run, digits, followed, boards)
    return _labelled(causes.of_the_ending(run) + board_changed(run), needs)


def _steps_to_tell(miss: Miss, has_a_cause: bool) -> list[Event]:
    """A check that works is told only if nothing else can explain the miss."""
    unproven = [step for step in miss.steps if not miss.is_in_a_working_check(step)]
    unproven_tests = of_act(unproven, Act.TEST)
    if unproven_tests or not miss.has_a_working_check():
        told = {*unproven, *_suspects_beside(unproven_tests, miss)}
        return [step for step in miss.steps if step in told]
    if has_a_cause or miss.suspect_tests():
        return [step for step in miss.steps if miss.is_suspect(step)]
    return steps_left_to_explain(miss)


def _suspects_beside(tests: list[Event], miss: Miss) -> list[Event]:
    """The suspect steps that are in the same statement as one of these tests."""

    def statement_of(step: Event) -> Site:
        return miss.run.outline.statement_of(step.node), callers_of(step)

    statements = {statement_of(test) for test in tests}
    suspects = [step for step in miss.steps if miss.is_suspect(step)]
    return [step for step in suspects if statement_of(step) in statements]


def _wrong_digit_first(steps: list[Pick], why: list[Pick], needs: Needs) -> list[Pick]:
    """If a check never saw a digit, what became of the other one matters less."""
    unseen = [p.claim.cells for p in why if isinstance(p.claim, claims.NeverSaw)]
    if not unseen:
        return steps
    return [
        pick
        if needs.of(pick.event).intersection(unseen[0])
        else replace(pick, rank=min(pick.rank, Rank.USEFUL))
        for pick in steps
    ]


def _labelled(picks: list[Pick], needs: Needs) -> list[Pick]:
    return [replace(pick, label=needs.cell_of(pick.event)) for pick in picks]
