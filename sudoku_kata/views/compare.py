"""The comparison: figures, bars, and the files that were not ranked."""

import io
import re

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from sudoku_kata.compare import Comparison, Measurement
from sudoku_kata.views.judge import headline, reason_lines
from sudoku_kata.views.text import WIDTH, command, one_line, paragraph

_NAME_WIDTH = 18
_BAR_WIDTH = 8


def comparison_view(comparison: Comparison) -> list[RenderableType]:
    view: list[RenderableType] = []
    if comparison.solutions:
        view += [
            Text("Microseconds per board (* fastest), memory and complexity", "bold"),
            _figures(comparison.solutions),
            Text(),
            Text("Time as a multiple of the fastest (shorter is better)", "bold"),
            _bars(comparison.solutions),
        ]
    for name, report in comparison.rejected.items():
        view += [Text(), one_line(f"Not ranked: {name}", "bold"), headline(report)]
        view += reason_lines(report)
        view += [line for pattern in report.patterns for line in paragraph(pattern)]
        if report.board:
            view += command("See the board:", "judge", comparison.paths[name])
    return view


def comparison_svg(comparison: Comparison) -> str:
    console = Console(record=True, width=WIDTH, file=io.StringIO())
    console.print(*comparison_view(comparison), sep="\n")
    svg = console.export_svg(title="sudoku-kata compare")
    return re.sub(r"@font-face {.*?}", "", svg, flags=re.DOTALL)  # no web fonts


def _table() -> Table:
    table = Table(box=None, pad_edge=False, padding=(0, 1), header_style="dim")
    table.add_column("", no_wrap=True)
    return table


def _name(solution: Measurement) -> Text:
    return one_line(solution.name, width=_NAME_WIDTH)


def _fastest(solutions: list[Measurement]) -> dict[str, float]:
    kinds = solutions[0].microseconds
    return {kind: min(s.microseconds[kind] for s in solutions) for kind in kinds}


def _figures(solutions: list[Measurement]) -> Table:
    fastest, table = _fastest(solutions), _table()
    for heading in (*fastest, "peak KB"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("time")
    table.add_column("space")
    for solution in solutions:
        times = [
            Text(f"*{time:.1f}", "bold green")
            if time == fastest[kind]
            else Text(f"{time:.{1 if time < 1000 else 0}f}")
            for kind, time in solution.microseconds.items()
        ]
        table.add_row(
            _name(solution),
            *times,
            f"{solution.peak_bytes / 1024:.1f}",
            *(
                one_line(text or "-", width=10)
                for text in (solution.time, solution.space)
            ),
        )
    return table


def _bars(solutions: list[Measurement]) -> Table:
    fastest, table = _fastest(solutions), _table()
    table.collapse_padding = True
    slowest = {kind: max(s.microseconds[kind] for s in solutions) for kind in fastest}
    for kind in fastest:
        table.add_column(f"{'':6}{kind}", width=6 + _BAR_WIDTH, no_wrap=True)
    for solution in solutions:
        table.add_row(
            _name(solution),
            *(
                Text.assemble(
                    _ratio(time / fastest[kind]), (_bar(time / slowest[kind]), "cyan")
                )
                for kind, time in solution.microseconds.items()
            ),
        )
    return table


def _ratio(ratio: float) -> str:
    return f"{ratio:4.{1 if ratio < 99.9 else 0}f}x "


def _bar(share: float) -> str:
    whole, eighths = divmod(max(1, round(share * _BAR_WIDTH * 8)), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()
