"""What a right solver should read next, with its counts beside that answer's.

A count does not show how the attempt works, so the advice speaks only of the answer.
Each count is a total over several puzzles, since any search is lucky on some.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from sudoku_kata import catalog
from sudoku_kata.judge.report import Review
from sudoku_kata.measuring.timing import BUDGET, time_ratio
from sudoku_kata.measuring.work import Work, total_work
from sudoku_kata.running.child import Child
from sudoku_kata.running.loading import Source

_MOST_LINES = 1_000_000
_FAR_MORE = 3  # times as many. Another way to write the same search stays under it.


@dataclass(frozen=True)
class _Answer:
    file: str
    kind: str  # of the puzzles to count on, which show what this answer gains
    to_see: str  # in the answer


_BACKTRACKING = _Answer(
    file="backtracking.py",
    kind="easier",
    to_see="how it finds the next blank, and how it asks whether a digit fits",
)
_SOLVER = _Answer(
    file="solver.py",
    kind="hard",
    to_see="which blank it fills next, and how it keeps the candidates up to date",
)
_EXACT_COVER = _Answer(
    file="exact_cover.py",
    kind="hard",
    to_see="how it finds a digit with one place left in a unit. "
    "No interview asks for that",
)

_Count = Callable[[_Answer], tuple[Work, Work]]  # the attempt's work, and the answer's


def review_of(child: Child, source: Source) -> Review:
    boards = {
        # These take about as many calls in any order, so lines show the cost of a step.
        "easier": [puzzle.board for puzzle in catalog.load_puzzles("nested")],
        "hard": catalog.load_timed_puzzles()["hard"],
    }

    @cache
    def work_of(file: Source, kind: str) -> Work:
        return total_work(child, file, boards[kind], _MOST_LINES)

    def count(answer: _Answer) -> tuple[Work, Work]:
        ours = Source.read(catalog.FOLLOW_UPS / answer.file, source.interface)
        return work_of(source, answer.kind), work_of(ours, answer.kind)

    answer = _answer_to_read(count)
    own, ours = count(answer)
    remark = f"In {answer.file}, see {answer.to_see}."
    if own.lines > ours.lines:
        remark = f"{answer.file} runs fewer lines. See {answer.to_see}."
    puzzles = f"{len(boards[answer.kind])} {answer.kind} puzzles"
    heading = [f"In all, on {puzzles}", "yours", answer.file]
    rows = _side_by_side(own, ours)

    ratio = None
    if answer is _EXACT_COVER:
        reference = catalog.FOLLOW_UPS / _SOLVER.file
        ratio = time_ratio(child, source, reference, boards["hard"], BUDGET)
    return Review(
        [remark],
        time_ratio=ratio,
        table=[heading, *rows] if rows else [],
        findings=[f"Time: {ratio}x solver.py on the hard puzzles."] if ratio else [],
        read_next=f"solutions/follow_ups/{answer.file}",
    )


def _answer_to_read(count: _Count) -> _Answer:
    if not _runs_far_more_lines(*count(_SOLVER)):
        return _EXACT_COVER
    own, backtrackings = count(_BACKTRACKING)
    is_recursive = own.calls > 0  # A loop's steps are not counted as calls.
    searches_far_less = is_recursive and _FAR_MORE * own.calls < backtrackings.calls
    if _runs_far_more_lines(own, backtrackings) and not searches_far_less:
        return _BACKTRACKING
    return _SOLVER


def _runs_far_more_lines(own: Work, ours: Work) -> bool:
    return own.is_cut_short or own.lines > _FAR_MORE * ours.lines


def _side_by_side(own: Work, ours: Work) -> list[list[str]]:
    """A row for each figure that was counted for both."""
    left, right = _figures(own), _figures(ours)
    return [[name, left[name], right[name]] for name in left if name in right]


def _figures(work: Work) -> dict[str, str]:
    """By name. If the counting stopped at its limit, there was more to come."""
    counts = {
        "calls of recursive functions": work.calls,
        "lines of Python run": min(work.lines, _MOST_LINES),
    }
    suffix = " or more" if work.is_cut_short else ""
    return {name: f"{count:,}{suffix}" for name, count in counts.items() if count}
