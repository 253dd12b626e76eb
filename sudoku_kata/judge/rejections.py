"""What the valid boards that an attempt rejects have in common."""

from collections.abc import Callable, Iterator

from sudoku_kata.board import BLANK, Board, Cell, box_of, count_digits, digits_of
from sudoku_kata.judge.solvable import is_proven_unsolvable
from sudoku_kata.wording import BOX_NAMES

Pair = tuple[Cell, ...]

_MOST_TO_SOLVE = 300


def describe_rejections(rejected: set[Board], valid: set[Board]) -> str | None:
    filled = {board: count_digits(board) for board in valid}
    if all(board in rejected for board in valid if filled[board] < 72):
        if any(filled[board] == 81 for board in valid - rejected):
            return (
                "It rejects every board with many blanks, yet accepts a finished grid. "
                "Are blanks counted as repeats?"
            )
        return "It rejects even the empty board, and finished grids too."
    if all(board in rejected for board in valid if filled[board] > 0):
        return (
            "It rejects every board that holds a digit, even a single one. "
            "Is a cell compared with itself?"
        )
    most_digits = max(filled[board] for board in rejected)
    if most_digits > 2 and all(
        b in rejected for b in valid if 0 < filled[b] <= most_digits
    ):
        return (
            f"It rejects every board with 1 to {most_digits} digits, and none fuller."
        )

    pairs = {
        b: tuple(digits_of(b)) for b in valid if filled[b] == 2 and _repeats_a_digit(b)
    }
    refused = {pairs[board] for board in pairs if board in rejected}
    allowed = {pairs[board] for board in pairs if board not in rejected}
    # Blame the cells only if it takes a repeat, and any digit will do.
    if refused and refused.isdisjoint(allowed) and all(map(_repeats_a_digit, rejected)):
        was_retried = len(pairs) > 2 * len(refused | allowed)  # with other digits
        if (where := _where(refused, allowed)) or was_retried:
            return f"It rejects equal digits in cells that share no unit{where}."

    if len(rejected) <= _MOST_TO_SOLVE and all(map(is_proven_unsolvable, rejected)):
        return "Every valid board that it rejects is one that cannot be finished."
    return None


def _repeats_a_digit(board: Board) -> bool:
    digits = "".join(board).replace(BLANK, "")
    return len(set(digits)) < len(digits)


def _where(refused: set[Pair], allowed: set[Pair]) -> str:
    for words, applies in _false_units(refused):
        if all(applies(*pair) for pair in refused) and not any(
            applies(*pair) for pair in allowed
        ):
            return f", {words}"
    return ""


def _false_units(
    refused: set[Pair],
) -> Iterator[tuple[str, Callable[[Cell, Cell], bool]]]:
    """Rules that an attempt may be applying although Sudoku has no such rule."""
    yield "wherever they are, as if the whole board were one unit", lambda a, b: True
    yield (
        "when both are on one of the two long diagonals",
        lambda a, b: (a[0] == a[1] and b[0] == b[1]) or sum(a) == sum(b) == 8,
    )
    yield (
        "when they are at the same place in different boxes",
        lambda a, b: (a[0] % 3, a[1] % 3) == (b[0] % 3, b[1] % 3),
    )
    yield (
        "when one's row number is the other's column number",
        lambda a, b: a[0] == b[1] or a[1] == b[0],
    )

    merged = {(box_of(a), box_of(b)) for a, b in refused}
    merged |= {(b, a) for a, b in merged}
    groups = sorted(
        {tuple(sorted({a, *(y for x, y in merged if x == a)})) for a, _ in merged}
    )
    if sum(map(len, groups)) == len(set().union(*groups)):
        names = "; ".join(" + ".join(BOX_NAMES[box] for box in g) for g in groups)
        yield (
            f"as if these boxes were one: {names}",
            lambda a, b: (box_of(a), box_of(b)) in merged,
        )
