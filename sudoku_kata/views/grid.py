"""The one drawing of a board."""

from collections.abc import Callable, Collection
from math import isqrt

from rich.text import Text

from sudoku_kata.board import BLANK, Cell, Grid

BESIDE_GRID = 36  # the column where text to the right of a grid starts


def grid(
    draw: Callable[[Cell], Text], label_rows: bool = True, side: int = 9
) -> list[Text]:
    """Twelve lines at side 9, from drawings of cells two or three columns wide."""
    width, box = draw((0, 0)).cell_len, isqrt(side)
    bar, cross = ("│", "┼") if width == 3 else ("│ ", "┼─")

    def across(label: str, cells: list[Text], between: str) -> Text:
        stacks = [Text("").join(cells[at : at + box]) for at in range(0, side, box)]
        margin = Text(f"{label} " if label_rows else "", "dim")
        line = Text.assemble(margin, Text(between, "dim").join(stacks))
        line.rstrip()
        return line

    numbers = [Text(f"{c} ".rjust(width), "dim") for c in range(side)]
    lines = [across(" ", numbers, " " * len(bar))]
    for r in range(side):
        if r and r % box == 0:
            lines.append(across(" ", [Text("─" * width, "dim")] * side, cross))
        lines.append(across(str(r), [draw((r, c)) for c in range(side)], bar))
    return lines


def cell_text(value: str, brackets: str = "  ", style: str = "") -> Text:
    """Brackets carry the meaning, so that it survives without colour."""
    style = style or ("dim" if value == BLANK else "")
    return Text(brackets[0] + value + brackets[1], style)


def marked_grid(board: Grid, marked: Collection[Cell]) -> list[Text]:
    def draw(cell: Cell) -> Text:
        value = board[cell[0]][cell[1]]
        return (
            cell_text(value, "[]", "bold red") if cell in marked else cell_text(value)
        )

    return grid(draw, side=len(board))
