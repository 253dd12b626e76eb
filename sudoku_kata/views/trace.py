"""A trace as one picture, and as one screen for each step."""

from collections import Counter
from collections.abc import Mapping

from rich.text import Text

from sudoku_kata.board import Cell, find_conflicts
from sudoku_kata.trace import Trace
from sudoku_kata.views.grid import BESIDE_GRID, cell_text, grid
from sudoku_kata.views.text import (
    WIDTH,
    Size,
    code_line,
    legend,
    one_line,
    paragraph,
    side_by_side,
)
from sudoku_kata.wording import cell_name, conflict_sentences, counted

_GRID_HEIGHT = 12
_LEAST_SOURCE = 3  # lines
_LEAST_PANEL = 24  # columns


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


def step_screen(
    trace: Trace, position: int, keys: Mapping[str, str], size: Size
) -> list[Text]:
    """How things stand once the step at this position has run. The grid goes first."""
    width, is_last = size.width, position == len(trace.steps) - 1
    last = _ending(trace, with_code=False, width=width) if is_last else [Text()]
    last += legend(keys, width)
    room = size.height - len(last)

    is_tall_enough = room > _GRID_HEIGHT + _LEAST_SOURCE
    is_wide_enough = width >= BESIDE_GRID + _LEAST_PANEL
    if is_tall_enough and is_wide_enough:
        state = [Text(), *_grid_and_panel(trace, position, width)]
    else:
        height = max(1, room // 2)
        state = _panel(trace, position, [], Size(width, height))
        state += [Text()] * (height - len(state))  # The code then keeps its place.
    source = _source(trace, trace.steps[position].line, Size(width, room - len(state)))
    return [*source, *state, *last]


def _grid_and_panel(trace: Trace, position: int, width: int) -> list[Text]:
    beside = Size(width - BESIDE_GRID, _GRID_HEIGHT)
    key = paragraph("[5] read by this line   5' read before", "dim", 2, beside.width)
    panel = _panel(trace, position, [*key, Text()], beside)
    return side_by_side(_grid_so_far(trace, position), panel, BESIDE_GRID)


def _reads_so_far(trace: Trace, position: int) -> list[Cell]:
    return [cell for step in trace.steps[: position + 1] for cell in step.cells]


def _grid_so_far(trace: Trace, position: int) -> list[Text]:
    seen = set(_reads_so_far(trace, position))

    def draw(cell: Cell) -> Text:
        value = trace.board[cell[0]][cell[1]]
        if cell in trace.steps[position].cells:
            return cell_text(value, "[]", "bold reverse")
        return cell_text(value, " '", "cyan") if cell in seen else cell_text(value)

    return grid(draw)


def _panel(trace: Trace, position: int, key: list[Text], size: Size) -> list[Text]:
    reads = counted(len(_reads_so_far(trace, position)), "board read")
    title = f"Step {position + 1:,} of {len(trace.steps):,}, after {reads}"
    changes = [
        one_line(line, width=size.width) for line in _what_happened(trace, position)
    ]
    return [*paragraph(title, "bold", 2, size.width), *key, *changes][: size.height]


def _what_happened(trace: Trace, position: int) -> list[str]:
    """This step's reads and changes, then the changes before."""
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
    return lines


def _source(trace: Trace, current: int, size: Size) -> list[Text]:
    """The lines around the current one."""
    code = trace.source.text.rstrip().split("\n")
    height = max(size.height, 1)
    first = max(1, min(current - height // 2, len(code) - height + 1))
    lines = []
    for number, line in enumerate(code[first - 1 : first - 1 + height], start=first):
        mark, style = (">", "bold") if number == current else (" ", "")
        lines.append(one_line(f"{mark} {number:>3} {line}", style, size.width))
    return lines


def _ending(trace: Trace, with_code: bool = True, width: int = WIDTH) -> list[Text]:
    line = trace.steps[-1].line if trace.steps else None
    if trace.fault:
        line = trace.fault.place.line if trace.fault.place else line
        lines = paragraph(trace.fault.message, "bold red", 3, width)
    else:
        where = f" from line {line}" if line else ""
        lines = [one_line(f"Returned {trace.result}{where}.", "bold", width)]
        if trace.result is not trace.expected:
            conflicts = find_conflicts(trace.board)
            why = conflict_sentences(conflicts)[0] if conflicts else "Nothing repeats."
            wrong = f"That is wrong: expected {trace.expected}. {why}"
            lines += paragraph(wrong, "bold red", 2, width)
    if line and with_code:
        code = code_line(line, trace.source.line(line))
        lines.insert(len(lines) if trace.fault else 1, code)
    if not trace.faithful:
        warning = "It acted otherwise while watched, so these steps may mislead."
        lines += paragraph(warning, width=width)
    return lines
