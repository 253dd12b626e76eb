"""Judging an attempt: find a mistake, shrink it, and say what it shows."""

from dataclasses import dataclass, field
from itertools import islice

from sudoku_kata import samples
from sudoku_kata.board import Board, Cell, count_digits, is_valid
from sudoku_kata.catalog import load_cases
from sudoku_kata.judge.habits import find_bad_habits
from sudoku_kata.judge.loops import find_loop
from sudoku_kata.judge.patterns import find_patterns
from sudoku_kata.judge.reasons import reasons_for
from sudoku_kata.judge.runs import Stages, Survey, survey
from sudoku_kata.judge.shrinking import Counterexample, pin_down
from sudoku_kata.loading import Source
from sudoku_kata.progress import Progress, no_progress
from sudoku_kata.running.child import DEFAULT_TIME_LIMIT, Child, Stopped
from sudoku_kata.running.faults import Fault, Verdict


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    reasons: list[str]
    patterns: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    board: Board | None = None
    marked: set[Cell] = field(default_factory=set)
    after: tuple[Board, ...] = ()  # boards that must run first for this one to fail
    expected: bool | None = None
    got: bool | str | None = None  # a str is the repr of something that is no bool
    fault: Fault | None = None
    printed: list[str] = field(default_factory=list)

    @classmethod
    def of_fault(cls, fault: Fault) -> "Report":
        """For a failure that no board is to blame for."""
        return cls(fault.verdict, [fault.message], fault=fault)

    @property
    def message(self) -> str:
        return "\n".join(self.reasons + self.patterns)


def named_cases() -> list[samples.Labelled]:
    """Labelled by the reference answer, so that a slip in a new case fails nobody."""
    return [(case.board, is_valid(case.board)) for case in load_cases()]


def judge(
    source: Source,
    time_limit: float = DEFAULT_TIME_LIMIT,
    progress: Progress = no_progress,
) -> Report:
    cases, pairs = named_cases(), samples.two_digit_boards()
    stages: Stages = {
        "Named cases": cases,
        "Two equal digits, first round": islice(pairs, len(samples.CELL_PAIRS)),
        "Denser boards": samples.denser_boards(),
        # Last, since a slow attempt that has already failed may not get this far.
        "Two equal digits, other rounds": pairs,
    }
    with Child(source, time_limit) as child:
        report = judge_on(child, stages, progress)
        if report.verdict is Verdict.ACCEPTED:
            report.warnings.extend(find_bad_habits(child, cases))
    return report


def judge_on(child: Child, stages: Stages, progress: Progress) -> Report:
    """The verdict on these boards alone."""
    try:
        runs = survey(child, stages, progress)
        if not runs.mistakes and not runs.unfinished:
            return Report(
                Verdict.ACCEPTED, [f"Right on all {len(runs.boards):,} boards."]
            )
        smallest = min(
            runs.mistakes + runs.unfinished,
            key=lambda mistake: (mistake.runaway, count_digits(mistake.board)),
        )
        return _failure(child.source, pin_down(child, smallest, progress), runs)
    except Stopped as stop:
        return Report.of_fault(stop.fault)


def _failure(source: Source, example: Counterexample, runs: Survey) -> Report:
    mistake = example.mistake
    reasons, marked = reasons_for(example)
    printed = mistake.printed
    if mistake.verdict is Verdict.TIME_LIMIT:
        if loop := find_loop(source, mistake.board, example.after):
            reasons[-1] += f" {loop}"
            printed = loop.printed
        reasons.append(
            "Look for a loop that never ends, or for a search: the board has only to "
            "be checked, not solved. For slow code, raise the judge's --time-limit."
        )
    # When one board's answer depends on others, or on chance, the runs prove nothing.
    independent = example.reproduces and not example.after
    return Report(
        mistake.verdict,
        reasons,
        patterns=find_patterns(runs) if independent else [],
        board=mistake.board,
        marked=marked,
        after=example.after,
        expected=mistake.expected,
        got=None if isinstance(mistake.outcome, Fault) else mistake.outcome,
        fault=mistake.outcome if isinstance(mistake.outcome, Fault) else None,
        printed=printed,
    )
