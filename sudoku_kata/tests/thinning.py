"""Makes cases/timed_puzzles.json from a seed. No solver's speed has a say in it.

To try seed 1: python -P sudoku_kata/tests/thinning.py 1 > cases/timed_puzzles.json
"""

import json
import runpy
import sys
from random import Random

from sudoku_kata.board import CELLS, EMPTY, digits_of, from_digits, to_lists, without
from sudoku_kata.catalog import FOLLOW_UPS
from sudoku_kata.samples import PUZZLE_CLUES, finished_grid

EXACT_COVER = runpy.run_path(str(FOLLOW_UPS / "exact_cover.py"))


def could_differ(clues, cell, digit):
    """Whether the clues have a solution with some other digit in that cell."""
    moves = EXACT_COVER["MOVES"]
    given = sum(moves[*place, clue].bits for place, clue in clues.items())
    allowed = EXACT_COVER["EVERY_MOVE"] ^ moves[*cell, digit].bits
    search = EXACT_COVER["Solution"]().search
    return search(to_lists(EMPTY), given, allowed, EXACT_COVER["EVERY_NEED"])


def thinned(rng, fewest_clues):
    """Clues go in a random order, each only if there is still just one solution."""
    clues = digits_of(finished_grid(rng))
    for cell in rng.sample(CELLS, len(CELLS)):
        others = without(cell, clues)
        if len(others) >= fewest_clues and not could_differ(others, cell, clues[cell]):
            clues = others
    return "".join(from_digits(clues))


def timed_puzzles(seed):
    rng = Random(seed)
    return {
        "seed": seed,
        "ordinary": [thinned(rng, PUZZLE_CLUES) for _ in range(31)],
        "hard": [thinned(rng, 0) for _ in range(15)],
    }


if __name__ == "__main__":
    print(json.dumps(timed_puzzles(int(sys.argv[1])), indent=2))
