"""The story of a missed conflict: that of the first rule that fits, and any asides."""

from dataclasses import replace

from sudoku_kata.board import Cell, Digits
from sudoku_kata.recording.events import Run
from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick, Rank
from sudoku_kata.story.validators.board_changed import board_changed
from sudoku_kata.story.validators.caught import Boards
from sudoku_kata.story.validators.check_not_written import check_not_written
from sudoku_kata.story.validators.digit_never_came import digit_never_came
from sudoku_kata.story.validators.digit_not_found import digit_not_found
from sudoku_kata.story.validators.failure_overruled import failure_overruled
from sudoku_kata.story.validators.miss import Miss
from sudoku_kata.story.validators.needs import Needs

_RULES = (digit_never_came, digit_not_found, check_not_written)
_MOST_DIGITS = 4  # Each costs a run.


def of_a_missed_conflict(
    run: Run, digits: Digits, cells: list[Cell], boards: Boards
) -> list[Pick]:
    """It is empty if all that the digits came to is checks that work."""
    followed = list(digits) if len(digits) <= _MOST_DIGITS else cells[:_MOST_DIGITS]
    needs = Needs(run, digits, followed, boards)
    miss = Miss(run, needs, cells, digits[cells[0]], boards)

    for rule in _RULES:
        if picks := rule(miss):
            break
    picks += failure_overruled(miss) + board_changed(run)
    if picks:
        picks.append(Pick(run.last, Rank.BACKGROUND))
    return _labelled(picks, needs)


def of_another_failure(run: Run, digits: Digits, boards: Boards) -> list[Pick]:
    """A false alarm, an error, or an answer that is no bool."""
    followed = list(digits) if len(digits) <= _MOST_DIGITS else []
    needs = Needs(run, digits, followed, boards)
    return _labelled(causes.of_the_ending(run) + board_changed(run), needs)


def _labelled(picks: list[Pick], needs: Needs) -> list[Pick]:
    return [replace(pick, label=needs.cell_of(pick.event)) for pick in picks]
