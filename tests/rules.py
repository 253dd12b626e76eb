"""The rules of Sudoku, as plainly as they can be put. No solution uses them."""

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
