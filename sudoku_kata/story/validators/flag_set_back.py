"""The conflict sets a flag, and a later turn sets it back.

for row in board:
    valid = is_clean(row)  # Only the last row counts.
"""

from itertools import pairwise

from sudoku_kata.recording.events import Act, of_act
from sudoku_kata.story.picks import Pick, picked
from sudoku_kata.story.validators.miss import Miss


def flag_set_back(miss: Miss) -> list[Pick]:
    bindings = of_act(miss.run.events, Act.BIND)
    flags = [binding for binding in bindings if isinstance(binding.result, bool)]
    picks = []
    for flag, later in pairwise(flags):
        is_set_back = flag.given == later.given and flag.result != later.result
        if is_set_back and miss.needs_several(flag):
            picks += picked([flag, later])
    return picks
