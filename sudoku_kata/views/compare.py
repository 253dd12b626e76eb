"""The comparison: figures, bars, and the files that were not ranked."""

import io
import re

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from sudoku_kata.compare import Comparison, Measurement
from sudoku_kata.views.judge import headline, reasons_of
from sudoku_kata.views.story import place_lines
from sudoku_kata.views.text import WIDTH, command, one_line, paragraph

_NAME_WIDTH = 16
_BAR_WIDTH = 9


def comparison_view(comparison: Comparison) -> list[RenderableType]:
    view: list[RenderableType] = []
    if comparison.solutions:
        view += [
            one_line(f"Time as a multiple of {comparison.reference}", "bold"),
            _bars(comparison.solutions),
            Text(),
            Text(
                "Microseconds per board (* fastest), and the work behind them", "bold"
            ),
            _figures(comparison.solutions),
            Text("On a puzzle: visits for each cell, and lines of Python run.", "dim"),
        ]
    for name, report in comparison.rejected.items():
        view += [Text(), one_line(f"Not ranked: {name}", "bold"), headline(report)]
        view += paragraph(reasons_of(report)) + place_lines(report.place)
        if report.evidence:
            view += command("See the board:", "judge", str(comparison.paths[name]))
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


def _figures(solutions: list[Measurement]) -> Table:
    kinds, table = solutions[0].microseconds, _table()
    fastest = {kind: min(s.microseconds[kind] for s in solutions) for kind in kinds}
    for heading in (*kinds, " visits", "lines", "   KB"):
        table.add_column(f"{heading:>5}", justify="right", no_wrap=True)
    table.add_column(" time")
    table.add_column("space")
    for solution in solutions:
        times = [
            Text(f"*{time:.1f}", "bold green")
            if time == fastest[kind]
            else Text(f"{time:.{1 if time < 100 else 0}f}")
            for kind, time in solution.microseconds.items()
        ]
        table.add_row(
            _name(solution),
            *times,
            f"{solution.visits_per_cell:g}" if solution.visits_per_cell else "-",
            f"{solution.lines_per_board:,}",
            f"{solution.peak_bytes / 1024:.1f}",
            one_line(f" {solution.time or '-'}", width=10),
            one_line(solution.space or "-", width=9),
        )
    return table


def _bars(solutions: list[Measurement]) -> Table:
    table = _table()
    longest = max(ratio for s in solutions for ratio in s.time_ratios.values())
    for kind in solutions[0].time_ratios:
        table.add_column(f"{'':6}{kind}", width=6 + _BAR_WIDTH, no_wrap=True)
    for solution in solutions:
        bars = [
            Text.assemble(_ratio(ratio), (_bar(ratio / longest), "cyan"))
            for ratio in solution.time_ratios.values()
        ]
        table.add_row(_name(solution), *bars)
    return table


def _ratio(ratio: float) -> str:
    return f"{ratio:4.{2 if ratio < 1 else 1 if ratio < 99.9 else 0}f}x "


def _bar(share: float) -> str:
    whole, eighths = divmod(max(1, round(share * _BAR_WIDTH * 8)), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()
