"""A digit is written where it clashes, since the check let it through.

if digit not in rows[r] and digit not in columns[c]:  # and no box
    board[r][c] = digit
"""

from itertools import islice, takewhile

from sudoku_kata.board import Cell
from sudoku_kata.recording.events import Act, Event, first_of, of_act
from sudoku_kata.story import causes, claims
from sudoku_kata.story.picks import Pick, Rank, claiming, picked
from sudoku_kata.story.solvers.check_reads_too_little import check_reads_too_little
from sudoku_kata.story.solvers.guess_left_behind import is_a_leftover_at_fault
from sudoku_kata.story.solvers.search import Search

_UNITS_OF_A_CELL = 3  # A digit is looked for, and kept, in a row, a column and a box.


def illegal_write(search: Search) -> list[Pick]:
    """The last write to a faulty cell. With a second such cell, that is its rival."""
    run, faulty = search.run, search.faulty
    writes = [(w, cell) for w in search.writes for cell in faulty if cell in w.wrote]
    if not writes:
        return []
    write, cell = writes[-1]
    rivals = [other for other in faulty if other != cell]
    if not rivals or len(write.wrote) > 1:
        is_only_unfilled = cell not in search.left and cell not in search.clues
        return [] if is_only_unfilled else [Pick(write), *causes.of_event(run, write)]
    if is_a_leftover_at_fault(search):  # Then the check is not to blame.
        return []

    turn = first_of(write.around(), Act.TURN) or write
    check = _check_in(turn, search, write) or search.making_of_its_items(turn)
    clash = Pick(write, Rank.ESSENTIAL, claims.Clashes(rivals[0]))
    return [clash, *_how_it_passed(search, check, write, rivals[0])]


def _check_in(turn: Event, search: Search, write: Event) -> list[Event]:
    """The turn's events up to the write, or up to a deeper search before it."""
    before = search.run.events[turn.number : write.number]
    check = list(takewhile(lambda event: not search.starts_a_search(event), before))
    return check if of_act(check, Act.TEST) else []


def _how_it_passed(
    search: Search, check: list[Event], write: Event, rival: Cell
) -> list[Pick]:
    """How the check of a digit treated the cell that it clashes with."""
    run = search.run
    [cell] = write.wrote
    if readers := [event for event in check if rival in event.reads]:
        overwritings = _overwritings(readers[-1], check)
        return _with_causes(search, write, readers[-2:]) + picked(overwritings)
    if any(set(event.reads) - {cell} for event in check[1:]):
        return check_reads_too_little(run, check, cell, rival)

    lookups = [e for e in check if e.keyed_slots() and e.act is not Act.STORE]
    picks = _with_causes(search, write, lookups[-_UNITS_OF_A_CELL:] or [write])
    return picks + _where_it_was_kept(search, rival, write)


def _with_causes(search: Search, write: Event, steps: list[Event]) -> list[Pick]:
    run = search.run
    picks = [
        pick
        for pick in causes.what_chose(run, write)
        if not search.ends_a_search(run.just_before(pick.event))
    ]
    for step in steps:
        rest = [other for other in causes.beside(run, step) if not other.reads]
        picks += picked([step, *rest])
        picks += causes.of_event(run, step, Rank.TELLING)
    return picks


def _overwritings(reader: Event, check: list[Event]) -> list[Event]:
    """Bindings that replace the reader's, as `used = column` does `used = row`."""
    later = (event for event in check if event.number > reader.number)
    bindings = of_act(later, Act.BIND) if reader.act is Act.BIND else []
    return [binding for binding in bindings if binding.given == reader.given]


def _where_it_was_kept(search: Search, rival: Cell, write: Event) -> list[Pick]:
    stores = of_act(search.run.before(write), Act.STORE, Act.DROP)
    off_the_board = (store for store in stores if not _sets_a_cell(search, store))
    marks = (store for store in off_the_board if not _lists(store, rival))
    kept = (store for store in marks if search.cell_of_its_turn(store) == rival)
    latest = islice(kept, _UNITS_OF_A_CELL)
    return [claiming(store, claims.ForACell(rival)) for store in latest]


def _sets_a_cell(search: Search, store: Event) -> bool:
    """The store sets a cell, even to what it held. The board's rows have no slots."""
    return bool(store.wrote) or (store.node in search.cell_setters and not store.slots)


def _lists(store: Event, cell: Cell) -> bool:
    """The store keeps the cell and no digit, as `blanks.append((r, c))` does."""
    return any(slot.key == cell for slot in store.slots.values())
