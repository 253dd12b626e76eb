"""What an interviewer would say next about a right answer to Valid Sudoku."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from sudoku_kata import catalog
from sudoku_kata.board import from_digits, to_lists
from sudoku_kata.judge.report import Review
from sudoku_kata.running.child import Child, Stopped
from sudoku_kata.running.loading import Source
from sudoku_kata.running.measuring import peak_bytes, time_ratio, work_on
from sudoku_kata.running.worker import Worker
from sudoku_kata.samples import Labelled, benchmark_boards, named_boards

_FIRST_TWO_CLASH = from_digits({(0, 0): "5", (0, 1): "5"})
_SLOW_RATIO = 3.0  # well clear of the noise in a timing
_LEAN_BYTES = 3000  # Masks stay under this, and sets of digits do not.

_PRINTS = "Take the prints out before you submit. They were silenced for the timing."
_MANY_VISITS = (
    'Expect "Can you visit each cell only once?" You can, if each row, column and '
    "box remembers the digits that it has had."
)
_READS_ON = (
    'Expect "Can you answer without reading the rest?" You can, if each cell is '
    "checked as it is read and the first conflict returns False."
)
_SLOW = 'Expect "Where does the time go?" Look at what is done anew for each cell.'
_GOOD = "Good code: one pass and an early exit are what an interviewer hopes for."
_CHANGES_THE_BOARD = (
    "It changes the board that it is given. The caller may still need that board: "
    "leave it as it was, or work on a copy."
)
_KEEPS_INSTANCE_STATE = (
    "It keeps state on self between calls, so it goes wrong when one Solution() is "
    "reused for several boards. Create that state inside the method."
)


def review_of(child: Child, source: Source) -> Review:
    puzzles = benchmark_boards()["puzzle"]
    whole = work_on(child, source, puzzles[0])
    early = work_on(child, source, _FIRST_TWO_CLASH)
    visits, stops_early = whole.visits_per_cell(puzzles[0]), None

    if visits is None:
        findings = ["Visits: it reads the board in a way that cannot be counted."]
    else:
        findings = [f"Visits: {visits:g} for each cell of a valid puzzle."]
        if whole.may_use_a_copy:
            findings[0] += (
                " Most of its lines run after its last read of the board, and visits "
                "to a copy are not seen."
            )
        if early.answer is False and early.cells_read >= 2:
            stops_early = early.cells_read < 81
            cells = f"{early.cells_read} cells" if stops_early else "all 81 cells"
            findings.append(
                f"With a conflict in the first two cells, it reads {cells}."
            )
    if ratio := time_ratio(child, source, catalog.REFERENCE, puzzles):
        findings.append(f"Time: {ratio:.1f}x {catalog.REFERENCE.stem}, side by side.")

    boards = named_boards()

    def has(habit: Callable[..., None], if_stopped: bool = False) -> bool:
        try:
            return any(list(child.run(source, habit, boards)))
        except Stopped:
            return if_stopped

    warnings = [_CHANGES_THE_BOARD] * has(_changes_a_board)
    warnings += [_KEEPS_INSTANCE_STATE] * has(_fails_when_reused, if_stopped=True)
    is_one_pass = visits == 1 and bool(stops_early)
    is_slow = (ratio or 0) > _SLOW_RATIO
    applies = {
        _GOOD: is_one_pass and not is_slow and not warnings,
        _PRINTS: has(_prints),
        _MANY_VISITS: (visits or 0) > 1,
        _READS_ON: stops_early is False,
        _SLOW: is_slow,
    }
    remarks = [remark for remark in applies if applies[remark]][:3]

    read_next = "solutions/single_pass_sets.py, the one-pass answer"
    with suppress(Stopped):
        if is_one_pass and peak_bytes(child, source, puzzles[:1]) < _LEAN_BYTES:
            read_next = "solutions/byte_tables.py, which has no Python loop over cells"
        elif is_one_pass:
            read_next = "solutions/bitmask.py, which does one pass in less memory"
    return Review(remarks, visits, stops_early, ratio, findings, warnings, read_next)


def _answer(new: Callable[[], Any], board: list[list[str]]) -> object:
    return new().isValidSudoku(board)


def _changes_a_board(worker: Worker, boards: Sequence[Labelled]) -> None:
    passed_in = [to_lists(board) for board, _ in boards]
    for lists in passed_in:
        worker.call(_answer, lists)
    worker.send(passed_in != [to_lists(board) for board, _ in boards])


def _fails_when_reused(worker: Worker, boards: Sequence[Labelled]) -> None:
    solution = worker.new()
    worker.new = lambda: solution
    worker.send(any(worker.call(_answer, to_lists(b)) is not ok for b, ok in boards))


def _prints(worker: Worker, boards: Sequence[Labelled]) -> None:
    worker.output.keep()
    for board, _ in boards:
        if not worker.status.printed:
            worker.call(_answer, to_lists(board))
    worker.send(bool(worker.status.printed))
