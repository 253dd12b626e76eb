"""The story of a wrong answer about a board: which rules are asked, and when."""

from dataclasses import replace

from sudoku_kata.board import Cell, Digits
from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick, Rank, picked
from sudoku_kata.story.validators.board_changed import board_changed
from sudoku_kata.story.validators.check_passed_by import check_passed_by
from sudoku_kata.story.validators.digit_not_found import digit_not_found
from sudoku_kata.story.validators.failure_overruled import failure_overruled
from sudoku_kata.story.validators.flag_set_back import flag_set_back
from sudoku_kata.story.validators.helper_never_called import helper_never_called
from sudoku_kata.story.validators.loop_left_early import loop_left_early
from sudoku_kata.story.validators.miss import Miss
from sudoku_kata.story.validators.needs import Needs, WatchBoard
from sudoku_kata.watching.events import Act, Run, of_act

_MOST_DIGITS = 4  # Each costs a run.


def of_a_missed_conflict(
    run: Run, digits: Digits, cells: list[Cell], box_side: int, watch: WatchBoard
) -> list[Pick]:
    followed = list(digits) if len(digits) <= _MOST_DIGITS else cells[:_MOST_DIGITS]
    needs = Needs(run, digits, followed, watch)
    miss = Miss(run, needs, digits, cells, box_side, watch)

    picks = []
    if not miss.have_met():
        picks = check_passed_by(miss) + loop_left_early(miss) + helper_never_called(run)
    steps = miss.steps
    if picks or not all(map(miss.is_in_a_working_check, miss.suspect_tests)):
        steps = list(filter(miss.is_suspect, steps))
    picks += flag_set_back(miss) + failure_overruled(miss)
    picks += digit_not_found(miss, steps)
    picks = picks or _loops_that_chose_what_to_compare(miss)
    picks.append(Pick(run.last, Rank.BACKGROUND))
    return _labelled(picks + board_changed(run), needs)


def of_another_failure(run: Run, digits: Digits, watch: WatchBoard) -> list[Pick]:
    """A false alarm, an error, or an answer that is no bool."""
    followed = list(digits) if len(digits) <= _MOST_DIGITS else []
    needs = Needs(run, digits, followed, watch)
    return _labelled(causes.of_the_ending(run) + board_changed(run), needs)


def _loops_that_chose_what_to_compare(miss: Miss) -> list[Pick]:
    tests = [test for test in of_act(miss.run.events, Act.TEST) if miss.needs.of(test)]
    return picked(tests[0].turns()) if tests else []


def _labelled(picks: list[Pick], needs: Needs) -> list[Pick]:
    return [replace(pick, label=needs.cell_of(pick.event)) for pick in picks]
