"""The comparison: figures, bars, and the files that were not ranked."""

import io
import re

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from sudoku_kata.compare import MOST_LINES, Comparison, Measurement
from sudoku_kata.judge.task import Contest
from sudoku_kata.measuring.timing import BUDGET
from sudoku_kata.views.judge import headline, reasons_of
from sudoku_kata.views.story import place_lines
from sudoku_kata.views.text import WIDTH, command, one_line, paragraph

_NAME_WIDTH = 16
_BARS_WIDTH = 36  # for all the kinds together


def comparison_view(comparison: Comparison) -> list[RenderableType]:
    view: list[RenderableType] = []
    solutions, contest, task = comparison.solutions, comparison.contest, comparison.task
    if solutions:
        title = (
            f"{contest.unit[0]} per {task.noun} (* fastest), and the work behind them"
        )
        note = f"Means over the puzzles. Each kind has {BUDGET:g} s in all."
        if contest.visited:
            note = "On a puzzle: visits for each cell, and lines of Python run."
        view += [
            one_line(f"Time as a multiple of {comparison.reference}", "bold"),
            _bars(solutions),
            Text(),
            Text(title, "bold"),
            _figures(solutions, contest),
            Text(note, "dim"),
        ]
    view += [
        one_line(f"{solution.name} prints, and its figures include that.", "yellow")
        for solution in solutions
        if solution.prints
    ]
    for name, report in comparison.rejected.items():
        view += [Text(), one_line(f"Not ranked: {name}", "bold"), *headline(report)]
        view += paragraph(reasons_of(report)) + place_lines(report.place)
        if report.evidence:
            file = str(comparison.paths[name])
            view += command("See the board:", "judge", file, *task.flag)
    return view


def comparison_svg(comparison: Comparison) -> str:
    console = Console(record=True, width=WIDTH, file=io.StringIO())
    console.print(*comparison_view(comparison), sep="\n")
    svg = console.export_svg(title="sudoku-kata compare")
    return re.sub(r"@font-face {.*?}", "", svg, flags=re.DOTALL)  # no web fonts


def _table() -> Table:
    table = Table(box=None, padding=(0, 0, 0, 1), pad_edge=False, header_style="dim")
    table.add_column("", no_wrap=True)
    return table


def _name(solution: Measurement) -> Text:
    return one_line(solution.name, width=_NAME_WIDTH)


def _figures(solutions: list[Measurement], contest: Contest) -> Table:
    table, rows = _table(), [_figures_of(s, solutions, contest) for s in solutions]
    for heading in rows[0]:
        table.add_column(f"{heading:>5}", justify="right", no_wrap=True)
    for solution, row in zip(solutions, rows, strict=True):
        table.add_row(_name(solution), *row.values())
    return table


def _figures_of(
    solution: Measurement, everyone: list[Measurement], contest: Contest
) -> dict[str, Text | str]:
    """By heading."""
    figures: dict[str, Text | str] = {
        kind: _time(solution, kind, everyone, contest) for kind in contest.timed
    }
    for kind, lines in solution.lines.items():
        most = f"over {MOST_LINES // len(contest.counted[kind]):,}"
        heading = f"  {kind} lines" if len(contest.counted) > 1 else " lines"
        figures[heading] = most if lines is None else f"{lines:,}"
    if contest.visited:
        figures["visits"] = (
            f"{solution.visits_per_cell:g}" if solution.visits_per_cell else "-"
        )
        figures["KB"] = f"{solution.peak_bytes / 1024:.1f}"
        figures["time"] = one_line(f" {solution.time or '-'}", width=9)
        figures["space"] = one_line(solution.space or "-", width=9)
    return figures


def _time(
    solution: Measurement, kind: str, everyone: list[Measurement], contest: Contest
) -> Text:
    _, scale = contest.unit
    if (time := solution.microseconds[kind]) is None:
        return Text(f"over {1e6 * BUDGET / len(contest.timed[kind]) / scale:.0f}")
    is_fastest = time == min(filter(None, (s.microseconds[kind] for s in everyone)))
    time /= scale
    text = f"{time:.{0 if time >= 100 else 1 if time >= 1 else 2}f}"
    return Text(f"*{text}", "bold green") if is_fastest else Text(text)


def _bars(solutions: list[Measurement]) -> Table:
    table, kinds = _table(), solutions[0].time_ratios
    width = _BARS_WIDTH // len(kinds)
    ratios = (ratio for s in solutions for ratio in s.time_ratios.values())
    longest = max(filter(None, ratios), default=1)
    for kind in kinds:
        table.add_column(f"{'':6}{kind}", width=6 + width, no_wrap=True)
    for solution in solutions:
        bars = [
            Text.assemble(_ratio(ratio), (_bar(width * ratio / longest), "cyan"))
            if ratio is not None
            else Text("    -" if solution.microseconds[kind] else " over its budget")
            for kind, ratio in solution.time_ratios.items()
        ]
        table.add_row(_name(solution), *bars)
    return table


def _ratio(ratio: float) -> str:
    return f"{ratio:4.{2 if ratio < 1 else 1 if ratio < 99.9 else 0}f}x "


def _bar(columns: float) -> str:
    whole, eighths = divmod(max(1, round(columns * 8)), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()
