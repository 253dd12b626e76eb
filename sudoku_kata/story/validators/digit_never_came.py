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
    if miss.have_met():
        return []
    why = check_passed_by(miss) + _loops_left_early(miss)
    if not why:
        return []
    steps = miss.doubtful_steps()
    never_saw = [pick.claim for pick in why if isinstance(pick.claim, claims.NeverSaw)]
    if not never_saw:
        return why + telling_of(miss, steps)

    def ranked(step: Pick) -> Pick:
        """What became of a digit that the check did see matters less."""
        if miss.needs.of(step.event).isdisjoint(never_saw[0].cells):
            return replace(step, rank=min(step.rank, Rank.USEFUL))
        return step

    # A blank was rightly passed over, where the check did look.
    about_digits = [step for step in steps if not miss.is_about_a_blank(step)]
    return why + [ranked(step) for step in telling_of(miss, about_digits)]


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
