"""The judge's report, short enough that the verdict stays on the screen."""

from collections.abc import Sequence

from rich.text import Text

from sudoku_kata.judge.report import Report, Review
from sudoku_kata.story import words
from sudoku_kata.views.evidence import evidence_view
from sudoku_kata.views.story import place_lines, story_lines
from sudoku_kata.views.text import WIDTH, one_line, paragraph, plain

HEIGHT = 22  # of a terminal's 24 lines, --watch takes one and the cursor another
FULL = 10**9  # a height at which nothing is cut
_PRINTED_LINES = 4


def report_view(
    report: Report, below: list[Text], height: int, paste: bool, cut_note: str
) -> list[Text]:
    is_full, steps = height == FULL, report.story.steps
    if report.review:
        title = paragraph(f"Accepted. {reasons_of(report)}")
        title[0].stylize("bold green", 0, len("Accepted."))
        return _spaced(height, title, *_review(report.review), below)

    drawing = evidence_view(report, paste, is_full)
    reasons, place = paragraph(reasons_of(report), "", FULL), place_lines(report.place)
    last = printed = [plain(f"printed: {line}") for line in report.printed]

    # A long reason gives way to two steps, and the story to one printed line.
    room = height - 1 - len(drawing) - len(place) - len(below) - bool(printed)
    short = paragraph(reasons_of(report), "", max(1, room - len(steps[:2])))
    story, is_cut = story_lines(steps, room - len(short), is_tall=height > HEIGHT)
    if not is_full:
        count = min(_PRINTED_LINES, max(1, room + 1 - len(short) - len(story)))
        last = [one_line(line.copy()) for line in printed[-count:]]
    is_cut |= (short, last) != (reasons, printed)
    if is_cut or drawing != evidence_view(report, paste, full=True):
        below = [*below[:-1], one_line(Text.assemble((cut_note, "dim"), below[-1]))]
    return _spaced(
        height, [headline(report)], drawing, short + place, story, last, below
    )


def hint_view(hints: Sequence[str], number: int) -> list[Text]:
    return paragraph(f"Hint {number} of {len(hints)}: {hints[number - 1]}")


def reasons_of(report: Report) -> str:
    """As one paragraph. Python's own messages have no full stop."""
    sentences = [*report.reasons, words.of_an_untold(report.story)]
    *first, last = filter(None, sentences)
    return " ".join([*(s if s[-1] in ".?" else f"{s}." for s in first), last])


def headline(report: Report) -> Text:
    line = Text(report.verdict.replace("_", " ").capitalize() + ".", "bold red")
    if not report.evidence or not isinstance(report.evidence.expected, bool):
        return line
    returned = "nothing" if report.evidence.got is None else report.evidence.got
    detail = f" Expected {report.evidence.expected}, returned {returned}."
    if report.story.returned_at and returned is True:
        detail += f" It answered on line {report.story.returned_at}."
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


def _spaced(height: int, *sections: Sequence[Text]) -> list[Text]:
    """Blank lines between the sections, as far as there is room for them."""
    spare = height - sum(map(len, sections))
    lines: list[Text] = []
    for number, section in enumerate(filter(None, sections)):
        lines += [Text()] * (0 < number <= spare) + list(section)
    return lines
