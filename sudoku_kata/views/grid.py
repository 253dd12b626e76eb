"""The one drawing of a board."""

from collections.abc import Callable, Collection

from rich.text import Text

from sudoku_kata.board import BLANK, Cell, Grid

BESIDE_GRID = 36  # the column where text to the right of a grid starts


def grid(draw: Callable[[Cell], Text], label_rows: bool = True) -> list[Text]:
    """Twelve lines, from a drawing of each cell that is two or three columns wide."""
    width = draw((0, 0)).cell_len
    bar, cross = ("│", "┼") if width == 3 else ("│ ", "┼─")

    def across(label: str, cells: list[Text], between: str) -> Text:
        stacks = [Text("").join(cells[left : left + 3]) for left in (0, 3, 6)]
        margin = Text(f"{label} " if label_rows else "", "dim")
        line = Text.assemble(margin, Text(between, "dim").join(stacks))
        line.rstrip()
        return line

    numbers = [Text(f"{c} ".rjust(width), "dim") for c in range(9)]
    lines = [across(" ", numbers, " " * len(bar))]
    for r in range(9):
        if r in (3, 6):
            lines.append(across(" ", [Text("─" * width, "dim")] * 9, cross))
        lines.append(across(str(r), [draw((r, c)) for c in range(9)], bar))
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

    return grid(draw)
