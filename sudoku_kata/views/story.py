"""The line that raised and the steps of a story, in as many lines as there are."""

from collections import Counter

from rich.text import Text

from sudoku_kata.running.faults import Place
from sudoku_kata.story import Step
from sudoku_kata.views.text import WIDTH, Size, code_line, one_line, paragraph, plain

_MARGIN = len("  12 │ ")
_TURNS = 3  # a row, a column and a box
_MOST_ROWS = 3  # for one step


def place_lines(place: Place | None, width: int = WIDTH) -> list[Text]:
    """The line that raised, with carets under the part that did."""
    if not place or not place.code:
        return []
    before, part = (plain(place.code[:end]).cell_len for end in place.columns)
    part -= before
    code, room = plain(place.code).plain, width - _MARGIN
    if (excess := min(before + part - room + 2, before - 10)) > 0:
        code, before = "…" + code[excess + 1 :], before - excess
    lines = [code_line(place.line, code, "bold", width)]
    if 0 < part < len(code):
        lines.append(one_line(" " * (_MARGIN + before) + "^" * part, "red", width))
    return lines


def story_lines(
    story: list[Step], room: Size, is_tall: bool
) -> tuple[list[Text], bool]:
    """The most telling steps that fit in this room, and whether any was cut."""
    indent = max((len(step.label) for step in story), default=0)
    text_width, spare = room.width - _MARGIN - indent, room.height
    rows_of: dict[int, list[Text]] = {}
    for number in _most_telling_first(story):
        rows = paragraph(story[number].text, "", _MOST_ROWS, text_width)
        if len(rows) <= spare:
            rows_of[number] = rows
            spare -= len(rows)

    kept = [(story[number], rows_of[number]) for number in sorted(rows_of)]
    to_quote = _lines_to_quote([step for step, _ in kept])
    if not is_tall or len(to_quote) > spare:
        to_quote.clear()
    lines = []
    for step, rows in kept:
        margin = f"{step.label:{indent}}{step.line:>4}"
        if step.line in to_quote:
            to_quote.remove(step.line)
            code = f"{step.line:>{indent + 4}} │ {step.code}"
            lines.append(one_line(code, "bold", room.width))
        for row in rows:
            lines.append(Text.assemble((f"{margin:{indent + 4}} │ ", "dim"), row))
            margin = ""
    return lines, len(kept) < len(story)


def _lines_to_quote(steps: list[Step]) -> set[int]:
    """On a tall screen each stands above its first step, unless a step shows it all."""
    return {s.line for s in steps} - {s.line for s in steps if s.is_as_written}


def _most_telling_first(story: list[Step]) -> list[int]:
    """Within a rank later steps come first, but no line of code crowds out the rest."""
    latest_first = list(reversed(range(len(story))))
    by_rank = sorted(latest_first, key=lambda number: -story[number].rank)
    seen: set[Step] = set()
    turns: Counter[tuple[int, int]] = Counter()
    order = {}
    for number in by_rank:
        step = story[number]
        turns[step.rank, step.line] += 1
        is_a_repeat, crowds = step in seen, turns[step.rank, step.line] > _TURNS
        order[number] = is_a_repeat, -step.rank, crowds
        seen.add(step)
    return sorted(order, key=order.__getitem__)
