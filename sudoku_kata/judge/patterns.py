"""What an attempt's mistakes have in common, judged by behaviour alone."""

from sudoku_kata.board import BLANK, DIGITS, EMPTY, Board
from sudoku_kata.judge.misses import ENOUGH_TO_GENERALISE, describe_misses
from sudoku_kata.judge.rejections import describe_rejections
from sudoku_kata.judge.runs import Mistake, Survey
from sudoku_kata.running.faults import Fault
from sudoku_kata.samples import CELL_PAIRS


def find_patterns(survey: Survey) -> list[str]:
    """Sentences that hold for every board in the survey. Often there are none."""
    valid = {board for board, expected in survey.boards if expected}
    invalid = {board for board, expected in survey.boards if not expected}
    missed = {mistake.board for mistake in survey.mistakes if mistake.outcome is True}
    rejected = {
        mistake.board for mistake in survey.mistakes if mistake.outcome is False
    }
    unanswered = [m for m in survey.mistakes if not isinstance(m.outcome, bool)]

    if not survey.mistakes:
        return []
    if unanswered:
        return _describe_unanswered(unanswered, valid, invalid)
    if missed == invalid and rejected == valid:
        return ["It always returns the opposite of the right answer."]
    if missed == invalid and not rejected:
        return ["It always returns True: no False ever reaches the caller."]
    if rejected == valid and not missed:
        return ["It always returns False."]
    if len(survey.boards) < len(CELL_PAIRS):
        return []  # Too few to say where the trouble lies.

    patterns = []
    if missed:
        patterns.append(describe_misses(missed, invalid))
    if digit := _digit_to_blame(rejected):
        patterns.append(f"Every valid board that it rejects holds a {digit}.")
    elif rejected:
        patterns.append(describe_rejections(rejected, valid))
    return [pattern for pattern in patterns if pattern]


def _describe_unanswered(
    mistakes: list[Mistake], valid: set[Board], invalid: set[Board]
) -> list[str]:
    boards = {mistake.board for mistake in mistakes}
    outcomes = {mistake.outcome for mistake in mistakes}
    if outcomes == {"None"}:
        does = "returns None"
    elif all(isinstance(outcome, Fault) for outcome in outcomes):
        does = "raises an exception"
    else:
        does = "gives no bool"

    if boards == valid | invalid:
        return [f"It {does} on every board."]
    if boards == (valid | invalid) - {EMPTY}:
        return [f"It {does} on every board that holds a digit."]
    if boards == valid:
        advice = " Is a last `return True` missing?" if outcomes == {"None"} else ""
        return [f"It {does} on every valid board, and on no other.{advice}"]
    if boards == invalid:
        return [f"It {does} on every invalid board, and on no other."]
    if digit := _digit_to_blame(boards):
        return [f"It {does} only on boards that hold a {digit}."]
    return []


def _digit_to_blame(boards: set[Board]) -> str | None:
    """A digit that is on all these boards, and is the only digit on some."""
    held = [set("".join(board)) - {BLANK} for board in boards]
    for digit in DIGITS:
        alone = held.count({digit})
        if alone >= ENOUGH_TO_GENERALISE and all(digit in digits for digits in held):
            return digit
    return None
