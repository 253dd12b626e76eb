"""The steps of a story and the attempt's prints, in as many lines as there are."""

from collections import Counter

from rich.text import Text

from sudoku_kata.judge.report import Step
from sudoku_kata.running.faults import Place
from sudoku_kata.views.text import WIDTH, code_line, one_line, paragraph, plain

_MARGIN = len("  12 │ ")
_TURNS = 3  # a row, a column and a box


def place_lines(place: Place | None) -> list[Text]:
    """The line that raised, with carets under the part that did."""
    if not place or not place.code:
        return []
    before, part = (plain(place.code[:end]).cell_len for end in place.columns)
    part -= before
    code, room = plain(place.code).plain, WIDTH - _MARGIN
    if (excess := min(before + part - room + 2, before - 10)) > 0:
        code, before = "…" + code[excess + 1 :], before - excess
    lines = [code_line(place.line, code, "bold")]
    if 0 < part < len(code):
        lines.append(one_line(" " * (_MARGIN + before) + "^" * part, "red"))
    return lines


def story_lines(story: list[Step], room: float) -> tuple[list[Text], bool]:
    """The most telling steps that fit in this many lines, and whether any was cut."""
    label_width = max((len(step.label) for step in story), default=0)
    width = WIDTH - _MARGIN - label_width
    rows_of: dict[int, list[Text]] = {}
    is_cut = False
    decisive = sum(not step.rank for step in story)  # Each is owed a line.
    for number in _most_telling_first(story):
        step = story[number]
        decisive -= not step.rank
        if room < 1:
            is_cut = True
            break
        rows = paragraph(step.text, most_lines=99, width=width)
        if len(rows) > max(1, room - decisive):
            rows, is_cut = [_shortened(step.text, width)], True
        rows_of[number], room = rows, room - len(rows)

    lines, label = [], ""
    for number, rows in sorted(rows_of.items()):
        step = story[number]
        new_label, label = step.label * (step.label != label), step.label
        margins = [f"{new_label:{label_width}}{step.line:>4}", *[""] * len(rows[1:])]
        for margin, row in zip(margins, rows, strict=True):
            lines.append(Text.assemble((f"{margin:{label_width + 4}} │ ", "dim"), row))
    return lines, is_cut


def _most_telling_first(story: list[Step]) -> list[int]:
    """Within a rank later steps come first, but no line of code crowds out the rest."""
    turns: Counter[tuple[int, int]] = Counter()
    order = {}
    for number, step in reversed(list(enumerate(story))):
        turns[step.rank, step.line] += 1
        order[number] = step.rank, turns[step.rank, step.line] > _TURNS
    return sorted(order, key=order.__getitem__)


def _shortened(text: str, width: int) -> Text:
    """The end of a step has its result, so it is the middle that goes."""
    end = plain(text[-16:])
    return Text.assemble(one_line(text[:-16], width=width - end.cell_len), end)
