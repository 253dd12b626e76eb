"""The facts about a solver's run, which the rules here share."""

import ast
from collections.abc import Collection, Mapping

from sudoku_kata.board import BLANK, Cell, digits_of
from sudoku_kata.catalog import Puzzle
from sudoku_kata.watching.events import Act, Event, Run
from sudoku_kata.watching.syntax import Node

Filled = Mapping[Cell, object]  # A wrong solver may write anything into a cell.


class Search:
    def __init__(self, run: Run, puzzle: Puzzle, faulty: Collection[Cell]) -> None:
        self.run = run
        self.solution = digits_of(puzzle.solution)
        self.faulty = faulty
        self.writes = [event for event in run.events if event.wrote]
        self.cell_setters = [node for node in run.outline.nodes if _sets_a_cell(node)]

        filled: Filled = digits_of(puzzle.board)
        self.boards = {run.events[0]: filled}  # at first, and after each write
        for write in self.writes:
            cells = {**filled, **write.wrote}
            filled = {cell: cells[cell] for cell in cells if cells[cell] != BLANK}
            self.boards[write] = filled
        self.left = filled

    def ends_a_search(self, event: Event) -> bool:
        """It is a return from a function that calls itself."""
        return event.act is Act.RETURN and event.function in self.run.outline.recursive


def _sets_a_cell(node: Node) -> bool:
    """It looks like `board[r][c] = digit`."""
    match node:
        case ast.Assign([ast.Subscript(ast.Subscript())], value):
            return not isinstance(value, ast.Constant)
    return False
