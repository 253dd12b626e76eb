"""The judge's report, within 30 lines of 80 columns."""

import json

from rich.text import Text

from sudoku_kata.board import Board, to_lists
from sudoku_kata.judge import Report
from sudoku_kata.running.child import DEFAULT_TIME_LIMIT
from sudoku_kata.running.faults import Verdict
from sudoku_kata.views.grid import BESIDE_GRID, marked_grid
from sudoku_kata.views.text import code_line, command, one_line, paragraph, side_by_side

_HEIGHT = 30


def report_view(report: Report, path: str, time_limit: float) -> list[Text]:
    if report.verdict is Verdict.ACCEPTED:
        lines = [Text.assemble(("Accepted. ", "bold green"), report.message)]
        for warning in report.warnings:
            lines += [Text(), *paragraph(f"Warning: {warning}", "yellow")]
        return [*lines, Text(), *command("See how it ranks:", "compare", path)]

    sections = [[headline(report)]]
    if report.board:
        drawing = marked_grid(report.board, report.marked)
        sections.append(side_by_side(drawing, _to_paste(report.board), BESIDE_GRID))
    sections.append(reason_lines(report))
    if report.patterns:
        sections.append(paragraph(f"Pattern: {' '.join(report.patterns)}", "", 5))
    if report.printed:
        printed = [one_line(f"  {line}") for line in report.printed]
        sections.append([Text("The last that it printed on this board:"), *printed])
    if report.board:
        limit = (
            [] if time_limit == DEFAULT_TIME_LIMIT else [f"--time-limit={time_limit:g}"]
        )
        sections.append(command("Step through it:", "trace", path, "--failure", *limit))
    return _fitted(sections)


def headline(report: Report) -> Text:
    line = Text(report.verdict.replace("_", " ").capitalize() + ".", "bold red")
    if report.board is None:
        return line
    returned = "nothing" if report.got is None else report.got
    detail = f" Expected {report.expected}, returned {returned}."
    return Text.assemble(line, one_line(detail, width=60))


def reason_lines(report: Report) -> list[Text]:
    lines = paragraph(" ".join(report.reasons))
    if report.fault and report.fault.line and report.fault.code:
        lines.append(code_line(report.fault.line, report.fault.code, "bold"))
    return lines


def _to_paste(board: Board) -> list[Text]:
    """LeetCode's list of lists, with each row level with the grid's."""
    lines = ["To paste into LeetCode or a case:"]
    for r, row in enumerate(to_lists(board)):
        if r in (3, 6):
            lines.append("")
        cells = json.dumps(row, separators=(",", ":"))
        lines.append(("[" if r == 0 else " ") + cells + ("]" if r == 8 else ","))
    return [Text(lines[0], "dim"), *map(Text, lines[1:])]


def _fitted(sections: list[list[Text]]) -> list[Text]:
    """Blank lines between the sections, as far as there is room for them."""
    spare = _HEIGHT - sum(map(len, sections))
    prose = sections[2:-1]  # Neither the grid nor the command is any use in part.
    while spare < 0 and any(len(section) > 1 for section in prose):
        max(prose, key=len).pop()
        spare += 1
    lines = sections[0]
    for number, section in enumerate(sections[1:]):
        lines += [Text()] * (number < spare) + section
    return lines
