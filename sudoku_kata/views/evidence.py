"""What an attempt failed on, in the height of one board."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence

from rich.text import Text

from sudoku_kata.board import BLANK, DIGITS, PEERS, Cell, Grid, to_lists
from sudoku_kata.judge.report import Code, Evidence, Report
from sudoku_kata.tasks.solver import PuzzleEvidence
from sudoku_kata.tasks.valid_sudoku.nearby import NearbyEvidence, Peers, Share
from sudoku_kata.views.grid import BESIDE_GRID, grid, marked_grid
from sudoku_kata.views.text import side_by_side

_HEIGHT = 12
_PEER_MARKS = {
    "o": ("a peer, caught", "green"),
    "M": ("a peer, missed", "bold red"),
    "X": ("no peer, rejected", "bold red"),
    "?": ("no bool came back", "bold yellow"),
    ".": ("no peer, allowed", "dim"),
}
_KINDS = {"row": "rows", "column": "columns", "box": "boxes"}
_SHARES = {
    Share.ALL: ("all caught", "green"),
    Share.SOME: ("not all", "yellow"),
    Share.NONE: ("none caught", "red"),
}


def evidence_view(report: Report, paste: bool, full: bool, width: int) -> list[Text]:
    """The most that fits in this width."""
    for picture in _widest_first(report.evidence, paste, full):
        if all(line.cell_len <= width for line in picture):
            return picture
    return []


def _widest_first(
    evidence: Evidence | None, paste: bool, full: bool
) -> Iterator[list[Text]]:
    if not evidence:
        return
    if evidence.code or not evidence.board:
        yield _listing(evidence.code, full)
        yield _listing(evidence.code, full=True)
        yield [Text(statement) for statement, _ in evidence.code]
        return
    if paste:
        yield _as_lists(evidence.board)
    if isinstance(evidence, PuzzleEvidence) and evidence.left:
        yield from _with_what_was_left(evidence.board, evidence.left, evidence.marked)
        return
    drawing = marked_grid(evidence.board, evidence.marked)
    if isinstance(evidence, NearbyEvidence):
        what_works = _what_works(evidence.caught)
        if evidence.peers:
            yield _with_peers(drawing, evidence.peers, what_works)
        yield side_by_side(drawing, what_works, BESIDE_GRID)
    yield drawing


def _what_works(caught: Mapping[str, Share]) -> list[Text]:
    if Share.ALL not in caught.values():
        return []
    shares = [Text.assemble(f"{_KINDS[k]:9}", _SHARES[caught[k]]) for k in caught]
    return [Text(), Text("Each rule on its own:"), *shares]


def _listing(code: Code, full: bool) -> list[Text]:
    lines = [
        statement if expected is None else f"{statement}  # should be {expected}"
        for statement, expected in code
    ]
    if len(lines) > _HEIGHT and not full:  # Three to a line, and no comments.
        bare = [statement for statement, _ in code]
        lines[1:] = ["; ".join(bare[at : at + 3]) for at in range(1, len(bare), 3)]
    if len(lines) > _HEIGHT and not full:
        lines[_HEIGHT - 2 : -1] = ["# ... and more"]
    return [Text(line) for line in lines]


def _with_what_was_left(
    puzzle: Grid, left: Sequence[Sequence[object]], marked: Collection[Cell]
) -> Iterator[list[Text]]:
    known = [*DIGITS, BLANK, "0"]
    shown = [[str(cell) if str(cell) in known else "?" for cell in row] for row in left]
    at_the_end = marked_grid(shown, marked)
    both = side_by_side(marked_grid(puzzle, []), at_the_end, 34)
    legend = ["", "Left: the", "puzzle", "", "Right: the", "board at", "the end"]
    yield side_by_side(both, list(map(Text, legend)), 67)
    yield side_by_side(at_the_end, [Text(), Text("The board at the end")], BESIDE_GRID)


def _as_lists(board: Grid) -> list[Text]:
    """As LeetCode takes a test, and the case file a board."""
    lists = json.dumps(to_lists(board), separators=(",", ":"))
    return [Text(line) for line in lists.replace("],", "],\n ").split("\n")]


def _with_peers(drawing: list[Text], peers: Peers, below: list[Text]) -> list[Text]:
    marks = dict.fromkeys(PEERS[peers.cell], "o")
    for mark, cells in ("M", peers.missed), ("X", peers.extra), ("?", peers.unanswered):
        marks |= dict.fromkeys(cells, mark)

    def draw(cell: Cell) -> Text:
        if cell == peers.cell:
            return Text(f"{peers.digit} ", "bold")
        mark = marks.get(cell, ".")
        return Text(f"{mark} ", _PEER_MARKS[mark][1])

    legend = [
        Text("Your answer with the"),
        Text(f"second {peers.digit} in that cell:"),
    ]
    legend += [
        Text.assemble((mark, style), f" {meaning}")
        for mark, (meaning, style) in _PEER_MARKS.items()
        if mark in {".", *marks.values()}
    ]
    lines = side_by_side(drawing, grid(draw, label_rows=False), 34)
    return side_by_side(lines, legend + below, 57)
