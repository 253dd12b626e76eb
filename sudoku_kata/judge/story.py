"""From all that an attempt did in a failing run to the few steps that decided it."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from enum import IntEnum

from sudoku_kata.judge.report import Step
from sudoku_kata.running.events import Event, EventRecorder, Kind, of_kind

_FEW = 3  # More events than this that differ only in their numbers are told as one.
_CALLS_OF_A_RECURSION = 50
_COLLECTION = r"(?<![\w\]])\[[^\]]*\]|\{[^}]*\}"
_NUMBER = r"(?<!\w)(?:'\d+'|0b[01]+|-?\d+(?:\.\d+)?)"
_VALUE = re.compile(f"({_COLLECTION}|{_NUMBER})")


class Rank(IntEnum):
    """Where the screen is too short, the last of these give way first."""

    DECISIVE = 0
    TELLING = 1
    USEFUL = 2
    BACKGROUND = 3


Ranks = dict[Event, Rank]


def ranks_of_ending(events: list[Event]) -> Ranks:
    """The answer or the error, the test that chose it, and what that test found."""
    ending, *earlier = reversed(events)
    ranks: Ranks = {}
    if ending.is_a_choice or not ending.text.endswith("returned True"):
        ranks[ending] = Rank.DECISIVE  # A closing True is in the headline already.

    calls = of_kind(events, Kind.CALL)
    if len(calls) > 2 * _CALLS_OF_A_RECURSION:  # Told as one, they show what is stuck.
        ranks |= dict.fromkeys(calls[-_CALLS_OF_A_RECURSION:], Rank.TELLING)
    elif calls:
        ranks |= dict.fromkeys(calls[-2:], Rank.USEFUL) | {calls[-1]: Rank.DECISIVE}

    link = ending
    for event in of_kind(earlier, Kind.TEST, Kind.ASIDE, Kind.RETURN):
        if not link.is_a_choice:
            break
        link, ranks[event] = event, Rank.DECISIVE
    if store := store_behind(link, events):
        ranks[store] = Rank.DECISIVE
    return ranks


def store_behind(test: Event, events: list[Event]) -> Event | None:
    """The latest store into what the test looked at. Says so if it had another name."""
    looked_at = {id(value): name for name, value in test.containers.items()}
    stores = [
        (store, name, looked_at[id(value)])
        for store in of_kind(events[: events.index(test)], Kind.STORE)
        for name, value in store.containers.items()
        if id(value) in looked_at
    ]
    if not stores:
        return None
    sought = re.split(" not in | in ", test.text)[0]
    store, name, other = ([s for s in stores if sought in s[0].text] or stores)[-1]
    if name != other and name.endswith("]") and other.endswith("]"):
        store.text += f", and {name} is the same object as {other}"
    return store


def uncalled_helpers(run: EventRecorder) -> list[Step]:
    return [
        Step(helper.lineno, f"{name}() was never called", rank=Rank.TELLING)
        for name, helper in run.uncalled.items()
    ][:_FEW]


def told(
    events: list[Event],
    ranks: Ranks,
    scenes: Mapping[Event, int],
    labels: Mapping[Event, str] = {},
) -> list[Step]:
    """The ranked events in order. Within one scene, nothing is said twice."""
    decisive = {event.text for event in ranks if ranks[event] is Rank.DECISIVE}
    groups: dict[object, list[Event]] = defaultdict(list)
    for event in events:
        if event in ranks and event.text:
            shape = event.text if event.text in decisive else _shape(event.text)
            groups[scenes.get(event), event.site, shape].append(event)

    steps: dict[Event, Step] = {}
    for group in groups.values():
        counts = Counter(event.text for event in group)
        latest = {event.text: event for event in group}
        if len(counts) > _FEW:
            latest = {_as_one([*counts]): group[-1]}
        for text, event in latest.items():
            if event.kind is Kind.STORE and counts[text] > 1:
                text += f" ({counts[text]} times)"
            rank = min(map(ranks.__getitem__, group))
            steps[event] = Step(event.line, text, labels.get(event, ""), rank)
    return [steps[event] for event in events if event in steps]


def _shape(text: str) -> str:
    """Without its numbers, but for those in a collection."""
    return _VALUE.sub(lambda value: value[0] if value[0][0] in "[{" else "#", text)


def _as_one(texts: Sequence[str]) -> str:
    """As in fits(0, 4, '1'…'8') returned False."""
    pieces = []
    for column in zip(*map(_VALUE.split, texts), strict=True):
        low, *_, high = sorted(column, key=lambda number: (len(number), number))
        pieces.append(low if low == high else f"{low}…{high}")
    return "".join(pieces)
