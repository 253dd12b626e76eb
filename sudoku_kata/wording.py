"""Cells, units and conflicts as the reports name them."""

from collections.abc import Iterable

from sudoku_kata.board import Cell, Conflict

BOX_NAMES = (
    *("top-left", "top-middle", "top-right"),
    *("middle-left", "centre", "middle-right"),
    *("bottom-left", "bottom-middle", "bottom-right"),
)


def listed(words: Iterable[object], last_link: str = "and") -> str:
    """As in "a, b and c"."""
    *first, last = map(str, words)
    return f"{', '.join(first)} {last_link} {last}" if first else last


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def cell_name(cell: Cell) -> str:
    return f"board[{cell[0]}][{cell[1]}]"


def unit_name(kind: str, index: int) -> str:
    return f"the {BOX_NAMES[index]} box" if kind == "box" else f"{kind} {index}"


def conflict_sentences(conflicts: Iterable[Conflict]) -> list[str]:
    """A sentence for each set of equal cells, naming every unit that they share."""
    units: dict[tuple[tuple[Cell, ...], str], list[str]] = {}
    for conflict in conflicts:
        name = unit_name(conflict.unit, conflict.index)
        units.setdefault((conflict.cells, conflict.digit), []).append(name)
    return [
        f"{listed(map(cell_name, cells))} are {'both' if len(cells) == 2 else 'all'} "
        f"{digit}, and share {listed(names)}."
        for (cells, digit), names in units.items()
    ]
