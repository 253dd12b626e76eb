"""What the boards near a failing one show. Each sentence reports real runs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cache

from sudoku_kata.board import (
    CELLS,
    DIGITS,
    PEERS,
    Board,
    Cell,
    Digits,
    box_of,
    digits_of,
    find_conflicts,
    from_digits,
    without,
)
from sudoku_kata.judge.report import Evidence, Report
from sudoku_kata.judge.task import Probe
from sudoku_kata.samples import Labelled

_ONE_IN = 5  # of the good boards is tried, as there are thousands


@dataclass(frozen=True)
class Peers:
    """With one digit kept in `cell`, where its twin gets the wrong answer."""

    cell: Cell
    digit: str
    missed: list[Cell]  # peers, yet it answered True
    extra: list[Cell]  # no peers, yet it answered False
    unanswered: list[Cell]  # It raised, or gave no bool.


class Share(Enum):
    """How many it caught, of the repeats that lie in only one kind of unit."""

    ALL = auto()
    SOME = auto()
    NONE = auto()


@dataclass(frozen=True)
class NearbyEvidence(Evidence):
    peers: Peers | None = None
    caught: Mapping[str, Share] = field(default_factory=dict)  # by kind of unit


def with_nearby_boards(
    report: Report, trial: Labelled, stage: Sequence[Labelled], probe: Probe[Labelled]
) -> Report:
    wrong = report.evidence
    assert wrong
    board, _ = trial
    digits, peers = digits_of(board), None
    match list(digits.items()):
        case [(cell, digit), (_, twin)] if digit == twin:
            peers = _peers(cell, digit, probe)

    shares = {} if wrong.expected else _shares_caught(stage, probe)
    # Code that rejects good boards may catch a repeat for no better reason.
    good_boards = [(board, valid) for board, valid in stage if valid]
    caught = shares if shares and not probe(good_boards[::_ONE_IN]) else {}

    reasons = [*report.reasons, *_sentences(wrong, digits, probe)]
    if not report.story.steps:
        reasons += _on_what_is_missing(caught)
    return replace(
        report,
        evidence=NearbyEvidence(**vars(wrong), peers=peers, caught=caught),
        reasons=reasons,
        hint=_first_hint(shares, peers),
    )


def _shares_caught(
    stage: Sequence[Labelled], probe: Probe[Labelled]
) -> dict[str, Share]:
    boards: dict[str, list[Board]] = {"row": [], "column": [], "box": []}
    for board, valid in stage:
        if not valid and (kind := _only_kind_broken_by(board)):
            boards[kind].append(board)

    def always_answers(answer: bool, boards: list[Board]) -> bool:
        return not probe([(board, answer) for board in boards])

    shares = {}
    for kind in filter(boards.get, boards):
        if always_answers(False, boards[kind]):
            shares[kind] = Share.ALL
        elif always_answers(True, boards[kind]):
            shares[kind] = Share.NONE
        else:
            shares[kind] = Share.SOME
    return shares


@cache  # Each save asks this of the same boards.
def _only_kind_broken_by(board: Board) -> str | None:
    kinds = {conflict.unit for conflict in find_conflicts(board)}
    return kinds.pop() if len(kinds) == 1 else None


def _kinds_with(share: Share, caught: Mapping[str, Share]) -> list[str]:
    return [kind for kind in caught if caught[kind] is share]


def _on_what_is_missing(caught: Mapping[str, Share]) -> list[str]:
    working = [f"a {kind}" for kind in _kinds_with(Share.ALL, caught)]
    missing = [f"only in a {kind}" for kind in _kinds_with(Share.NONE, caught)]
    if not missing:
        return []
    if len(missing) == len(caught):
        return ["It catches no repeat yet."]
    not_yet = f"It catches no repeat yet that is {' or '.join(missing)}."
    if not working:
        return [not_yet]
    return [f"It caught every repeat tried in {' or '.join(working)}.", not_yet]


def _first_hint(caught: Mapping[str, Share], peers: Peers | None) -> int:
    """The hints are for one unit, for all of them, and for telling the boxes apart."""
    working = _kinds_with(Share.ALL, caught)
    if working == ["row", "column"] or (peers and _joins_boxes(peers)):
        return 3
    mixes_up_units = peers and peers.extra
    return 2 if working or mixes_up_units else 1


def _joins_boxes(peers: Peers) -> bool:
    """It rejects the twin all over some other boxes, and nowhere else."""
    no_peers = set(CELLS) - PEERS[peers.cell] - {peers.cell}
    boxes = set(map(box_of, peers.extra))
    in_those_boxes = {cell for cell in no_peers if box_of(cell) in boxes}
    return bool(boxes) and set(peers.extra) == in_those_boxes != no_peers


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
        unmarked = digits.keys() - set(wrong.marked)
        smaller = [from_digits(without(cell, digits)) for cell in unmarked]
        if not probe([(board, False) for board in smaller]):
            yield "The unmarked digits matter too: remove one and this failure goes."

    if len(used := set(digits.values())) == 1:
        others = [dict.fromkeys(digits, other) for other in DIGITS if other not in used]
        if not probe([(from_digits(other), valid) for other in others]):
            yield f"With any other digit in place of the {used.pop()}, it is right."
