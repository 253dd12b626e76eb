"""The judge's report, short enough that the verdict stays on a 24-line screen."""

import math
from collections.abc import Sequence

from rich.text import Text

from sudoku_kata.judge.report import Report, Review
from sudoku_kata.views.evidence import evidence_view
from sudoku_kata.views.story import place_lines, story_lines
from sudoku_kata.views.text import WIDTH, one_line, paragraph, plain

_HEIGHT = 22  # --watch adds a line, and the cursor takes another.
_PRINTED_LINES = 4
_CUT = Text("Cut: see --full. ", "dim")


def report_view(
    report: Report, commands: Sequence[Text], paste: bool = False, full: bool = False
) -> list[Text]:
    if report.review:
        title = Text.assemble(("Accepted. ", "bold green"), report.message)
        return _spaced([title], *_review(report.review), commands)

    drawing = evidence_view(report, paste, full)
    reasons = paragraph(reasons_of(report), most_lines=99)
    place = place_lines(report.place)
    printed = [plain(f"printed: {line}") for line in report.printed]
    if full:
        story, _ = story_lines(report.story, math.inf)
        return _spaced(
            [headline(report)], drawing, reasons + place, story, printed, commands
        )

    # A long reason gives way to two steps, and the story to one printed line.
    room = _HEIGHT - 1 - len(drawing) - len(place) - len(commands) - bool(printed)
    most_lines = max(1, min(6, room - min(2, len(report.story))))
    short = paragraph(reasons_of(report), most_lines=most_lines)
    story, steps_cut = story_lines(report.story, max(0, room - len(short)))
    last = printed[-min(_PRINTED_LINES, max(1, room + 1 - len(short) - len(story))) :]
    is_cut = (
        steps_cut
        or short != reasons
        or len(last) < len(printed)
        or any(line.cell_len > WIDTH for line in last)
        or len(drawing) < len(evidence_view(report, paste, full=True))
    )
    *commands, closing = commands or [Text()]
    commands.append(one_line(Text.assemble(_CUT, closing)) if is_cut else closing)
    last = [one_line(line) for line in last]
    return _spaced([headline(report)], drawing, short + place, story, last, commands)


def reasons_of(report: Report) -> str:
    """As one paragraph. Python's own messages have no full stop."""
    *first, last = report.reasons
    return " ".join([*(r if r[-1] in ".?" else f"{r}." for r in first), last])


def headline(report: Report) -> Text:
    line = Text(report.verdict.replace("_", " ").capitalize() + ".", "bold red")
    if not report.evidence or not isinstance(report.evidence.expected, bool):
        return line
    returned = "nothing" if report.evidence.got is None else report.evidence.got
    detail = f" Expected {report.evidence.expected}, returned {returned}."
    if report.returned_at and returned is True:
        detail += f" It answered on line {report.returned_at}."
    return Text.assemble(line, one_line(detail, width=WIDTH - len(line)))


def _review(review: Review) -> list[list[Text]]:
    def lines(texts: list[str], style: str = "") -> list[Text]:
        return [line for text in texts for line in paragraph(text, style)]

    return [
        lines(review.findings),
        lines(review.remarks, "bold"),
        lines([f"Warning: {warning}" for warning in review.warnings], "yellow"),
        lines([f"Read next: {review.read_next}."] if review.read_next else []),
    ]


def _spaced(*sections: Sequence[Text]) -> list[Text]:
    """Blank lines between the sections, as far as there is room for them."""
    spare = _HEIGHT - sum(map(len, sections))
    lines: list[Text] = []
    for number, section in enumerate(filter(None, sections)):
        lines += [Text()] * (0 < number <= spare) + list(section)
    return lines
