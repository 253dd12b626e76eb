"""From picks to steps: each event once, in the order in which they happened."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from sudoku_kata.story import Step, words
from sudoku_kata.story.picks import Pick
from sudoku_kata.watching.events import Act, Event, Run


def steps_of(run: Run, picks: Iterable[Pick]) -> list[Step]:
    steps: list[Step] = []
    earlier: list[Event] = []
    for pick in _in_order(run, picks):
        event, label = pick.event, words.of_label(pick.label)
        text = words.of_event(run, event) + words.of_claim(pick.claim)
        if event.act not in (Act.TURN, Act.MISS):
            has_a_new_label = label and not (steps and steps[-1].label == label)
            if not has_a_new_label:
                text += words.of_new_turns(event, earlier)
            earlier.append(event)
        code = run.outline.source.line(event.line)
        steps.append(Step(event.line, text, label, code, pick.rank, pick.claim))
    return [_as_one(list(same)) for _, same in groupby(steps)]


def _in_order(run: Run, picks: Iterable[Pick]) -> list[Pick]:
    """Of the picks of one event, a claim wins, and then the best rank."""
    chosen: dict[object, Pick] = {}
    for pick in sorted(picks, key=lambda pick: (pick.claim is None, pick.rank)):
        event = pick.event
        if event.act is Act.TURN:  # A loop that went the same way again is told once.
            turns = run.turns_like(event)
            way = event.node, repr([turn.variables for turn in turns])
            chosen.setdefault(way, replace(pick, event=turns[0], label=None))
            continue
        if run.is_of_a_call(event) and not pick.claim:
            event = run.just_before(event)  # The return says it with the arguments.
        chosen.setdefault(event, replace(pick, event=event))
    return sorted(chosen.values(), key=lambda p: (p.event.number, p.event.line))


def _as_one(same: list[Step]) -> Step:
    step = min(same, key=lambda step: step.rank)
    return replace(step, text=step.text + words.of_repeats(len(same)))
