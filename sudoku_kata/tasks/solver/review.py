"""What a right solver should read next, with its counts beside that answer's.

A count does not show how the attempt works, so the advice speaks only of the answer.
Each count is a total over several puzzles, since any search is lucky on some. A puzzle
counts only if both files finished it, so that the two totals are of the same work.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from sudoku_kata import catalog
from sudoku_kata.judge.report import Review
from sudoku_kata.measuring.timing import BUDGET, time_ratio
from sudoku_kata.measuring.work import Work, finished_work
from sudoku_kata.running.child import Child
from sudoku_kata.running.loading import Source

_MOST_LINES = 1_000_000  # for all the puzzles of a kind
_FAR_MORE = 3  # times as many. Another way to write the same search stays under it.


@dataclass(frozen=True)
class _Answer:
    file: str
    to_see: str  # in the answer
    in_an_interview: str


_BACKTRACKING = _Answer(
    file="backtracking.py",
    to_see="how it finds the next blank, and how it asks whether a digit fits",
    in_an_interview="In an interview, backtracking.py is the one to write.",
)
_SOLVER = _Answer(
    file="solver.py",
    to_see="which blank it fills next, and how it keeps the candidates up to date",
    in_an_interview="In an interview, backtracking.py is the one to write, "
    'and solver.py answers "It times out: what now?"',
)
_EXACT_COVER = _Answer(
    file="exact_cover.py",
    to_see="how it finds a digit with one place left in a unit",
    in_an_interview="No interview asks for that.",
)


@dataclass(frozen=True)
class _Total:
    puzzles: int
    calls: int
    lines: int


# For an answer and a kind of puzzle: the attempt's total, and the answer's.
_Count = Callable[[_Answer, str], tuple[_Total, _Total]]


def review_of(child: Child, source: Source) -> Review:
    boards = {
        # These take about as many calls in any order, so lines show the cost of a step.
        "nested": [puzzle.board for puzzle in catalog.load_puzzles("nested")],
        "hard": catalog.load_timed_puzzles()["hard"],
    }

    @cache
    def own_work(kind: str) -> list[Work]:
        return finished_work(child, source, boards[kind], _MOST_LINES)

    @cache
    def count(answer: _Answer, kind: str) -> tuple[_Total, _Total]:
        file = Source.read(catalog.FOLLOW_UPS / answer.file, source.interface)
        own = own_work(kind)
        finished_boards = boards[kind][: len(own)]
        ours = finished_work(child, file, finished_boards, _MOST_LINES)
        own_on_the_same = own[: len(ours)]  # A learner may have slowed our file.
        return _total_of(own_on_the_same), _total_of(ours)

    answer = _answer_to_read(count, hard_puzzles=len(boards["hard"]))
    kind = _kind_to_show(answer, count)
    own, ours = count(answer, kind)
    remark = f"In {answer.file}, see {answer.to_see}."
    if own.lines > ours.lines:
        remark = f"{answer.file} runs fewer lines. See {answer.to_see}."

    ratio = None
    if answer is _EXACT_COVER:
        reference = catalog.FOLLOW_UPS / _SOLVER.file
        ratio = time_ratio(child, source, reference, boards["hard"], BUDGET)
    return Review(
        [f"{remark} {answer.in_an_interview}"],
        time_ratio=ratio,
        table=_table(own, ours, kind, answer),
        findings=[f"Time: {ratio}x solver.py on the hard puzzles."] if ratio else [],
        read_next=f"solutions/follow_ups/{answer.file}",
    )


def _total_of(works: Sequence[Work]) -> _Total:
    return _Total(
        puzzles=len(works),
        calls=sum(work.calls for work in works),
        lines=sum(work.lines for work in works),
    )


def _answer_to_read(count: _Count, hard_puzzles: int) -> _Answer:
    own, backtrackings = count(_BACKTRACKING, "nested")
    if not own.puzzles:
        return _BACKTRACKING

    if own.lines < backtrackings.lines:
        on_hard, solvers = count(_SOLVER, "hard")
        # A plain search may be lucky on the first few.
        has_finished_all = on_hard.puzzles == hard_puzzles
        if has_finished_all and not _runs_far_more_lines(on_hard, solvers):
            return _EXACT_COVER

    is_recursive = own.calls > 0  # A loop's steps are not counted as calls.
    makes_far_fewer_calls = _FAR_MORE * own.calls < backtrackings.calls
    searches_far_less = is_recursive and makes_far_fewer_calls
    if _runs_far_more_lines(own, backtrackings) and not searches_far_less:
        return _BACKTRACKING
    return _SOLVER


def _runs_far_more_lines(own: _Total, ours: _Total) -> bool:
    return own.lines > _FAR_MORE * ours.lines


def _kind_to_show(answer: _Answer, count: _Count) -> str:
    """The kind of puzzle on which that answer's gain can be seen."""
    if answer is _EXACT_COVER:
        return "hard"
    # On an easy puzzle, a plain search with cheap steps can beat a clever one.
    own, ours = count(answer, "nested")
    return "hard" if own.lines < ours.lines else "nested"


def _table(own: _Total, ours: _Total, kind: str, answer: _Answer) -> list[list[str]]:
    if not own.puzzles:
        return []
    noun = "hard puzzle" if kind == "hard" else "puzzle"  # "Nested" suggests lists.
    puzzles = f"In all, on {own.puzzles} {noun}s"
    if own.puzzles == 1:
        puzzles = f"On one {noun}"
    heading = [puzzles, "yours", answer.file]
    calls = ["calls of recursive functions", f"{own.calls:,}", f"{ours.calls:,}"]
    lines = ["lines of Python run", f"{own.lines:,}", f"{ours.lines:,}"]
    are_both_recursive = own.calls and ours.calls
    return [heading, calls, lines] if are_both_recursive else [heading, lines]
