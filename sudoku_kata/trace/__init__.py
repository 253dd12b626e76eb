"""Following a file through one board: its lines, its reads and its variables."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sudoku_kata.board import Board, Cell, is_valid, to_board
from sudoku_kata.files import InputError
from sudoku_kata.judge.report import Report
from sudoku_kata.progress import Progress, no_progress
from sudoku_kata.running.child import Child, Stopped
from sudoku_kata.running.faults import Fault, Verdict
from sudoku_kata.running.loading import Source
from sudoku_kata.trace.steps import record
from sudoku_kata.trace.variables import Change

STEP_LIMIT = 30_000
TIME_LIMIT = 10.0  # for a line that never ends, which no count of steps can catch

OUT_OF_STEPS = Fault(
    Verdict.TIME_LIMIT, f"Stopped after {STEP_LIMIT:,} steps. Is a loop endless?"
)


@dataclass(frozen=True)
class LineRun:
    """One line as it ran: the cells that it read and the variables that it changed."""

    line: int
    cells: list[Cell] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    calls: tuple[int, ...] = (0,)  # its own, then those whose variables it can see


@dataclass(frozen=True)
class Trace:
    source: Source
    board: Board
    steps: list[LineRun]
    result: bool | str | None  # a str is the repr of something that is no bool
    fault: Fault | None
    faithful: bool = True  # False if the code ended otherwise while being watched

    @property
    def expected(self) -> bool:
        return is_valid(self.board)


def trace_failure(
    source: Source, report: Report, with_variables: bool, progress: Progress
) -> Trace:
    if report.evidence is None:
        raise InputError(f"there is no failing board to trace. {report.message}")
    board, after = to_board(report.evidence.board), [board for board, _ in report.after]
    return trace(source, board, after, with_variables, progress)


def trace(
    source: Source,
    board: Board,
    after: Sequence[Board] = (),
    with_variables: bool = False,
    progress: Progress = no_progress,
) -> Trace:
    """Follow the file on the board, having first run it unwatched on `after`."""
    steps: list[LineRun] = []
    outcomes = {}

    def steps_so_far(*_: object) -> None:
        progress("Tracing", len(steps), STEP_LIMIT)

    try:
        with Child(TIME_LIMIT, steps_so_far) as child:
            for event, value in child.run(source, record, board, after, with_variables):
                if event == "line":
                    if len(steps) == STEP_LIMIT:
                        raise Stopped(OUT_OF_STEPS)
                    steps.append(LineRun(value[0], calls=value[1]))
                elif event == "read":
                    steps[-1].cells.append(value)
                elif event == "changed":
                    steps[-1].changes.extend(value)
                else:
                    outcomes[event] = value
    except Stopped as stop:
        return Trace(source, board, steps, None, stop.fault)

    outcome = outcomes["plain"]
    if not isinstance(outcome, Fault):
        faithful = outcomes["watched"] == outcome
        return Trace(source, board, steps, outcome, None, faithful)
    if outcome.place and (not steps or steps[-1].line != outcome.place.line):
        # It raised on coming back from a call.
        steps.append(LineRun(outcome.place.line))
    return Trace(source, board, steps, None, outcome)
