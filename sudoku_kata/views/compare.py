"""The comparison: figures, bars, and the files that were not ranked."""

import io
import re

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from sudoku_kata.compare import MOST_LINES, Comparison, Measurement
from sudoku_kata.judge.task import Contest
from sudoku_kata.views.judge import headline, reasons_of
from sudoku_kata.views.story import place_lines
from sudoku_kata.views.text import WIDTH, command, one_line, paragraph

_NAME_WIDTH = 16
_BARS_WIDTH = 36  # for all the kinds together


def comparison_view(comparison: Comparison) -> list[RenderableType]:
    view: list[RenderableType] = []
    solutions, contest, task = comparison.solutions, comparison.contest, comparison.task
    if solutions:
        unit = "Milliseconds" if contest.budget else "Microseconds"
        note = "On a puzzle: visits for each cell, and lines of Python run."
        if contest.budget:
            note = f"Means over the puzzles. Each kind has {contest.budget:g} s in all."
        view += [
            one_line(f"Time as a multiple of {comparison.reference}", "bold"),
            _bars(solutions),
            Text(),
            Text(
                f"{unit} per {task.noun} (* fastest), and the work behind them", "bold"
            ),
            (_search_figures if contest.budget else _figures)(solutions, contest),
            Text(note, "dim"),
        ]
    view += [
        one_line(f"{solution.name} prints, and its figures include that.", "yellow")
        for solution in solutions
        if solution.prints
    ]
    for name, report in comparison.rejected.items():
        view += [Text(), one_line(f"Not ranked: {name}", "bold"), headline(report)]
        view += paragraph(reasons_of(report)) + place_lines(report.place)
        if report.evidence:
            flag = ["--task", task.name] if task.name else []
            view += command(
                "See the board:", "judge", str(comparison.paths[name]), *flag
            )
    return view


def comparison_svg(comparison: Comparison) -> str:
    console = Console(record=True, width=WIDTH, file=io.StringIO())
    console.print(*comparison_view(comparison), sep="\n")
    svg = console.export_svg(title="sudoku-kata compare")
    return re.sub(r"@font-face {.*?}", "", svg, flags=re.DOTALL)  # no web fonts


def _table(*headings: str) -> Table:
    table = Table(box=None, padding=(0, 0, 0, 1), pad_edge=False, header_style="dim")
    table.add_column("", no_wrap=True)
    for heading in headings:
        table.add_column(f"{heading:>5}", justify="right", no_wrap=True)
    return table


def _name(solution: Measurement) -> Text:
    return one_line(solution.name, width=_NAME_WIDTH)


def _figures(solutions: list[Measurement], contest: Contest) -> Table:
    table = _table(*contest.boards, " visits", "lines", "   KB")
    table.add_column(" time")
    table.add_column("space")
    for solution in solutions:
        table.add_row(
            _name(solution),
            *(_time(solution, kind, solutions, contest) for kind in contest.boards),
            f"{solution.visits_per_cell:g}" if solution.visits_per_cell else "-",
            *map(_lines, solution.lines.values()),
            f"{solution.peak_bytes / 1024:.1f}",
            one_line(f" {solution.time or '-'}", width=9),
            one_line(solution.space or "-", width=9),
        )
    return table


def _search_figures(solutions: list[Measurement], contest: Contest) -> Table:
    table = _table(
        *(heading for kind in contest.boards for heading in (f"{kind:>11}", "lines"))
    )
    for solution in solutions:
        cells: list[Text | str] = []
        for kind, lines in solution.lines.items():
            cells.append(_time(solution, kind, solutions, contest))
            cells.append(f" {_lines(lines, len(contest.boards[kind]))}")
        table.add_row(_name(solution), *cells)
    return table


def _time(
    solution: Measurement, kind: str, everyone: list[Measurement], contest: Contest
) -> Text:
    if (time := solution.microseconds[kind]) is None:
        return Text(f"over {1000 * contest.budget / len(contest.boards[kind]):.0f}")
    is_fastest = time == min(filter(None, (s.microseconds[kind] for s in everyone)))
    time /= 1000 if contest.budget else 1
    text = f"{time:.{0 if time >= 100 else 2 if time < 10 and contest.budget else 1}f}"
    return Text(f"*{text}", "bold green") if is_fastest else Text(text)


def _lines(lines: int | None, counted_boards: int = 1) -> str:
    return f"over {MOST_LINES // counted_boards:,}" if lines is None else f"{lines:,}"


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
