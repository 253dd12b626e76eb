"""The rules, as plainly as they can be put, and a board as a failure draws it."""

from itertools import combinations, product

CELLS = list(product(range(9), repeat=2))


def are_peers(first, second):
    (r, c), (y, x) = first, second
    return r == y or c == x or (r // 3, c // 3) == (y // 3, x // 3)


def digits_of(rows):
    return {(r, c): rows[r][c] for r, c in CELLS if rows[r][c] != "."}


def conflicts(rows):
    """Each pair of peers that hold the same digit."""
    digits = digits_of(rows)
    return [
        (first, second)
        for first, second in combinations(digits, 2)
        if digits[first] == digits[second] and are_peers(first, second)
    ]


def drawing(rows):
    """Brackets mark the conflicts or, if there are none, a lone digit's cells."""
    digits = digits_of(rows)
    marked = {cell for pair in conflicts(rows) for cell in pair}
    if not marked and len(set(digits.values())) == 1:
        marked = set(digits)

    lines = []
    for r, row in enumerate(rows):
        if r in (3, 6):
            lines.append("---------+---------+---------")
        cells = [f"[{d}]" if (r, c) in marked else f" {d} " for c, d in enumerate(row)]
        lines.append("|".join("".join(cells[left : left + 3]) for left in (0, 3, 6)))
    return "\n".join(lines)
