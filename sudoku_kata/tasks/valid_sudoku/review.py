"""What an interviewer would say next about a right answer to Valid Sudoku."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from sudoku_kata import catalog
from sudoku_kata.board import Cell, digits_of, from_digits, to_lists
from sudoku_kata.judge.report import Review
from sudoku_kata.measuring.effort import EffortCounter
from sudoku_kata.measuring.timing import time_ratio
from sudoku_kata.measuring.work import SECONDS_WATCHED, work_on
from sudoku_kata.running.child import Child, Stopped
from sudoku_kata.running.loading import Source
from sudoku_kata.running.worker import Worker
from sudoku_kata.samples import Labelled, benchmark_boards, finished_grid, named_boards
from sudoku_kata.wording import listed

# Mid-board, so that no order of reading comes to them last.
_CONFLICT_ONLY_IN = {
    "a row": [(3, 2), (3, 3)],
    "a column": [(2, 3), (3, 3)],
    "a box": [(3, 3), (4, 4)],
}
_SLOW_RATIO = 3.0  # well clear of the noise in a timing
_A_THIRD = 27  # digits
_EXTRA_STEPS = 1.5  # for each late digit, beyond those for an early one
_A_SEARCH = 4  # items for each digit: half a unit, as it fills
_A_LOOP = 8  # turns for each digit: its peers in one unit

_THE_ONE = "solutions/single_pass_sets.py"
_SAY_IT = '"In the interview", at docs/approaches.md#in-the-interview'
_AS_ASKED = (
    "One pass and an early exit, as an interviewer hopes. Done that way, an n x n "
    "board takes O(n²)."
)
_MANY_VISITS = (
    'Expect "Can you visit each cell only once?" You can, if each row, column and '
    "box remembers the digits that it has had."
)
_READS_ON = (
    'Expect "Can you answer without reading the rest?" You can, if each digit is '
    "checked against its row, column and box as soon as it is read."
)
_SLOW = 'Expect "Where does the time go?" Look at what is done anew for each cell.'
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
    visits = whole.visits_per_cell(puzzles[0])
    on_searching = _on_searching(child, source)
    ratio = time_ratio(child, source, catalog.REFERENCE, puzzles)
    warnings = _warnings(child, source)

    def stops_early(cells: list[Cell]) -> bool | None:
        work = work_on(child, source, from_digits(dict.fromkeys(cells, "5")))
        was_seen = visits and work.answer is False and len(work.visits) >= 2
        return len(work.visits) < 81 if was_seen else None

    stops = {unit: stops_early(cells) for unit, cells in _CONFLICT_ONLY_IN.items()}
    findings = [
        _on_visits(visits, whole.may_use_a_copy),
        _on_stopping(stops),
        ratio and f"Time: {ratio:.1f}x {catalog.REFERENCE.stem}, side by side.",
    ]
    to_mend = [
        (visits or 0) > 1 and _MANY_VISITS,
        False in stops.values() and _READS_ON,
        on_searching,
    ]
    if (ratio or 0) > _SLOW_RATIO and not any(to_mend):
        to_mend.append(_SLOW)
    is_as_asked = (
        visits and on_searching == "" and all(stops.values()) and not any(to_mend)
    )
    return Review(
        remarks=_sentences([is_as_asked and not warnings and _AS_ASKED, *to_mend]),
        visits_per_cell=visits,
        stops_early=stops_early([(0, 0), (0, 1)]),
        time_ratio=ratio,
        findings=_sentences(findings),
        warnings=warnings,
        read_next=_SAY_IT if is_as_asked else f"{_THE_ONE}, and then {_SAY_IT}",
    )


def _sentences(candidates: Sequence[object]) -> list[str]:
    return [text for text in candidates if text and isinstance(text, str)]


def _on_visits(visits: float | None, may_use_a_copy: bool) -> str:
    if visits is None:
        return "Visits: it reads the board in a way that cannot be counted."
    finding = f"Visits: {visits:g} for each cell of a valid puzzle."
    if may_use_a_copy:
        return f"{finding} Visits to any copy of the board are not counted."
    return finding


def _on_stopping(stops: dict[str, bool | None]) -> str:
    if None in stops.values():
        return ""
    early = [unit for unit in stops if stops[unit]]
    late = [unit for unit in stops if not stops[unit]]
    if not late:
        return "Early exit: for a conflict in a row, in a column and in a box."
    if not early:
        return "Early exit: none. With a conflict in mid-board, it reads all 81 cells."
    return (
        f"Early exit: for a conflict in {listed(early)}. "
        f"For one in {' or '.join(late)}, it reads all 81 cells."
    )


def _on_searching(child: Child, source: Source) -> str | None:
    """Empty if the work for each digit is constant, and None if it was not counted."""
    efforts = child.run(source, _fill_a_grid, time_limit=SECONDS_WATCHED)
    try:
        empty, third, two_thirds, full = efforts
    except Stopped:
        return None

    # A digit may cost less than a blank, and that is no growth.
    for_first_third = max(0, third.steps.total() - empty.steps.total())
    for_last_third = full.steps.total() - two_thirds.steps.total()
    grows = for_last_third - for_first_third > _A_THIRD * _EXTRA_STEPS
    loops_for_each = full.longest_loop >= 81 * _A_LOOP
    if full.searched.total() >= 81 * _A_SEARCH:
        return _on_a_line(full.searched, "items to search")
    if grows or loops_for_each:
        return _on_a_line(full.steps, "values and items to go through")
    return ""


def _fill_a_grid(worker: Worker) -> None:
    """Sends the effort on an empty board, and after each third of its digits."""
    counter, rng = EffortCounter(worker), Random(0)
    digits = rng.sample([*digits_of(finished_grid(rng)).items()], 81)

    # A table that is built at the first call is no work on a digit.
    counter.effort_of(worker.ask, to_lists(finished_grid(rng)))
    for count in range(0, 82, _A_THIRD):
        board = from_digits(dict(digits[:count]))
        worker.send(counter.effort_of(worker.ask, to_lists(board)))


def _on_a_line(counts: Counter[int], what_was_counted: str) -> str:
    [(line, count)] = counts.most_common(1)
    return (
        f'Expect "Can you check a digit in constant time?" On a full grid, line {line} '
        f"had about {count / 81:.0f} {what_was_counted} for each digit. "
        f"{catalog.REFERENCE.name} needs three lookups, however full the board is."
    )


def _warnings(child: Child, source: Source) -> list[str]:
    boards = named_boards()

    def has(habit: Callable[..., None], if_stopped: bool = False) -> bool:
        try:
            return any(list(child.run(source, habit, boards)))
        except Stopped:
            return if_stopped

    on_the_board = has(_changes_a_board) and _CHANGES_THE_BOARD
    on_state = has(_fails_when_reused, if_stopped=True) and _KEEPS_INSTANCE_STATE
    return _sentences([on_the_board, on_state])


def _changes_a_board(worker: Worker, boards: Sequence[Labelled]) -> None:
    passed_in = [to_lists(board) for board, _ in boards]
    for lists in passed_in:
        worker.answer(lists)
    worker.send(passed_in != [to_lists(board) for board, _ in boards])


def _fails_when_reused(worker: Worker, boards: Sequence[Labelled]) -> None:
    solution = worker.new()
    worker.new = lambda: solution
    worker.send(any(worker.answer(to_lists(b)) is not ok for b, ok in boards))
