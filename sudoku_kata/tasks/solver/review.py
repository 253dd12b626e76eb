"""What a right solver should read next, with its counts beside that answer's.

A count does not show how the attempt works, so the advice speaks only of the answer.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from sudoku_kata import catalog
from sudoku_kata.judge.report import Review
from sudoku_kata.measuring.timing import BUDGET, time_ratio
from sudoku_kata.measuring.work import Work, work_on
from sudoku_kata.running.child import Child
from sudoku_kata.running.loading import Source

_MOST_LINES = 100_000
_FAR_MORE = 3  # times the lines. Another way to write the same search stays under it.


@dataclass(frozen=True)
class _Answer:
    file: str
    kind: str  # of the puzzle to count on, which shows what this answer gains
    number: int  # of that puzzle
    about: str  # that puzzle
    to_see: str  # in the answer


_BACKTRACKING = _Answer(
    file="backtracking.py",
    kind="ordinary",
    number=55,
    about="an ordinary puzzle",
    to_see="how it finds the next blank, and how it asks whether a digit fits",
)
_SOLVER = _Answer(
    file="solver.py",
    kind="forced",
    number=0,
    about="a puzzle that needs no guess",
    to_see="which blank it fills next, and how it keeps the candidates up to date",
)
_SOLVER_WHEN_HARD = replace(_SOLVER, kind="hard", about="a hard puzzle")
_EXACT_COVER = _Answer(
    file="exact_cover.py",
    kind="hard",
    number=0,
    about="a hard puzzle",
    to_see="how it finds a digit with one place left in a unit. "
    "No interview asks for that",
)

_Count = Callable[[_Answer], tuple[Work, Work]]  # the attempt's work, and the answer's


def review_of(child: Child, source: Source) -> Review:
    @cache
    def work_of(file: Source, kind: str, number: int) -> Work:
        board = catalog.load_puzzles(kind)[number].board
        return work_on(child, file, board, _MOST_LINES)

    def count(answer: _Answer) -> tuple[Work, Work]:
        ours = Source.read(catalog.FOLLOW_UPS / answer.file, source.interface)
        puzzle = answer.kind, answer.number
        return work_of(source, *puzzle), work_of(ours, *puzzle)

    answer = _answer_to_read(count)
    own, ours = count(answer)
    remark = f"In {answer.file}, see {answer.to_see}."
    if own.lines > ours.lines:
        remark = f"{answer.file} runs fewer lines. See {answer.to_see}."

    ratio = None
    if answer is _EXACT_COVER:
        boards = [puzzle.board for puzzle in catalog.load_puzzles("hard")]
        reference = catalog.FOLLOW_UPS / _SOLVER.file
        ratio = time_ratio(child, source, reference, boards, BUDGET)
    return Review(
        [remark],
        time_ratio=ratio,
        table=_side_by_side(own, ours, answer),
        findings=[f"Time: {ratio}x solver.py on the hard puzzles."] if ratio else [],
        read_next=f"solutions/follow_ups/{answer.file}",
    )


def _answer_to_read(count: _Count) -> _Answer:
    def is_far_behind(answer: _Answer) -> bool:
        own, ours = count(answer)
        return own.is_cut_short or own.lines > _FAR_MORE * ours.lines

    if not is_far_behind(_SOLVER_WHEN_HARD):
        return _EXACT_COVER
    on_the_forced_puzzle, _ = count(_SOLVER)
    if on_the_forced_puzzle.is_cut_short and is_far_behind(_BACKTRACKING):
        return _BACKTRACKING
    return _SOLVER if is_far_behind(_SOLVER) else _SOLVER_WHEN_HARD


def _side_by_side(own: Work, ours: Work, answer: _Answer) -> list[list[str]]:
    """A row for each figure that was counted for both, under a heading."""
    left, right = _figures(own), _figures(ours)
    rows = [[name, left[name], right[name]] for name in left if name in right]
    heading = [f"On {answer.about}", "yours", answer.file]
    return [heading, *rows] if rows else []


def _figures(work: Work) -> dict[str, str]:
    """By name. If the counting stopped at its limit, there was more to come."""
    counts = {
        "calls of recursive functions": work.calls,
        "visits to cells": work.visits.total(),
        "lines of Python run": min(work.lines, _MOST_LINES),
    }
    suffix = " or more" if work.is_cut_short else ""
    return {name: f"{count:,}{suffix}" for name, count in counts.items() if count}
