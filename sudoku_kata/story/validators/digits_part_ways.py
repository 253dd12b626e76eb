"""Two cells of one unit are sent different ways by a test of where they are.

if c <= 3:  # Column 3 is not in the first stack.
    stack = 0
"""

from collections import defaultdict

from sudoku_kata.recording.events import Act, Event, of_act
from sudoku_kata.story.picks import Pick, picked
from sudoku_kata.story.validators.miss import Miss, Site, site_of


def digits_part_ways(miss: Miss, steps: list[Event]) -> list[Pick]:
    """The first such test, once for each digit, so that they stand side by side."""
    tests_at: dict[Site, list[Event]] = defaultdict(list)
    for test in of_act(steps, Act.TEST):
        if not test.slots and not test.reads and not miss.needs_several(test):
            tests_at[site_of(test)].append(test)
    for tests in tests_at.values():
        cells = {cell for test in tests for cell in miss.needs.of(test)}
        results = {bool(test.result) for test in tests}
        if len(tests) == len(cells) == len(results) == 2:
            return picked(tests)
    return []
