"""Text that is safe to show, and fits."""

import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rich.cells import chop_cells
from rich.console import Console
from rich.text import Text

WIDTH = 79  # A classic Windows console starts a new line after its 80th column.
HEIGHT = 22  # of a terminal's 24 lines, --watch takes one and the cursor another
PROGRAM = "sudoku-kata"

_LONGEST_FLAG = len("--time-limit=0.25")
_NARROWEST_COMMAND = 59  # A narrower terminal is left to wrap it.

_MEASURER = Console(width=WIDTH)


class Size(NamedTuple):
    """The room that a screen has. A pipe gets this much."""

    width: int = WIDTH
    height: int = HEIGHT


def plain(text: str, style: str = "") -> Text:
    """The text with nothing in it that rich or a terminal would act on."""
    shown = (c if c.isprintable() else ascii(c)[1:-1] for c in text.expandtabs(4))
    return Text("".join(shown), style)


def one_line(text: str | Text, style: str = "", width: int = WIDTH) -> Text:
    line = plain(text, style) if isinstance(text, str) else text
    line.truncate(width, overflow="ellipsis")
    return line


def paragraph(
    text: str, style: str = "", most_lines: int = 6, width: int = WIDTH
) -> list[Text]:
    lines = list(plain(text, style).wrap(_MEASURER, width))
    for line in lines:
        line.rstrip()
    if len(lines) > most_lines:
        rest = Text(" ").join(lines[most_lines - 1 :])
        lines[most_lines - 1 :] = [one_line(rest, width=width)]
    return lines


def code_line(number: int, code: str, style: str = "", width: int = WIDTH) -> Text:
    return one_line(f"{number:>4} │ {code}", style, width)


def legend(keys: Mapping[str, str], width: int, aside: str = "") -> list[Text]:
    """What each key will do. The aside is left out unless it fits on the same line."""
    lines: list[str] = []
    for entry in (f"{key} {meaning}" for key, meaning in keys.items()):
        if lines and len(f"{lines[-1]}  {entry}") <= width:
            lines[-1] += f"  {entry}"
        else:
            lines.append(entry)
    if aside and len(f"{lines[-1]}  {aside}") <= width:
        lines[-1] += f"  {aside}"
    return [Text(line, "dim") for line in lines]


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


def command(label: str, *arguments: str, width: int = WIDTH) -> list[Text]:
    """A command to copy, within three lines. A path that is too long becomes FILE."""
    words, width = [_program(), *arguments], max(width, _NARROWEST_COMMAND)
    if sys.platform == "win32":  # Its two shells continue a line in different ways.
        line = plain(subprocess.list2cmdline(words))
        joined = Text.assemble(f"{label} ", line)
        lines = [joined] if joined.cell_len <= width else [Text(label), line]
    else:
        lines = [plain(line) for line in _continued(label, words, width)]
    if len(lines) <= 3 and all(line.cell_len <= width for line in lines):
        return lines
    longest = max(arguments, key=len)
    if len(longest) <= _LONGEST_FLAG:
        return lines
    shorter = ["FILE" if word == longest else word for word in arguments]
    return command(label, *shorter, width=width)


def _continued(label: str, words: list[str], width: int) -> list[str]:
    """Broken only in ways that a POSIX shell joins up again."""
    lines = [label]
    for place, word in enumerate(words, start=1):
        ending = " \\" * (place < len(words))
        for number, piece in enumerate(map(shlex.quote, chop_cells(word, width - 8))):
            if number:
                lines[-1:] = [lines[-1] + "\\", piece]
            elif plain(f"{lines[-1]} {piece}{ending}").cell_len <= width:
                lines[-1] += f" {piece}"
            else:
                lines[-1:] = [lines[-1] + " \\", f"  {piece}"]
    return lines


def _program() -> str:
    """Its name, or its place in a .venv below here that has not been activated."""
    script = shutil.which(PROGRAM, path=sysconfig.get_path("scripts"))
    with suppress(OSError, ValueError):
        if script and not shutil.which(PROGRAM):
            nearby = str(Path(script).relative_to(Path.cwd()))
            return nearby if len(nearby) < WIDTH // 2 else PROGRAM
    return PROGRAM
