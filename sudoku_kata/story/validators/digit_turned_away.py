"""A loop comes to a digit, and a test sends it past the lines that it needs.

if board[r][c] == "." or board[c][r] == ".":  # One blank skips both cells.
    continue
"""

from sudoku_kata.board import Cell
from sudoku_kata.recording.events import Act, Event, of_act
from sudoku_kata.story.picks import Pick, Rank, picked
from sudoku_kata.story.validators.digit_not_found import stray_read
from sudoku_kata.story.validators.miss import Miss, site_of


def digit_turned_away(miss: Miss) -> list[Pick]:
    """A digit that is stored nowhere, and the `continue` or the `break` that is why."""
    stores = filter(miss.is_suspect, of_act(miss.steps, Act.STORE))
    stored = {cell for store in stores for cell in miss.needs.of(store)}
    unstored = [cell for cell in miss.cells if cell not in stored]
    suspect_tests = set(miss.suspect_tests())
    for jump in of_act(miss.run.events, Act.JUMP):
        turn = jump.within
        if not turn or suspect_tests.isdisjoint(miss.run.all_inside(turn)):
            continue
        for cell in unstored:
            if _has(miss, turn, cell):
                return _how_it_went(miss, turn, cell)
    return []


def turned_away_in(miss: Miss, check: Event, cell: Cell) -> list[Pick]:
    """What kept the cell from this check, if the check's own loop did come to it."""
    if not check.turns() or check.act is Act.TURN:
        return []
    loop = check.turns()[0]
    every_turn = of_act(miss.run.events, Act.TURN)
    turns = (turn for turn in every_turn if site_of(turn) == site_of(loop))
    turn = next((turn for turn in turns if _has(miss, turn, cell)), None)
    if not turn:
        return []
    statement_of = miss.run.outline.statement_of
    inside = miss.run.all_inside(turn)
    own = [e for e in inside if statement_of(e.node) is statement_of(check.node)]
    went_through_other_cells = sum(len(event.reads) for event in own) > 1
    return [] if went_through_other_cells else _how_it_went(miss, turn, cell)


def _has(miss: Miss, turn: Event, cell: Cell) -> bool:
    """The turn read that cell, or tested its digit on a copy."""
    for event in [turn, *miss.run.inside(turn)]:
        has_its_digit = miss.digit in event.values.values()
        if cell in event.reads or (has_its_digit and miss.needs.of(event) == {cell}):
            return True
    return False


def _how_it_went(miss: Miss, turn: Event, cell: Cell) -> list[Pick]:
    """The last test of the turn, beside the same test of a digit that passed it."""
    events = miss.run.inside(turn)
    tests = of_act(events, Act.TEST)
    if not tests:
        return []
    *earlier, last = tests
    of_the_others = [
        step
        for step in miss.steps
        if site_of(step) == site_of(last)
        and cell not in miss.needs.of(step)
        and bool(step.result) != bool(last.result)
    ]
    on_the_way = [e for e in earlier if last.reads or not miss.needs.is_a_gate(e)]
    return [
        *picked(on_the_way, Rank.TELLING),
        Pick(last, Rank.ESSENTIAL, stray_read(last)),
        *picked(of_act(events, Act.JUMP)),
        *picked(of_the_others[:1]),
    ]
