"""The comparison: figures, bars, and the files that were not ranked."""

import io
import math
import re

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from sudoku_kata.compare import MOST_LINES, Comparison, Measurement
from sudoku_kata.judge.task import Contest
from sudoku_kata.views.judge import headline, reasons_of
from sudoku_kata.views.story import place_lines
from sudoku_kata.views.text import WIDTH, command, one_line, paragraph, plain

_NAME_WIDTH = 16
_FIRST_RATIO = 19  # the column where it starts, which leaves room for the title
_RATIO_WIDTH = len(" 0.75x ")
_BARS_WIDTH = 32  # for all the kinds together
_HEIGHT = 23  # A terminal has one more line, for the prompt.


def comparison_view(comparison: Comparison) -> list[RenderableType]:
    ranking = _ranking(comparison) if comparison.solutions else []
    notes = [
        one_line(f"{solution.name} prints, and its figures include that.", "yellow")
        for solution in comparison.solutions
        if solution.prints
    ]
    return [*ranking, *notes, *rejected_view(comparison)]


def rejected_view(comparison: Comparison) -> list[Text]:
    view: list[Text] = []
    for name, report in comparison.rejected.items():
        view += [Text(), one_line(f"Not ranked: {name}", "bold"), *headline(report)]
        view += paragraph(reasons_of(report)) + place_lines(report.place)
        if report.evidence:
            view += command(
                "See the board:", "judge", report.file, *comparison.task.flag
            )
    return view


def _ranking(comparison: Comparison) -> list[RenderableType]:
    """With no blank lines, if that lets one more file fit on the screen."""
    solutions, contest = comparison.solutions, comparison.contest
    bars = _bars(solutions, f"Time vs {comparison.reference}")
    reasons = _reasons(solutions)

    rows_of_figures = len(solutions) + 2  # with the heading and the legend
    spare_rows = _HEIGHT - len(bars) - rows_of_figures - len(reasons)
    gap = [Text()] if spare_rows >= 2 else []
    view: list[RenderableType] = [*bars, *gap]
    view += [_figures(solutions, contest), Text(_legend(contest), "dim")]
    return [*view, *gap, *reasons] if reasons else view


def _legend(contest: Contest) -> str:
    if contest.budget:
        return "* fastest. Each figure is a median over puzzles of its kind."
    return "* fastest. On a puzzle: lines run, and visits per cell. KB: peak memory."


def _reasons(solutions: list[Measurement]) -> list[Text]:
    return [
        one_line(Text.assemble(_name(solution), " ", plain(solution.why)))
        for solution in solutions
        if solution.why
    ]


def comparison_svg(comparison: Comparison) -> str:
    console = Console(record=True, width=WIDTH, file=io.StringIO())
    console.print(*comparison_view(comparison), sep="\n")
    svg = console.export_svg(title="sudoku-kata compare")
    return re.sub(r"@font-face {.*?}", "", svg, flags=re.DOTALL)  # no web fonts


def _name(solution: Measurement, width: int = _NAME_WIDTH) -> Text:
    name = one_line(solution.name, width=_NAME_WIDTH)
    name.pad_right(width - name.cell_len)
    return name


def _figures(solutions: list[Measurement], contest: Contest) -> Table:
    table = Table(box=None, padding=(0, 0, 0, 1), pad_edge=False)
    table.add_column(contest.unit[0], no_wrap=True)
    rows = [_figures_of(solution, solutions, contest) for solution in solutions]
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
    if contest.shows_memory_and_complexity:
        peak = solution.peak_bytes
        figures["KB"] = "-" if peak is None else f"{peak / 1024:.1f}"
        figures["time"] = one_line(f" {solution.time or '-'}", width=9)
        figures["space"] = one_line(solution.space or "-", width=9)
    return figures


def _time(
    solution: Measurement, kind: str, everyone: list[Measurement], contest: Contest
) -> Text:
    time = solution.microseconds[kind]
    text = time_figure(time, contest)
    times = (other.microseconds[kind] or math.inf for other in everyone)
    return Text(f"*{text}", "bold green") if time == min(times) else Text(text)


def time_figure(microseconds: float | None, contest: Contest) -> str:
    """In the contest's unit."""
    _, scale = contest.unit
    if microseconds is None:
        assert contest.budget  # Nothing else leaves a ranked file without a time.
        budget_in_microseconds = 1e6 * contest.budget
        return f"over {budget_in_microseconds / scale:.0f}"
    time = microseconds / scale
    return f"{time:.{_decimals_for(time)}f}"


def _decimals_for(figure: float) -> int:
    if figure < 1:
        return 2
    return 1 if round(figure, 1) < 100 else 0


def _bars(solutions: list[Measurement], title: str) -> list[Text]:
    kinds = solutions[0].time_ratios
    bar_width = _BARS_WIDTH // len(kinds)
    kind_width = _RATIO_WIDTH + bar_width
    ratios = (ratio for s in solutions for ratio in s.time_ratios.values())
    longest = max(filter(None, ratios), default=1)

    first_bar = _FIRST_RATIO + _RATIO_WIDTH  # Each kind's name stands over its bars.
    heading = one_line(title, "bold", first_bar - 1)
    heading.pad_right(first_bar - heading.cell_len)
    for kind in kinds:
        heading.append(kind.ljust(kind_width))
    lines = [heading]
    for solution in solutions:
        line = _name(solution, _FIRST_RATIO)
        for kind, ratio in solution.time_ratios.items():
            if ratio is None:
                why = "     -" if solution.microseconds[kind] else " over its budget"
                line.append(why.ljust(kind_width))
            else:
                line.append(_ratio(ratio).rjust(_RATIO_WIDTH))
                line.append(_bar(bar_width * ratio / longest).ljust(bar_width), "cyan")
        lines.append(line)
    for line in lines:
        line.rstrip()
    return lines


def _ratio(ratio: float) -> str:
    return f"{ratio:4.{_decimals_for(ratio)}f}x "


def _bar(columns: float) -> str:
    whole, eighths = divmod(max(1, round(columns * 8)), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()
