"""What a right solver should read next, and how its search differs from that answer's.

The advice starts from what the judge saw it finish. Counts settle the rest.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from sudoku_kata import catalog
from sudoku_kata.judge.report import Review
from sudoku_kata.measuring.timing import BUDGET, time_ratio
from sudoku_kata.measuring.work import Work, work_on
from sudoku_kata.running.child import Child
from sudoku_kata.running.loading import Source
from sudoku_kata.tasks.solver.kinds import ABOUT

_MOST_CALLS = 5000
_MOST_LINES = 300_000
# Digits placed, or calls of the search. A forced puzzle takes under a hundred if the
# blank is well chosen, and over 40,000 in reading order, backwards or by columns.
_TRIES_OF_A_FIXED_ORDER = 200
_A_SCAN = 9  # cells read for each try

# By kind, the puzzle to count on. It is quick, and shows what the next answer gains.
_COUNTED_ON = {"ordinary": 55, "sparse": 1, "forced": 0, "hard": 0}
_CALLS, _CELLS, _LINES = "calls of the search", "cells read", "lines of Python run"


@dataclass(frozen=True)
class _Advice:
    answer: str  # to read next
    kind: str  # of the puzzle that shows what that answer gains
    remark: str


_KEEP_SETS = _Advice(
    "backtracking.py",
    "ordinary",
    "It goes through the board for each digit that it tries. Keep a set for each row, "
    "column and box, and a list of the blanks.",
)
_START_WITH_SETS = _Advice(
    "backtracking.py",
    "ordinary",
    "First see that each try is cheap: with a set for each row, column and box, three "
    "lookups say whether a digit fits.",
)
_CHOOSE_THE_BLANK = _Advice(
    "solver.py",
    "forced",
    "It guesses where there is no need. Take the blank with the fewest candidates: "
    "with one there is no guess, and with none a dead end shows at once.",
)
_FINISH_THEM = _Advice(
    "solver.py",
    "hard",
    "To finish those, take the blank with the fewest candidates, give up at once at a "
    "blank with none, and keep the candidates up to date instead of finding them anew.",
)
_LOOK_AT_UNITS = _Advice(
    "exact_cover.py",
    "hard",
    "That is all that an interview asks. The fastest searches also look for a digit "
    "that has one place left in a unit, and so guess less.",
)


def review_of(child: Child, source: Source, unfinished: Sequence[str]) -> Review:
    @cache
    def own_work(kind: str, most_tries: int) -> Work:
        return _work(child, source, kind, most_tries)

    advice = _advice_for(own_work, unfinished)
    answer = Source.read(catalog.FOLLOW_UPS / advice.answer, source.interface)
    own = own_work(advice.kind, _MOST_CALLS)
    table = _side_by_side(own, _work(child, answer, advice.kind, _MOST_CALLS), advice)

    findings, ratio = [], None
    is_a_new_word = advice.kind in ABOUT and advice.kind not in unfinished
    if table and is_a_new_word:
        findings.append(f"{advice.kind.capitalize()} puzzles {ABOUT[advice.kind]}.")
    if advice is _LOOK_AT_UNITS:
        boards = [puzzle.board for puzzle in catalog.load_puzzles("hard")]
        reference = catalog.FOLLOW_UPS / "solver.py"
        ratio = time_ratio(child, source, reference, boards, BUDGET)
    if ratio:
        findings.append(f"Time: {ratio}x solver.py on the hard puzzles.")
    return Review(
        [advice.remark],
        time_ratio=ratio,
        table=table,
        findings=findings,
        read_next=f"solutions/follow_ups/{advice.answer}",
    )


def _advice_for(work: Callable[[str, int], Work], unfinished: Sequence[str]) -> _Advice:
    forced = work("forced", _TRIES_OF_A_FIXED_ORDER)
    guesses_needlessly = forced.tries > _TRIES_OF_A_FIXED_ORDER
    if guesses_needlessly or "forced" in unfinished:
        if _scans(work("ordinary", _MOST_CALLS)):
            return _KEEP_SETS
        if guesses_needlessly:
            return _CHOOSE_THE_BLANK
        if not forced.tries:  # It neither calls itself nor writes as it goes.
            return _START_WITH_SETS
    return replace(_FINISH_THEM, kind=unfinished[0]) if unfinished else _LOOK_AT_UNITS


def _work(child: Child, source: Source, kind: str, most_tries: int) -> Work:
    board = catalog.load_puzzles(kind)[_COUNTED_ON[kind]].board
    return work_on(child, source, board, _MOST_LINES, most_tries)


def _scans(work: Work) -> bool:
    """It reads the board all through its search, and not just to set up."""
    if not work.tries or work.may_use_a_copy:
        return False
    return work.visits.total() > _A_SCAN * work.tries


def _side_by_side(own: Work, answers: Work, advice: _Advice) -> list[list[str]]:
    """A row for each figure that was measured for both, under a heading."""
    left, right = _figures(own), _figures(answers)
    if not _scans(own):  # Then the board's cells are no part of its search.
        left.pop(_CELLS, None)
    rows = [[name, left[name], right[name]] for name in left if name in right]
    heading = [f"On one {advice.kind} puzzle", "yours", advice.answer]
    return [heading, *rows] if rows else []


def _figures(work: Work) -> dict[str, str]:
    """By name. Where the counting stopped at a limit, that is all that is known."""
    if work.calls > _MOST_CALLS:
        return {_CALLS: f"more than {_MOST_CALLS:,}"}
    if work.lines > _MOST_LINES:
        return {_LINES: f"more than {_MOST_LINES:,}"}
    if work.is_cut_short:
        return {}
    counts = {_CALLS: work.calls, _CELLS: work.visits.total(), _LINES: work.lines}
    return {name: f"{count:,}" for name, count in counts.items() if count}
