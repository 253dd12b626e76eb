"""A digit never comes to its check: a loop is left early, or a statement passes it by.

for cell in row:
    if cell == ".":
        break  # for continue
"""

import ast
from dataclasses import replace

from sudoku_kata.recording.events import Act, of_act
from sudoku_kata.story import causes, claims
from sudoku_kata.story.picks import Pick, Rank
from sudoku_kata.story.validators.check_passed_by import check_passed_by
from sudoku_kata.story.validators.digit_not_found import telling_of
from sudoku_kata.story.validators.miss import Miss


def digit_never_came(miss: Miss) -> list[Pick]:
    """Why not, and what became of the digits instead."""
    why = [] if miss.have_met() else check_passed_by(miss) + _loops_left_early(miss)
    if not why:
        return []
    unseen = [p.claim.cells for p in why if isinstance(p.claim, claims.NeverSaw)]

    def ranked(step: Pick) -> Pick:
        """If a check never saw a digit, what became of the other one matters less."""
        if unseen and miss.needs.of(step.event).isdisjoint(unseen[0]):
            return replace(step, rank=min(step.rank, Rank.USEFUL))
        return step

    steps = miss.doubtful_steps()
    if unseen:  # A blank was rightly passed over, where the check did look.
        steps = [step for step in steps if not miss.is_about_a_blank(step)]
    return why + [ranked(step) for step in telling_of(miss, steps)]


def _loops_left_early(miss: Miss) -> list[Pick]:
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
