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
from sudoku_kata.story.validators.digit_turned_away import digit_turned_away
from sudoku_kata.story.validators.digits_part_ways import digits_part_ways
from sudoku_kata.story.validators.failure_overruled import failure_overruled
from sudoku_kata.story.validators.flag_set_back import flag_set_back
from sudoku_kata.story.validators.helper_never_called import helper_never_called
from sudoku_kata.story.validators.loop_left_early import loop_left_early
from sudoku_kata.story.validators.miss import Miss, Site, callers_of
from sudoku_kata.story.validators.needs import Needs
from sudoku_kata.story.validators.pair_never_compared import pair_never_compared

_MOST_DIGITS = 4  # Each costs a run.


def of_a_missed_conflict(
    run: Run, digits: Digits, cells: list[Cell], boards: Boards
) -> list[Pick]:
    """It is empty if all that the digits came to is checks that work."""
    followed = list(digits) if len(digits) <= _MOST_DIGITS else cells[:_MOST_DIGITS]
    needs = Needs(run, digits, followed, boards)
    miss = Miss(run, needs, cells, digits[cells[0]], boards)

    picks = [] if miss.have_met() else _why_they_never_met(miss)
    steps = _steps_to_tell(miss, has_a_cause=bool(picks))
    picks += _wrong_digit_first(digit_not_found(miss, steps), picks, needs)
    picks += digits_part_ways(miss, steps)
    picks += flag_set_back(miss)
    picks += failure_overruled(miss)
    picks = picks or pair_never_compared(miss)
    picks += board_changed(run)
    if picks:
        picks.append(Pick(run.last, Rank.BACKGROUND))
    return _labelled(picks, needs)


def of_another_failure(run: Run, digits: Digits, boards: Boards) -> list[Pick]:
    """A false alarm, an error, or an answer that is no bool."""
    followed = list(digits) if len(digits) <= _MOST_DIGITS else []
    needs = Needs(run, digits, followed, boards)
    return _labelled(causes.of_the_ending(run) + board_changed(run), needs)


def _why_they_never_met(miss: Miss) -> list[Pick]:
    kept_away = check_passed_by(miss) or digit_turned_away(miss)
    return kept_away + loop_left_early(miss) + helper_never_called(miss.run)


def _steps_to_tell(miss: Miss, has_a_cause: bool) -> list[Event]:
    """Those of a check that works are told only if no others can explain the miss."""

    def statement_of(step: Event) -> Site:
        return miss.run.outline.statement_of(step.node), callers_of(step)

    unproven = [step for step in miss.steps if not miss.is_in_a_working_check(step)]
    conditions = set(map(statement_of, of_act(unproven, Act.TEST)))
    if conditions or not miss.has_a_working_check():
        beside_them = [step for step in miss.steps if statement_of(step) in conditions]
        suspects = set(filter(miss.is_suspect, beside_them)).union(unproven)
        return [step for step in miss.steps if step in suspects]
    if has_a_cause or miss.suspect_tests():
        return list(filter(miss.is_suspect, miss.steps))
    return steps_left_to_explain(miss)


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
