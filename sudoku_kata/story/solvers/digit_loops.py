"""Which of a solver's loops try digits, for which blank, and in which turn."""

import ast
from collections.abc import Iterator

from sudoku_kata.board import BLANK, Cell
from sudoku_kata.recording.events import Act, Event, Run, first_of
from sudoku_kata.recording.syntax import Node, value_in
from sudoku_kata.story.solvers.search import Search

Offsets = dict[Node, int]  # For each loop, what its variable is short of the digit.


def digit_loops(search: Search) -> Offsets:
    """The loops whose value is seen to be written, or plainly would be."""
    loops = _seen_in(search.run) | dict(_plainly_so(search))
    for run in () if loops else search.easy_runs:
        loops |= _seen_in(run)
    return loops


def turns_by_digit(turn: Event, offset: int) -> dict[str, Event]:
    """The turns of this turn's lap, by the digit that each tries."""
    return {_digit_of(each, offset): each for each in turn.fellow_turns()}


def _digit_of(turn: Event, offset: int) -> str:
    value = next(iter(turn.variables.values()), None)
    return str(value + offset if type(value) is int else value)


def _seen_in(run: Run) -> Offsets:
    """A loop counts only if every digit that it wrote was its own turn's."""
    possible: dict[Node, set[int]] = {}
    for write in run.events:
        digits = [digit for digit in write.wrote.values() if digit != BLANK]
        turn = first_of(write.around(), Act.TURN)
        if digits and turn and _only_writes_one_cell(run, turn):
            fitting = {n for n in (0, 1) if digits == [_digit_of(turn, n)]}
            possible[turn.node] = possible.get(turn.node, fitting) & fitting
    return {loop: min(offsets) for loop, offsets in possible.items() if offsets}


def _only_writes_one_cell(run: Run, turn: Event) -> bool:
    return len(_cells_written_by(run, turn)) == 1 and len(turn.variables) == 1


def _cells_written_by(run: Run, turn: Event) -> set[Cell]:
    """The cells that this turn's lap wrote, but not those of loops inside it."""
    turns = set(turn.fellow_turns())
    writes = (event for event in run.events if event.wrote)
    own = (w for w in writes if first_of(w.around(), Act.TURN) in turns)
    return {cell for write in own for cell in write.wrote}


def _plainly_so(search: Search) -> Iterator[tuple[Node, int]]:
    """The loop has `board[r][c] = n` in it, or `str(n)` or `str(n + 1)`."""
    for setter in search.cell_setters:
        loop = search.run.outline.loop_around(setter)
        if not isinstance(loop, ast.For) or not isinstance(loop.target, ast.Name):
            continue
        name, value = loop.target.id, value_in(setter)
        offsets = {name: 0, f"str({name})": 0, f"str({name} + 1)": 1}
        if value and ast.unparse(value) in offsets:
            yield loop, offsets[ast.unparse(value)]


def blank_of(search: Search, turn: Event, blanks: list[Cell]) -> Cell | None:
    """The blank that this turn's lap tries digits for, if that is sure."""
    if cells := _cells_written_by(search.run, turn) or _cells_to_write(search, turn):
        return _the_one_among(blanks, list(cells))
    return blank_in_hand(search, turn, blanks)


def _cells_to_write(search: Search, turn: Event) -> set[Cell]:
    """Where a `board[r][c] = digit` in its loop would write."""
    numbers = turn.lap.numbers if turn.lap else {}
    cells = set()
    for setter in set(ast.walk(turn.node)).intersection(search.cell_setters):
        match setter:
            case ast.Assign(
                [ast.Subscript(ast.Subscript(_, ast.Name(r)), ast.Name(c))]
            ):
                if r in numbers and c in numbers:
                    cells.add((numbers[r], numbers[c]))
    return cells


def blank_in_hand(search: Search, event: Event, blanks: list[Cell]) -> Cell | None:
    """The only blank, or the one just read, or the one named by `r, c = blanks[n]`."""
    if len(blanks) == 1:
        return blanks[0]
    before = [e for e in search.run.inside(event.call) if e.number < event.number]
    return _the_one_among(blanks, [event.in_hand, *(e.result for e in before)])


def _the_one_among(blanks: list[Cell], signs: list[object]) -> Cell | None:
    matches = [blank for blank in blanks if blank in signs]
    return matches[0] if len(matches) == 1 else None
