"""The judge's report, in the room that there is.

The verdict, its reason and the last line always stay. The picture gives way first.
"""

import os
from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from sudoku_kata.judge.report import Report, Review
from sudoku_kata.story import words
from sudoku_kata.views.evidence import evidence_view
from sudoku_kata.views.story import place_lines, story_lines
from sudoku_kata.views.text import HEIGHT, WIDTH, Size, one_line, paragraph, plain

FULL = 10**9  # a height at which nothing is cut
_PRINTED_LINES = 4
_LEAST_STORY = 2  # lines
_LONGEST_ANSWER = 20  # characters
_LONGEST_PATH = 20  # characters, for which the headline has room


class Screen(NamedTuple):
    lines: list[Text]
    is_cut: bool  # The full report has more.


def report_view(
    report: Report, below: list[Text], size: Size, paste: bool = False
) -> Screen:
    if report.accepted:
        return _acceptance(report, below, size)
    width, is_full = size.width, size.height == FULL
    title = headline(report, width)
    reason = paragraph(reasons_of(report), "", FULL, width)
    place = place_lines(report.place, width)
    printed = [plain(f"printed: {line}") for line in report.printed]
    picture = evidence_view(report, paste, is_full, width)
    is_cut = picture != evidence_view(report, paste, True, width)

    room = size.height - len(title) - len(reason) - len(below)
    if len(picture) > room - _rows_ahead_of_the_picture(report, size):
        picture, is_cut = [], is_cut or bool(picture)
    room -= len(picture)
    if room < 0:
        reason = paragraph(reasons_of(report), "", max(1, len(reason) + room), width)
        is_cut = True
    if len(place) > room:
        place, is_cut = [], is_cut or bool(place)
    room -= len(place)

    # The story gives way to one printed line.
    story_room = Size(width, room - bool(printed))
    story, is_story_cut = story_lines(
        report.story.steps, story_room, size.height > HEIGHT
    )
    last = printed if is_full else _last_of(printed, Size(width, room - len(story)))
    lines = _spaced(size.height, title, picture, reason + place, story, last, below)
    return Screen(lines, is_cut or is_story_cut or last != printed)


def _rows_ahead_of_the_picture(report: Report, size: Size) -> int:
    """In a terminal of the usual height, the start of the story. Or else all of it."""
    story, _ = story_lines(report.story.steps, Size(size.width, FULL), is_tall=False)
    rows = len(story) if size.height < HEIGHT else min(len(story), _LEAST_STORY)
    return rows + len(place_lines(report.place, size.width)) + bool(report.printed)


def _last_of(printed: list[Text], room: Size) -> list[Text]:
    count = min(_PRINTED_LINES, room.height)
    last = printed[-count:] if count > 0 else []
    return [one_line(line.copy(), width=room.width) for line in last]


def hint_view(hints: Sequence[str], number: int, width: int = WIDTH) -> list[Text]:
    text = f"Hint {number} of {len(hints)}: {hints[number - 1]}"
    return paragraph(text, "", FULL, width)


def reasons_of(report: Report) -> str:
    """As one paragraph. Python's own messages have no full stop."""
    sentences = [*report.reasons, words.of_an_untold(report.story)]
    *first, last = filter(None, sentences)
    return " ".join([*(s if s[-1] in ".?" else f"{s}." for s in first), last])


def headline(report: Report, width: int = WIDTH) -> list[Text]:
    """The verdict. An acceptance has its reason with it."""
    verdict = report.verdict.replace("_", " ").capitalize() + "."
    if report.accepted:
        lines = paragraph(f"{verdict} {reasons_of(report)}", "", FULL, width)
    else:
        lines = paragraph(verdict + _what_and_where(report), "", 2, width)
    lines[0].stylize("bold green" if report.accepted else "bold red", 0, len(verdict))
    return lines


def _what_and_where(report: Report) -> str:
    answers, returned_at = _expected_and_got(report), report.story.returned_at
    if answers and returned_at:
        return f" {answers} at {_link(report.file, returned_at)}."
    what = f" {answers}." if answers else ""
    line = _line_to_see(report)
    if line is None or not report.file:
        return what
    return f"{what} See {_link(report.file, line)}."


def _expected_and_got(report: Report) -> str:
    evidence = report.evidence
    if not evidence or not isinstance(evidence.expected, bool):
        return ""
    returned = "nothing" if evidence.got is None else str(evidence.got)
    if len(returned) > _LONGEST_ANSWER:
        returned = returned[:_LONGEST_ANSWER] + "…"
    return f"Expected {evidence.expected}, returned {returned}"


def _line_to_see(report: Report) -> int | None:
    """The line that raised, or else that of the latest of the best-ranked steps."""
    if report.place:
        return report.place.line
    latest_first = reversed(report.story.steps)
    best_step = max(latest_first, key=lambda step: step.rank, default=None)
    return best_step.line if best_step else None


def _link(file: str, line: int) -> str:
    """An editor's terminal opens this at a click."""
    name = file if len(file) <= _LONGEST_PATH else os.path.basename(file)
    return f"{name}:{line}"


def _acceptance(report: Report, below: list[Text], size: Size) -> Screen:
    review = report.review or Review([])

    def lines(texts: list[str], style: str = "") -> list[Text]:
        return [
            line for text in texts for line in paragraph(text, style, FULL, size.width)
        ]

    title = headline(report, size.width)
    figures = _table(review.table, size.width) + lines(review.findings)
    remarks = lines(review.remarks, "bold")
    warnings = lines([f"Warning: {warning}" for warning in review.warnings], "yellow")
    reading = lines([f"Read next: {review.read_next}."] if review.read_next else [])

    is_cut = False
    for section in figures, reading, remarks, warnings:  # as they give way
        rows = sum(map(len, [title, figures, remarks, warnings, reading, below]))
        if section and rows > size.height:
            section.clear()
            is_cut = True
    sections = title, figures, remarks, warnings, reading, below
    return Screen(_spaced(size.height, *sections), is_cut)


def _table(rows: Sequence[Sequence[str]], width: int) -> list[Text]:
    """A name and its figures in each row, under dim headings."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines: list[Text] = []
    for name, *figures in rows:
        cells = [name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]
        lines.append(one_line("   ".join(cells), "" if lines else "dim", width))
    return lines


def _spaced(height: int, *sections: Sequence[Text]) -> list[Text]:
    """Blank lines between the sections, as far as there is room for them."""
    spare = height - sum(map(len, sections))
    lines: list[Text] = []
    for section in filter(None, sections):
        if lines and spare > 0:
            lines.append(Text())
            spare -= 1
        lines += section
    return lines
