"""From picks to steps: each event once, in the order in which they happened."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from sudoku_kata.recording.events import Act, Event, Lap, Run
from sudoku_kata.story import Step, words
from sudoku_kata.story.picks import Pick
from sudoku_kata.story.quoting import Quoter
from sudoku_kata.story.ways import ran_for


def steps_of(run: Run, picks: Iterable[Pick]) -> list[Step]:
    steps: list[Step] = []
    earlier: list[Event] = []
    for pick in _in_order(run, picks):
        if _tells_nothing(run, pick):
            continue
        event, label = pick.event, words.of_label(pick.label)
        text = words.of_event(run, event) + words.of_claim(pick.claim)
        if event.act not in (Act.TURN, Act.CODE):
            has_a_new_label = label and not (steps and steps[-1].label == label)
            if not has_a_new_label and not pick.claim:
                text += words.of_new_turns(event, earlier)
            earlier.append(event)
        code = run.outline.source.line(event.line)
        is_as_written = Quoter(run.outline, event).keeps_its_line()
        steps.append(
            Step(event.line, text, label, code, pick.rank, is_as_written, pick.claim)
        )
    return [_as_one(list(same)) for _, same in groupby(steps)]


def _tells_nothing(run: Run, pick: Pick) -> bool:
    """The report shows an error's line already, so its step has to add a value."""
    if pick.event.act is Act.RAISE:
        return not Quoter(run.outline, pick.event).values_at_an_error()
    return run.is_an_idle_ending(pick.event) and not pick.claim


def _in_order(run: Run, picks: Iterable[Pick]) -> list[Pick]:
    """Of the picks of one event, a claim wins, and then the best rank."""
    chosen: dict[object, Pick] = {}
    for pick in sorted(picks, key=lambda pick: (pick.claim is None, -pick.rank)):
        event = pick.event
        if event.lap:  # A loop that went the same way again is told once.
            way = event.node, event.lap.way()
            if way not in chosen:
                chosen[way] = _for_the_whole_lap(run, pick, event.lap)
            continue
        if run.is_of_a_call(event) and not pick.claim:
            event = run.just_before(event)  # The return says it with the arguments.
        chosen.setdefault(event, replace(pick, event=event))
    return sorted(chosen.values(), key=lambda p: (p.event.number, p.event.line))


def _for_the_whole_lap(run: Run, pick: Pick, lap: Lap) -> Pick:
    first = lap.turns[0] if lap.turns else pick.event
    counts = any(type(value) is int for value in first.variables.values())
    if not pick.claim and counts and run.is_whole:
        return Pick(first, pick.rank, ran_for(run, [lap]))
    return Pick(first, pick.rank, pick.claim)


def _as_one(same: list[Step]) -> Step:
    step = max(same, key=lambda step: step.rank)
    return replace(step, text=step.text + words.of_repeats(len(same)))
