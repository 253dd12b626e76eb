"""The solver's puzzles: the judge's hold its line, and nobody picked the timed ones."""

import json
from collections import defaultdict
from functools import cache
from typing import NamedTuple

import pytest
from helpers import ROOT
from thinning import could_differ, timed_puzzles

from sudoku_kata.board import CELLS, DIGITS, PEERS, box_of, digits_of, is_valid, without
from sudoku_kata.catalog import load_puzzles, load_timed_puzzles

USUAL, LONGER = ["ordinary", "nested"], ["hard", "sparse", "late"]
BY_COLUMNS = [(r, c) for c, r in CELLS]
ORDERS = {
    "rows": list(CELLS),
    "rows-backwards": list(CELLS)[::-1],
    "columns": BY_COLUMNS,
    "columns-backwards": BY_COLUMNS[::-1],
}


class Counts(NamedTuple):
    whole_tree: int  # calls, which no order of digits can exceed
    upwards: int  # calls as far as the solution, with the digits 1 to 9
    downwards: int  # and with 9 to 1
    guesses: int  # on the way to the solution, one within the other


def boards_of(*kinds):
    return [puzzle.board for kind in kinds for puzzle in load_puzzles(kind)]


@cache
def counts_of(board, order, takes_the_fewest=False):
    """Of a search that takes the first blank, or the first with fewest candidates."""
    unused = defaultdict(lambda: set(DIGITS))
    units = {
        (r, c): (unused["row", r], unused["column", c], unused["box", box_of((r, c))])
        for r, c in CELLS
    }
    clues = digits_of(board)
    for cell, digit in clues.items():
        for unit in units[cell]:
            unit.remove(digit)
    calls, solved = 0, []

    def candidates(blank):
        row, column, box = units[blank]
        return row & column & box

    def search(blanks, guesses):
        nonlocal calls
        calls += 1
        if not blanks:
            solved.append((calls, guesses))
            return
        blank = blanks[0]
        if takes_the_fewest:
            blank = min(blanks, key=lambda each: len(candidates(each)))
        digits, others = sorted(candidates(blank)), blanks.copy()
        others.remove(blank)
        for digit in digits:
            for unit in units[blank]:
                unit.remove(digit)
            search(others, guesses + (len(digits) > 1))
            for unit in units[blank]:
                unit.add(digit)

    blanks = [cell for cell in ORDERS[order] if cell not in clues]
    search(blanks, 0)
    [(upwards, guesses)] = solved
    # The two directions share only the calls on the way to the solution.
    downwards = calls - upwards + len(blanks) + 1
    return Counts(calls, upwards, downwards, guesses)


def has_one_solution(clues, solution):
    blanks = solution.keys() - clues
    return not any(could_differ(clues, cell, solution[cell]) for cell in blanks)


@pytest.mark.parametrize("kind", USUAL + LONGER)
def test_each_puzzle_has_just_its_one_solution(kind):
    for board, solution in load_puzzles(kind):
        clues, filled = digits_of(board), digits_of(solution)
        assert is_valid(solution) and len(filled) == 81
        assert clues.items() < filled.items()
        assert has_one_solution(clues, filled)


@pytest.mark.parametrize("order", ORDERS)
def test_in_any_order_a_search_is_bounded_and_a_cap_of_100_000_is_caught(order):
    assert max(counts_of(b, order).whole_tree for b in boards_of(*USUAL)) < 15_000
    assert max(counts_of(b, order).whole_tree for b in boards_of("nested")) < 6_500
    longer = [counts_of(board, order) for board in boards_of(*LONGER)]
    assert max(each.whole_tree for each in longer) < 135_000
    assert max(each.upwards for each in longer) > 100_000
    assert max(each.downwards for each in longer) > 100_000


def test_in_reading_order_all_the_puzzles_together_stay_light():
    boards = boards_of(*USUAL, *LONGER)
    assert sum(counts_of(board, "rows").upwards for board in boards) < 150_000


@pytest.mark.parametrize("order", ["rows", "rows-backwards"])
def test_with_the_fewest_candidates_a_cap_of_10_000_is_caught(order):
    sparse = [counts_of(board, order, True) for board in boards_of("sparse")]
    assert max(each.whole_tree for each in sparse) < 15_000
    assert max(each.upwards for each in sparse) > 10_000
    assert max(each.downwards for each in sparse) > 10_000


@pytest.mark.parametrize(
    ("order", "guesses"), [*zip(ORDERS, [19, 15, 16, 17], strict=True)]
)
def test_with_the_fewest_candidates_guesses_go_deep(order, guesses):
    hard = [counts_of(board, order, True) for board in boards_of("hard")]
    assert max(each.guesses for each in hard) == guesses


def test_a_sparse_puzzle_has_no_easy_start():
    for clues in map(digits_of, boards_of("sparse")):
        for blank in PEERS.keys() - clues:
            assert len({*DIGITS} - {*map(clues.get, PEERS[blank])}) >= 3


def test_the_timed_puzzles_are_just_what_their_seed_gives():
    stored = json.loads((ROOT / "cases" / "timed_puzzles.json").read_bytes())
    assert stored == timed_puzzles(stored["seed"])


def test_a_timed_puzzle_has_one_solution_and_30_clues_or_none_to_spare():
    boards = load_timed_puzzles()
    assert (len(boards["ordinary"]), len(boards["hard"])) == (31, 15)
    assert {len(digits_of(board)) for board in boards["ordinary"]} == {30}
    for board in boards["ordinary"] + boards["hard"]:
        assert counts_of(board, "rows", True)  # That fails unless there is just one.
    for clues in map(digits_of, boards["hard"]):
        assert all(could_differ(without(x, clues), x, clues[x]) for x in clues)
