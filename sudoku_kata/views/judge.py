"""The judge's report, short enough that the verdict stays on a 24-line screen."""

from collections.abc import Sequence

from rich.text import Text

from sudoku_kata.judge.report import Report, Review
from sudoku_kata.running.faults import Verdict
from sudoku_kata.views.evidence import evidence_view
from sudoku_kata.views.text import code_line, one_line, paragraph

_HEIGHT = 22  # --watch adds a line, and the cursor takes another.


def report_view(report: Report, commands: Sequence[Text], paste: bool) -> list[Text]:
    if report.review:
        title = Text.assemble(("Accepted. ", "bold green"), report.message)
        return _spaced([title], *_review(report.review), commands)

    drawing = evidence_view(report, paste)
    place = place_lines(report)
    room = _HEIGHT - 1 - len(drawing) - len(place) - len(commands)
    # Prints give way to the reason, down to their last line.
    most_lines = min(6, room - bool(report.printed))
    reasons = paragraph(" ".join(report.reasons), most_lines=most_lines)
    printed = [one_line(f"printed: {line}") for line in report.printed]
    printed = printed[len(reasons) - room :]
    return _spaced([headline(report)], drawing, reasons + place, printed, commands)


def headline(report: Report) -> Text:
    line = Text(report.verdict.replace("_", " ").capitalize() + ".", "bold red")
    if not report.evidence or not isinstance(report.evidence.expected, bool):
        return line
    returned = "nothing" if report.evidence.got is None else report.evidence.got
    detail = f" Expected {report.evidence.expected}, returned {returned}."
    return Text.assemble(line, one_line(detail, width=60))


def place_lines(report: Report) -> list[Text]:
    if not (place := report.place) or not place.code:
        return []
    lines = [code_line(place.line, place.code, "bold")]
    variables = f" with {place.variables}" if place.variables else ""
    if report.evidence and report.verdict is Verdict.WRONG_ANSWER:
        verb = "ended" if report.evidence.got == "None" else "answered"
        lines.append(one_line(f"     └ It {verb} here{variables}"))
    elif variables:
        lines.append(one_line(f"     └{variables}"))
    return lines


def _review(review: Review) -> list[list[Text]]:
    def lines(texts: list[str], style: str = "") -> list[Text]:
        return [line for text in texts for line in paragraph(text, style)]

    return [
        lines(review.findings),
        lines(review.remarks, "bold"),
        lines([f"Warning: {warning}" for warning in review.warnings], "yellow"),
        lines([f"Read next: {review.read_next}."]),
    ]


def _spaced(*sections: Sequence[Text]) -> list[Text]:
    """Blank lines between the sections, as far as there is room for them."""
    spare = _HEIGHT - sum(map(len, sections))
    lines: list[Text] = []
    for number, section in enumerate(filter(None, sections)):
        lines += [Text()] * (0 < number <= spare) + list(section)
    return lines
