"""A ladder: each rung's times, and between two rungs the change and what it did."""

from itertools import pairwise
from platform import python_version

from rich.table import Table
from rich.text import Text

from sudoku_kata.compare import Comparison, Measurement
from sudoku_kata.judge.task import Contest
from sudoku_kata.views.compare import rejected_view, time_figure
from sudoku_kata.views.text import WIDTH, paragraph, plain

_FIGURE_WIDTH = 7


def ladder_view(comparison: Comparison, changes: dict[str, str]) -> list[Table | Text]:
    if comparison.rejected:  # With a rung missing, the next would be two changes away.
        return [*rejected_view(comparison)]
    contest, rungs = comparison.contest, comparison.solutions
    table = Table(box=None, padding=(0, 0, 0, 1), pad_edge=False)
    title = f"{contest.unit[0]}, on Python {python_version()}"
    beside_the_figures = WIDTH - len(contest.timed) * (_FIGURE_WIDTH + 1)
    table.add_column(title, no_wrap=True, max_width=beside_the_figures)
    for kind in contest.timed:
        table.add_column(kind.rjust(_FIGURE_WIDTH), justify="right", no_wrap=True)

    table.add_row(*_times_of(rungs[0], contest))
    for before, after in pairwise(rungs):
        change = plain(f"  ↓ {changes[after.name]}")
        table.add_row(change, *_effects(before, after, contest))
        table.add_row(*_times_of(after, contest))
    table.add_row("All the changes together", *_effects(rungs[0], rungs[-1], contest))
    legend = (
        "Each change is set against the file above it. A difference under "
        f"{contest.noise:.0%} is within the noise, and shown as none. The files "
        "are in solutions/."
    )
    return [table, Text(), *paragraph(legend, "dim")]


def _times_of(rung: Measurement, contest: Contest) -> list[Text]:
    figures = [time_figure(time, contest) for time in rung.microseconds.values()]
    return [plain(rung.name, "bold"), *(Text(figure, "dim") for figure in figures)]


def _effects(before: Measurement, after: Measurement, contest: Contest) -> list[Text]:
    return [
        _effect(before.microseconds[kind], after.microseconds[kind], contest.noise)
        for kind in contest.timed
    ]


def _effect(before: float | None, after: float | None, noise: float) -> Text:
    if not before or not after:  # It was over the budget.
        return Text("-")
    change = after / before - 1
    if abs(change) < noise:
        return Text("none")
    return Text(f"{change:+.0%}", "green" if change < 0 else "red")
