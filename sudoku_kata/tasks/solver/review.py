"""How a right solver searches, from counts alone: a busy machine changes no remark."""

from sudoku_kata import catalog
from sudoku_kata.board import to_lists
from sudoku_kata.catalog import Puzzle
from sudoku_kata.judge.report import Review
from sudoku_kata.running.child import Child
from sudoku_kata.running.loading import Source
from sudoku_kata.running.measuring import Work, work_on
from sudoku_kata.running.timing import time_ratio

# A solver that chooses its blank finds a forced puzzle hardly longer than an easy one.
# In any fixed order, it is hundreds of times as long.
_TIMES_AN_EASY_ONE = 15
_TIMES_A_FORCED_ONE = 10  # what a hard puzzle costs a solver that seldom has to guess
_HARD_PUZZLES = 3
_LINES_FOR_A_FORCED_ONE = 1_000_000
_LINES_FOR_A_HARD_ONE = 2_000_000
_LINES_TO_SEE_A_SCAN = 150_000
# Visits to the least visited row or column. Setting up, and looking for the next
# blank, stay under these.
_A_SCAN_IN_FIXED_ORDER = 100
_A_SCAN_WHEN_CHOOSING = 1000

_KEEP_SETS = (
    "It scans the board to see what fits, and takes its blanks in a fixed order. "
    "First keep a set for each row, column and box: one lookup replaces each scan."
)
_CHOOSE = (
    "It knows what fits without scanning the board, but takes its blanks in a fixed "
    "order. Take the one with the fewest candidates: a dead end then shows at once."
)
_KEEP_CANDIDATES = (
    "It chooses its blank, but scans the board anew to do so. Keep each blank's "
    "candidates, and change only those of the peers when a digit is placed."
)
_LOOK_AT_UNITS = (
    "It chooses its blank, which is all that an interview asks. To guess less still, "
    "also look for a digit that has one place left in a row, a column or a box."
)
_USE_BITS = (
    "It chooses its blank, and hard puzzles cost it little more than forced ones. "
    "What is left is the cost of a step, which is least with bits for sets."
)


def review_of(child: Child, source: Source) -> Review:
    failed_on = []

    def most_work_on(puzzles: list[Puzzle], most_lines: int) -> Work:
        works = []
        for puzzle in puzzles:
            work = work_on(child, source, puzzle.board, most_lines, watch_board=False)
            if work.is_cut_short:
                return work
            if work.left != repr(to_lists(puzzle.solution)):
                failed_on.append(puzzle)
            works.append(work)
        return max(works, key=lambda work: work.lines)

    forced_puzzles = catalog.load_puzzles("forced")
    hard_puzzles = catalog.load_puzzles("hard")[:_HARD_PUZZLES]
    easy = most_work_on(catalog.load_puzzles("easy"), _LINES_FOR_A_FORCED_ONE)
    allowance = _TIMES_AN_EASY_ONE * easy.lines
    hard = forced = most_work_on(
        forced_puzzles, max(allowance, _LINES_FOR_A_FORCED_ONE)
    )
    if not forced.is_cut_short:
        hard = most_work_on(hard_puzzles, _LINES_FOR_A_HARD_ONE)
    start = work_on(child, source, forced_puzzles[0].board, _LINES_TO_SEE_A_SCAN)

    visits = _least_visits(start)
    if forced.is_cut_short or forced.lines > allowance:
        scans = visits >= _A_SCAN_IN_FIXED_ORDER
        remark, answer = (_KEEP_SETS, "backtracking") if scans else (_CHOOSE, "solver")
    elif visits >= _A_SCAN_WHEN_CHOOSING:
        remark, answer = _KEEP_CANDIDATES, "solver"
    elif hard.is_cut_short or hard.lines > _TIMES_A_FORCED_ONE * forced.lines:
        remark, answer = _LOOK_AT_UNITS, "exact_cover"
    else:
        remark, answer = _USE_BITS, "exact_cover"

    ratio = None
    if not hard.is_cut_short:
        boards = [puzzle.board for puzzle in hard_puzzles]
        ratio = time_ratio(child, source, catalog.FOLLOW_UPS / "solver.py", boards)
    return Review(
        [remark, _on_sparse_puzzles(hard)],
        time_ratio=ratio,
        findings=[f"Time: {ratio:.2f}x solver.py on hard puzzles."] if ratio else [],
        read_next=f"solutions/follow_ups/{answer}.py",
        failed_on=failed_on,
    )


def _on_sparse_puzzles(work: Work) -> str:
    if work.is_cut_short:
        lines = f" after {work.lines:,} lines" * bool(work.lines)
        return f"Sparse puzzles are likely to time it out: one was unfinished{lines}."
    return (
        f"Sparse puzzles should not time it out: {_HARD_PUZZLES} hard ones took at "
        f"most {work.lines:,} lines each."
    )


def _least_visits(work: Work) -> int:
    rows = [sum(work.visits[r, c] for c in range(9)) for r in range(9)]
    columns = [sum(work.visits[r, c] for r in range(9)) for c in range(9)]
    return min(rows + columns)
