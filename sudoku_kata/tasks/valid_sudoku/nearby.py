"""What the boards near a failing one show. Each sentence reports real runs."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sudoku_kata.board import (
    CELLS,
    DIGITS,
    PEERS,
    Cell,
    Digits,
    box_of,
    digits_of,
    find_conflicts,
    from_digits,
)
from sudoku_kata.judge.report import Evidence, Report
from sudoku_kata.judge.task import Probe
from sudoku_kata.samples import Labelled


@dataclass(frozen=True)
class Peers:
    """With one digit kept in `cell`, where its twin gets the wrong answer."""

    cell: Cell
    digit: str
    missed: list[Cell]  # peers, yet it answered True
    extra: list[Cell]  # no peers, yet it answered False
    unanswered: list[Cell]  # It raised, or gave no bool.


@dataclass(frozen=True)
class NearbyEvidence(Evidence):
    peers: Peers | None = None
    caught: Sequence[str] = ()  # the kinds of unit where it misses no repeat


def with_nearby_boards(
    report: Report, stage: Sequence[Labelled], probe: Probe[Labelled]
) -> Report:
    assert report.evidence and report.evidence.board
    digits, peers = digits_of(report.evidence.board), None
    match list(digits.items()):
        case [(cell, digit), (_, twin)] if digit == twin:
            peers = _peers(cell, digit, probe)
    # One that fails on a lone digit may catch repeats only by rejecting everything.
    caught = _units_caught(stage, probe) if len(digits) > 1 else []
    return replace(
        report,
        evidence=NearbyEvidence(**vars(report.evidence), peers=peers, caught=caught),
        reasons=[*report.reasons, *_sentences(report.evidence, digits, probe)],
        hint=_first_hint(caught, peers),
    )


def _units_caught(stage: Sequence[Labelled], probe: Probe[Labelled]) -> list[str]:
    boards = defaultdict(list)
    for board in (board for board, valid in stage if not valid):
        for kind in {conflict.unit for conflict in find_conflicts(board)}:
            boards[kind].append((board, False))
    return [kind for kind in boards if not probe(boards[kind])]


def _first_hint(caught: list[str], peers: Peers | None) -> int:
    """The hints are for one unit, for all of them, and for telling the boxes apart."""
    joins_boxes = peers and 9 in Counter(map(box_of, peers.extra)).values()
    if joins_boxes or {*caught} == {"row", "column"}:
        return 3
    return 2 if caught else 1


def _peers(anchor: Cell, digit: str, probe: Probe[Labelled]) -> Peers:
    peers = Peers(anchor, digit, missed=[], extra=[], unanswered=[])
    for cell in CELLS:
        board = from_digits({anchor: digit, cell: digit})
        if cell != anchor and (wrong := probe([(board, cell not in PEERS[anchor])])):
            kinds: dict[object, list[Cell]] = {True: peers.missed, False: peers.extra}
            kinds.get(wrong.got, peers.unanswered).append(cell)
    return peers


def _sentences(
    wrong: Evidence, digits: Digits, probe: Probe[Labelled]
) -> Iterator[str]:
    valid = wrong.expected is True
    if wrong.got is True and len(digits) > len(wrong.marked):
        yield "The unmarked digits matter too: remove one and this failure goes."

    if len(used := set(digits.values())) == 1:
        others = [dict.fromkeys(digits, other) for other in DIGITS if other not in used]
        if not probe([(from_digits(other), valid) for other in others]):
            yield f"With any other digit in place of the {used.pop()}, it is right."
