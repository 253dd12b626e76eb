"""Cells, units, conflicts and answers as the reports speak of them."""

from collections.abc import Iterable

from sudoku_kata.board import Cell, Conflict, Digits

BOX_NAMES = (
    *("top-left", "top-middle", "top-right"),
    *("middle-left", "centre", "middle-right"),
    *("bottom-left", "bottom-middle", "bottom-right"),
)


def listed(words: Iterable[object]) -> str:
    """As in "a, b and c"."""
    *first, last = map(str, words)
    return f"{', '.join(first)} and {last}" if first else last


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


def why_valid(digits: Digits) -> str:
    match list(digits.values()):
        case []:
            return "The board is empty. Blanks may repeat, so it is valid."
        case [_]:
            return "One digit alone is valid: a cell does not conflict with itself."
        case [digit, twin] if digit == twin:
            cells = listed(map(cell_name, digits))
            return f"{cells} are both {digit}, but share no row, column or box."
        case [first, second]:
            return f"{first} and {second} are different digits, so the board is valid."
    return "No row, column or box repeats a digit, so it is valid, solvable or not."


def not_a_bool(answer: object) -> str:
    if callable(answer):
        return "That is a function, not a bool. Is it meant to be called?"
    if answer is None:
        return "None is not a bool. Does every path end in a return of True or False?"
    return "That is not a bool. If it is only truthy or falsy, wrap it in bool()."
