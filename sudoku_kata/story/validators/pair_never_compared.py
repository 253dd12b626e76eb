"""Cells are compared in pairs, and the loops leave this pair out.

for i in range(9):
    for j in range(i + 2, 9):  # Neighbours are never compared.
"""

from sudoku_kata.recording.events import Act, of_act
from sudoku_kata.story.picks import Pick, picked
from sudoku_kata.story.validators.miss import Miss


def pair_never_compared(miss: Miss) -> list[Pick]:
    """The loops around the first test that a digit came to, outside a working check."""
    tests = [test for test in of_act(miss.run.events, Act.TEST) if miss.needs.of(test)]
    own = list(filter(miss.is_in_its_own_check, tests))
    unexplained = [
        test
        for test in tests
        if not miss.is_in_a_working_check(test) and not miss.needs.is_a_gate(test)
    ]
    likeliest = own or unexplained
    return picked(likeliest[0].turns()) if likeliest else []
