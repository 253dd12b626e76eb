"""What an attempt failed on, in twelve lines at most."""

import json

from rich.text import Text

from sudoku_kata.board import PEERS, Cell, Grid, to_lists
from sudoku_kata.judge.report import Peers, Report
from sudoku_kata.views.grid import grid, marked_grid
from sudoku_kata.views.text import side_by_side

_PEER_MARKS = {
    "o": ("a peer, caught", "green"),
    "M": ("a peer, missed", "bold red"),
    "X": ("no peer, rejected", "bold red"),
    "?": ("no bool came back", "bold yellow"),
    ".": ("no peer, allowed", "dim"),
}


def evidence_view(report: Report, paste: bool) -> list[Text]:
    evidence = report.evidence
    if not evidence or not evidence.board:
        return []
    if paste:
        return _as_lists(evidence.board)
    drawing = marked_grid(evidence.board, evidence.marked)
    return _with_peers(drawing, report.peers) if report.peers else drawing


def _as_lists(board: Grid) -> list[Text]:
    """As LeetCode takes a test, and the case file a board."""
    lists = json.dumps(to_lists(board), separators=(",", ":"))
    return [Text(line) for line in lists.replace("],", "],\n ").split("\n")]


def _with_peers(drawing: list[Text], peers: Peers) -> list[Text]:
    marks = dict.fromkeys(PEERS[peers.cell], "o")
    for mark, cells in ("M", peers.missed), ("X", peers.extra), ("?", peers.unanswered):
        marks |= dict.fromkeys(cells, mark)

    def draw(cell: Cell) -> Text:
        if cell == peers.cell:
            return Text(f"{peers.digit} ", "bold")
        mark = marks.get(cell, ".")
        return Text(f"{mark} ", _PEER_MARKS[mark][1])

    legend = [Text(), Text(f"One {peers.digit} stays. The other")]
    legend += [Text("is tried in each cell:"), Text()]
    legend += [
        Text.assemble((mark, style), f" {meaning}")
        for mark, (meaning, style) in _PEER_MARKS.items()
        if mark in {".", *marks.values()}
    ]
    lines = side_by_side(drawing, grid(draw, label_rows=False), 34)
    return side_by_side(lines, legend, 58)
