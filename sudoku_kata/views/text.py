"""Text that is safe to show, and fits."""

import os
import shlex
import shutil
import sys

from rich.cells import chop_cells
from rich.console import Console
from rich.text import Text

WIDTH = 80
PROGRAM = "sudoku-kata"

_MEASURER = Console(width=WIDTH)


def plain(text: str, style: str = "") -> Text:
    """The text with nothing in it that rich or a terminal would act on."""
    shown = (c if c.isprintable() else ascii(c)[1:-1] for c in text.expandtabs(4))
    return Text("".join(shown), style)


def one_line(text: str | Text, style: str = "", width: int = WIDTH) -> Text:
    line = plain(text, style) if isinstance(text, str) else text
    line.truncate(width, overflow="ellipsis")
    return line


def paragraph(text: str, style: str = "", most_lines: int = 6) -> list[Text]:
    lines = list(plain(text, style).wrap(_MEASURER, WIDTH))
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [one_line(Text(" ").join(lines[most_lines - 1 :]))]
    for line in lines:
        line.rstrip()
    return lines


def code_line(number: int, code: str, style: str = "") -> Text:
    return one_line(f"{number:>4} │ {code}", style)


def side_by_side(left: list[Text], right: list[Text], column: int) -> list[Text]:
    """The right-hand lines start at this column."""
    lines = []
    for number in range(max(len(left), len(right))):
        line = Text("").join(left[number : number + 1])
        if number < len(right) and right[number]:
            line.pad_right(column - line.cell_len)
            line.append(right[number])
        lines.append(line)
    return lines


def command(label: str, *arguments: str) -> list[Text]:
    """A command to copy. It is broken only in ways that a shell joins up again."""
    pieces = [chop_cells(word, WIDTH - 8) for word in (_program(), *arguments)]
    lines = [label]
    for word in pieces:
        for number, piece in enumerate(map(shlex.quote, word)):
            if number:
                lines[-1:] = [lines[-1] + "\\", piece]
            elif plain(f"{lines[-1]} {piece} \\").cell_len <= WIDTH:
                lines[-1] += f" {piece}"
            elif lines == [label]:
                lines.append(f"  {piece}")
            else:
                lines[-1:] = [lines[-1] + " \\", f"  {piece}"]
    return [plain(line) for line in lines]


def _program() -> str:
    """Its name, or its place in a .venv below here that has not been activated."""
    beside_python = os.path.relpath(os.path.join(sys.prefix, "bin", PROGRAM))
    is_below = not beside_python.startswith("..") and os.path.exists(beside_python)
    return beside_python if is_below and not shutil.which(PROGRAM) else PROGRAM
