"""The one drawing of a board."""

from collections.abc import Callable, Collection

from rich.text import Text

from sudoku_kata.board import BLANK, Board, Cell

GRID_WIDTH = 31


def grid(draw: Callable[[Cell], Text]) -> list[Text]:
    """Twelve lines, from a drawing of each cell that is three columns wide."""

    def across(label: str, cells: list[Text], bar: str) -> Text:
        stacks = [Text("").join(cells[left : left + 3]) for left in (0, 3, 6)]
        line = Text.assemble((label, "dim"), Text(bar, "dim").join(stacks))
        line.rstrip()
        return line

    lines = [across("  ", [Text(f" {c} ", "dim") for c in range(9)], " ")]
    for r in range(9):
        if r in (3, 6):
            lines.append(across("  ", [Text("───", "dim")] * 9, "┼"))
        lines.append(across(f"{r} ", [draw((r, c)) for c in range(9)], "│"))
    return lines


def cell_text(value: str, brackets: str = "  ", style: str = "") -> Text:
    """Brackets carry the meaning, so that it survives without colour."""
    style = style or ("dim" if value == BLANK else "")
    return Text(brackets[0] + value + brackets[1], style)


def marked_grid(board: Board, marked: Collection[Cell]) -> list[Text]:
    def draw(cell: Cell) -> Text:
        value = board[cell[0]][cell[1]]
        return (
            cell_text(value, "[]", "bold red") if cell in marked else cell_text(value)
        )

    return grid(draw)
