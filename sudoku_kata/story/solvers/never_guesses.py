"""A solver fills only the blanks that have one candidate, and then there are none.

if len(candidates) == 1:  # With two, it does nothing.
    board[r][c] = candidates[0]
"""

from collections.abc import Sequence

from sudoku_kata.board import BLANK, CELLS, DIGITS, PEERS
from sudoku_kata.recording.events import Act, Event, Run
from sudoku_kata.recording.syntax import Node
from sudoku_kata.story import claims
from sudoku_kata.story.picks import Pick, Rank
from sudoku_kata.story.solvers.gave_up import gave_up
from sudoku_kata.story.solvers.search import Search


def never_guesses(search: Search) -> list[Pick]:
    run = search.run
    solution = search.solution.items()
    made_no_wrong_guess = all(b.items() <= solution for b in search.boards.values())
    if not made_no_wrong_guess or not _has_no_forced_blank(run.board):
        return []
    # If it is written to guess, what kept it from that tells more.
    rank = Rank.USEFUL if search.recursive else Rank.ESSENTIAL
    # With no forced blank, it is no news that its write never ran.
    ending = [p for p in gave_up(search) if not isinstance(p.claim, claims.NeverRan)]
    return [*ending, _saying_so(run, run.events[0].node, rank)]


def goes_round_without_guessing(run: Run, picks: list[Pick]) -> list[Pick]:
    """Better picks for an endless loop, if it only reads such a board."""
    if not picks or picks[0].event.act is not Act.TURN:
        return []
    reads = any(event.reads for event in run.events)
    writes = any(event.wrote for event in run.events)
    if writes or not reads or not _has_no_forced_blank(run.board):
        return []
    loop = picks[0]
    function = run.outline.function_around(loop.event.node)
    return [loop, _saying_so(run, function or loop.event.node, Rank.ESSENTIAL)]


def _saying_so(run: Run, code: Node, rank: Rank) -> Pick:
    whole = Event(Act.CODE, code, len(run.events))
    return Pick(whole, rank, claims.NoForcedBlank())


def _has_no_forced_blank(board: Sequence[Sequence[object]]) -> bool:
    """There are blanks, and each has two candidates or more."""
    if [len(row) for row in board] != [9] * 9:
        return False
    blanks = [(r, c) for r, c in CELLS if board[r][c] == BLANK]
    for blank in blanks:
        taken = [board[r][c] for r, c in PEERS[blank]]
        if sum(digit not in taken for digit in DIGITS) < 2:
            return False
    return bool(blanks)
