"""The line that raised and the steps of a story, in as many lines as there are."""

from collections import Counter
from itertools import groupby

from rich.text import Text

from sudoku_kata.running.faults import Place
from sudoku_kata.story import Step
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


def story_lines(story: list[Step], room: int, is_tall: bool) -> tuple[list[Text], bool]:
    """The most telling steps that fit in this many lines, and whether any was cut."""
    indent = max((len(step.label) for step in story), default=0)
    rows_of: dict[int, list[Text]] = {}
    for number in _most_telling_first(story):
        rows = paragraph(story[number].text, "", 3, WIDTH - _MARGIN - indent)
        if len(rows) <= room:
            rows_of[number], room = rows, room - len(rows)

    # On a tall screen, each line of the attempt stands above its steps.
    groups = [[*same] for _, same in groupby(sorted(rows_of), lambda n: story[n].line)]
    shows_code, lines = is_tall and room >= len(groups), []
    for numbers in groups:
        line, code = story[numbers[0]].line, story[numbers[0]].code
        if shows_code:
            lines.append(one_line(f"{line:>{indent + 4}} │ {code}", "bold"))
        for number in numbers:
            margin = f"{story[number].label:{indent}}{'' if shows_code else line:>4}"
            for row in rows_of[number]:
                lines.append(Text.assemble((f"{margin:{indent + 4}} │ ", "dim"), row))
                margin = ""
    return lines, len(rows_of) < len(story)


def _most_telling_first(story: list[Step]) -> list[int]:
    """Within a rank later steps come first, but no line of code crowds out the rest."""
    turns: Counter[tuple[int, int]] = Counter()
    order = {}
    for number, step in reversed(list(enumerate(story))):
        turns[step.rank, step.line] += 1
        is_a_repeat = step in story[number + 1 :]
        order[number] = is_a_repeat, step.rank, turns[step.rank, step.line] > _TURNS
    return sorted(order, key=order.__getitem__)
