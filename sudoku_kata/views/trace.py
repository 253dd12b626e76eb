"""A trace as one picture, and as one screen for each step."""

from collections import Counter

from rich.text import Text

from sudoku_kata.board import Cell, find_conflicts
from sudoku_kata.trace import Trace
from sudoku_kata.views.grid import BESIDE_GRID, cell_text, grid
from sudoku_kata.views.text import WIDTH, code_line, one_line, paragraph, side_by_side
from sudoku_kata.wording import cell_name, conflict_sentences, counted

_KEYS = "n next line  c next digit  e end  b back  C previous digit  s start  q quit"


def picture(trace: Trace) -> list[Text]:
    reads = [cell for step in trace.steps for cell in step.cells]
    counts = Counter(reads)

    def draw_board(cell: Cell) -> Text:
        value = trace.board[cell[0]][cell[1]]
        if cell in reads[-1:]:
            return Text(f"{value}*", "bold red")
        return Text(f"{value} ")

    def draw_count(cell: Cell) -> Text:
        count = counts[cell]
        return Text(f"{count} " if count < 10 else "+ ") if count else Text("- ", "dim")

    board = [Text("  Board (* read last)"), *grid(draw_board)]
    times = [Text("Times read (+ over 9)"), *grid(draw_count, label_rows=False)]
    total = f"{counted(len(reads), 'board read')} of {counted(len(counts), 'cell')}."
    return [*side_by_side(board, times, 28), Text(), Text(total), *_ending(trace)]


def step_screen(trace: Trace, position: int, height: int) -> list[Text]:
    """How things stand once the step at this position has run."""
    step, is_last = trace.steps[position], position == len(trace.steps) - 1
    reads = [cell for past in trace.steps[: position + 1] for cell in past.cells]
    seen = set(reads)

    def draw(cell: Cell) -> Text:
        value = trace.board[cell[0]][cell[1]]
        if cell in step.cells:
            return cell_text(value, "[]", "bold reverse")
        return cell_text(value, " '", "cyan") if cell in seen else cell_text(value)

    panel = [
        f"Step {position + 1:,} of {len(trace.steps):,}, "
        f"after {counted(len(reads), 'board read')}",
        "[5] read by this line   5' read before",
        "",
        *_what_happened(trace, position),
    ]
    right = [one_line(line, width=WIDTH - BESIDE_GRID) for line in panel]
    right[0].stylize("bold")
    right[1].stylize("dim")
    below = [*side_by_side(grid(draw), right, BESIDE_GRID)]
    below += _ending(trace, with_code=False) if is_last else [Text()]
    below.append(Text(_KEYS, "dim"))
    return [*_source(trace, step.line, height - len(below) - 1), Text(), *below]


def _what_happened(trace: Trace, position: int) -> list[str]:
    """Nine lines at most: this step's reads and changes, then the changes before."""
    step, lines = trace.steps[position], []
    if step.cells:
        more = f" and {len(step.cells) - 1} more" if len(step.cells) > 1 else ""
        lines.append(f"> read {cell_name(step.cells[0])}{more}")
    lines += [f"> {change.text}" for change in step.changes]
    shown = {change.name for change in step.changes}
    for past in reversed(trace.steps[:position]):
        # Of another call, only what it has just returned still counts.
        has_returned = (
            past is trace.steps[position - 1] and past.calls[0] > step.calls[0]
        )
        returned = [c for c in past.changes if has_returned and c.is_a_return]
        for change in past.changes if past.calls[0] in step.calls else returned:
            if change.name not in shown:
                shown.add(change.name)
                lines.append(f"  {change.text}")
    return lines[:9]


def _source(trace: Trace, current: int, height: int) -> list[Text]:
    lines = trace.source.text.rstrip().split("\n")
    height = max(height, 3)
    first = max(1, min(current - height // 2, len(lines) - height + 1))
    return [
        one_line(f"> {number:>3} {line}", "bold")
        if number == current
        else one_line(f"  {number:>3} {line}")
        for number, line in enumerate(
            lines[first - 1 : first - 1 + height], start=first
        )
    ]


def _ending(trace: Trace, with_code: bool = True) -> list[Text]:
    line = trace.steps[-1].line if trace.steps else None
    if trace.fault:
        line = trace.fault.place.line if trace.fault.place else line
        lines = paragraph(trace.fault.message, "bold red", most_lines=3)
    else:
        where = f" from line {line}" if line else ""
        lines = [one_line(f"Returned {trace.result}{where}.", "bold")]
        if trace.result is not trace.expected:
            conflicts = find_conflicts(trace.board)
            why = conflict_sentences(conflicts)[0] if conflicts else "Nothing repeats."
            wrong = f"That is wrong: expected {trace.expected}. {why}"
            lines += paragraph(wrong, "bold red", most_lines=2)
    if line and with_code:
        code = code_line(line, trace.source.line(line))
        lines.insert(len(lines) if trace.fault else 1, code)
    if not trace.faithful:
        lines.append(
            Text("It acted otherwise while watched, so these steps may mislead.")
        )
    return lines
