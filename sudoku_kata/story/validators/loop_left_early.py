"""A loop is left before it comes to a digit.

for cell in row:
    if cell == ".":
        break  # for continue
"""

import ast

from sudoku_kata.recording.events import Act, of_act
from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick
from sudoku_kata.story.validators.miss import Miss


def loop_left_early(miss: Miss) -> list[Pick]:
    """One break and one return: the first that a digit led to, or else the first."""
    run = miss.run
    breaks = [event for event in run.events if isinstance(event.node, ast.Break)]
    returns = [e for e in of_act(run.events, Act.RETURN) if e.result and e.turns()]
    picks = []
    for exits in breaks, returns:
        for_a_digit = [event for event in exits if miss.needs.of(event)]
        if likeliest := for_a_digit or exits:
            picks += causes.early_exit(run, likeliest[0])
    return picks
