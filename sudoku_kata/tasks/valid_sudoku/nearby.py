"""What the boards near a failing one show. Each sentence reports real runs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from sudoku_kata.board import CELLS, DIGITS, PEERS, Cell, digits_of, from_digits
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
class PeersEvidence(Evidence):
    peers: Peers | None = None


def with_nearby_boards(report: Report, probe: Probe[Labelled]) -> Report:
    assert report.evidence and report.evidence.board
    digits, peers = digits_of(report.evidence.board), None
    match list(digits.items()):
        case [(cell, digit), (_, twin)] if digit == twin:
            peers = _peers(cell, digit, probe)
    sentences = _sentences(report.evidence, digits, probe)
    evidence = PeersEvidence(**vars(report.evidence), peers=peers)
    return replace(report, evidence=evidence, reasons=[*report.reasons, *sentences])


def _peers(anchor: Cell, digit: str, probe: Probe[Labelled]) -> Peers:
    peers = Peers(anchor, digit, missed=[], extra=[], unanswered=[])
    for cell in CELLS:
        board = from_digits({anchor: digit, cell: digit})
        if cell != anchor and (wrong := probe((board, cell not in PEERS[anchor]))):
            kinds: dict[object, list[Cell]] = {True: peers.missed, False: peers.extra}
            kinds.get(wrong.got, peers.unanswered).append(cell)
    return peers


def _sentences(
    wrong: Evidence, digits: dict[Cell, str], probe: Probe[Labelled]
) -> Iterator[str]:
    valid = wrong.expected is True
    if wrong.got is True and len(digits) > len(wrong.marked):
        yield "The unmarked digits matter too: remove one and this failure goes."

    if len(used := set(digits.values())) == 1 and not any(
        probe((from_digits(dict.fromkeys(digits, other)), valid))
        for other in DIGITS
        if other not in used
    ):
        yield f"With any other digit in place of the {used.pop()}, it is right."
