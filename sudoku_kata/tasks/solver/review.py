"""How a right solver searches, from counts alone: a busy machine changes no remark."""

from sudoku_kata import catalog
from sudoku_kata.judge.report import Review
from sudoku_kata.measuring.timing import time_ratio
from sudoku_kata.measuring.work import Work, work_on
from sudoku_kata.running.child import Child
from sudoku_kata.running.loading import Source
from sudoku_kata.wording import counted, listed

# Digits placed, or calls of the search. A forced puzzle takes under a hundred if the
# blank is well chosen, and over 40,000 in reading order, backwards or by columns.
_MOST_TRIES = 5000
_A_SCAN = 9  # cells read for each try

_REMARKS = {  # by the answer to read next
    "backtracking": "It goes through the board for each digit that it places. Keep a "
    "set for each row, column and box, and a list of the blanks.",
    "solver": "It guesses where there is no need. Take the blank with the fewest "
    "candidates: with one there is no guess, and with none a dead end shows at once.",
    "exact_cover": "To guess less, a search can also look for a digit that has one "
    "place left in a unit. That is more than an interview asks.",
}


def review_of(child: Child, source: Source) -> Review:
    def most_work(solver: Source, kind: str) -> Work:
        boards = [puzzle.board for puzzle in catalog.load_puzzles(kind)[:3]]
        works = (work_on(child, solver, b, most_tries=_MOST_TRIES) for b in boards)
        return max(works, key=lambda work: work.tries)

    kind, work, ratio = "forced", most_work(source, "forced"), None
    if work.tries >= _MOST_TRIES:
        scans = work.visits.total() > _A_SCAN * work.tries
        answer = "backtracking" if scans else "solver"
    else:
        kind, work, answer = "hard", most_work(source, "hard"), "exact_cover"
        boards = [puzzle.board for puzzle in catalog.load_puzzles(kind)]
        ratio = time_ratio(child, source, catalog.FOLLOW_UPS / "solver.py", boards)
    best = Source.read(catalog.FOLLOW_UPS / "exact_cover.py", source.interface)
    findings = [
        f"On the worst of three {kind} puzzles, it {_counts(work)}.",
        f"On those, exact_cover at most {_counts(most_work(best, kind))}.",
    ]
    findings += [f"Time: {ratio}x solver.py on the hard puzzles."] if ratio else []
    return Review(
        [_REMARKS[answer]],
        time_ratio=ratio,
        findings=findings,
        read_next=f"solutions/follow_ups/{answer}.py",
    )


def _counts(work: Work) -> str:
    counts = [f"placed {counted(work.placed, 'digit')} on the board"]
    counts += [f"read {counted(work.visits.total(), 'cell')}"]
    counts += [f"called its search {counted(work.calls, 'time')}"] if work.calls else []
    return listed(counts) + (", and was stopped there" if work.is_cut_short else "")
