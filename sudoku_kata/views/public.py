"""The JSON that each command prints. Programs rely on it: a key may come, never go."""

from typing import Any

from sudoku_kata.compare import Comparison
from sudoku_kata.explain import Explanations
from sudoku_kata.judge.report import Report
from sudoku_kata.judge.task import Task
from sudoku_kata.trace import Trace

Json = dict[str, object]


def report_json(report: Report, task: Task[Any]) -> Json:
    evidence, review = report.evidence, report.review
    peers = getattr(evidence, "peers", None)
    return {
        "verdict": report.verdict,
        **_fields(evidence, "board", *task.more_evidence, "expected", "got"),
        "message": report.message,
        "warnings": review.warnings if review else [],
        "peers": peers and _fields(peers, "cell", "digit", "missed", "extra"),
        "returned_at": report.story.returned_at,
        "story": [_fields(step, "line", "text") for step in report.story.steps],
        "review": review
        and _fields(review, "visits_per_cell", "stops_early", "time_ratio", "remarks"),
    }


def comparison_json(comparison: Comparison) -> Json:
    figures = ("name", "microseconds", "time_ratios", "visits_per_cell", "peak_bytes")
    solutions = [
        _fields(solution, *figures, "lines", "time", "space")
        | {"lines_per_board": next(iter(solution.lines.values()))}
        for solution in comparison.solutions
    ]
    return {
        "solutions": solutions,
        "rejected": [
            {"name": name, **report_json(report, comparison.task)}
            for name, report in comparison.rejected.items()
        ],
        "reference": comparison.reference,
        "budget_seconds": comparison.contest.budget,
    }


def explanations_json(explanations: Explanations) -> Json:
    boards = [
        {
            **_fields(explanation, "line", "board", "valid"),
            "conflicts": [
                _fields(conflict, "unit", "index", "digit", "cells")
                for conflict in explanation.conflicts
            ],
        }
        for explanation in explanations.boards
    ]
    return {"boards": boards, "skipped": explanations.skipped}


def trace_json(trace: Trace) -> Json:
    return {
        "result": trace.result,
        "expected": trace.expected,
        "steps": [_fields(step, "line", "cells") for step in trace.steps],
        "error": trace.fault and trace.fault.message,
    }


def _fields(result: object, *names: str) -> Json:
    """Null for those that this result lacks."""
    return {name: getattr(result, name, None) for name in names}
