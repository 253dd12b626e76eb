"""What is in no board is skipped and listed, or refused if it has a board's shape."""

import re
from array import array
from bisect import bisect
from collections.abc import Iterable, Iterator
from itertools import groupby

from sudoku_kata.board import Board
from sudoku_kata.files import InputError
from sudoku_kata.parsing.cells import count_cells
from sudoku_kata.parsing.grids import board_of
from sudoku_kata.parsing.pieces import (
    ABOUT_NINE,
    Kind,
    Row,
    Unread,
    error_on,
    quoted,
    wrong_row_count,
)

_ROWS = (Kind.LOOSE_ROW, Kind.DAMAGED_ROW)
_NO_BOARD = "no board found: expected 9 rows of 9 cells, or 81 in a line"
_MOST_TEXTS = 2  # Rows among more lines of text than this are a log, and no board.
_MOST_OF_A_BOARD = 60  # cells
_LONGEST_BLOCK = 100  # lines. Enough is known by then.
_SAYS_SOMETHING = re.compile(r"[^\s,;:|!+=~*\[\]{}()\u2013\u2014\u2500-\u257f-]")


class Reading:
    """Gives each board with its first line. After that, it knows what it skipped."""

    def __init__(self, found: Iterable[list[Row] | Unread]) -> None:
        self._found = found
        self._row_lines = array("L")  # those of the boards, of which there may be many
        self._text_lines: set[int] = set()
        self._crowded_lines: set[int] = set()
        self._block: list[Unread] = []  # the latest rows that are in no board, and text
        self._first_doubts: dict[Kind, InputError] = {}  # to tell, if there is no board

    def __iter__(self) -> Iterator[tuple[int, Board]]:
        for found in self._found:
            if isinstance(found, Unread):
                self._skip(found)
                continue
            # After rows that end in a damaged one, these may be halves of two boards.
            if not (self._loose_rows() and self._block[-1].doubt):
                self._end_block()
            self._row_lines.extend(row.line for row in found)
            yield found[0].line, board_of(found)
        self._end_block()
        if not self._row_lines:
            causes = map(self._first_doubts.get, (Kind.COMMENT, *_ROWS, Kind.TEXT))
            raise next(filter(None, causes), InputError(_NO_BOARD))

    def skipped(self) -> list[list[int]]:
        """The first and the last line of each stretch between boards."""
        lines = self._text_lines.difference(self._row_lines) | self._crowded_lines
        stretches = groupby(sorted(lines), lambda line: bisect(self._row_lines, line))
        return [[run[0], run[-1]] for run in (list(run) for _, run in stretches)]

    def _skip(self, piece: Unread) -> None:
        says_something = piece.kind in _ROWS or _SAYS_SOMETHING.search(piece.text)
        if says_something and piece.kind is not Kind.BESIDE:
            self._text_lines.add(piece.line)
        if count_cells(piece.text) >= _MOST_OF_A_BOARD:  # Even beside one that is read.
            self._crowded_lines.add(piece.line)
        if piece.doubt:
            self._first_doubts.setdefault(piece.kind, piece.doubt)
        if piece.kind in (*_ROWS, Kind.TEXT):
            kinds = [other.kind for other in self._block]
            is_over = kinds[1:].count(Kind.TEXT) == _MOST_TEXTS or kinds == [Kind.TEXT]
            if (is_over and piece.kind is Kind.TEXT) or len(kinds) == _LONGEST_BLOCK:
                self._end_block()
            self._block.append(piece)

    def _loose_rows(self) -> list[Row]:
        return [p.as_row for p in self._block if p.as_row and p.kind is Kind.LOOSE_ROW]

    def _end_block(self) -> None:
        if count := sum(piece.kind in _ROWS for piece in self._block):
            if count >= ABOUT_NINE.start:
                raise self._why_no_board(count)
            self._first_doubts.setdefault(Kind.LOOSE_ROW, self._why_no_board(count))
        self._block = []

    def _why_no_board(self, count: int) -> InputError:
        texts = [piece for piece in self._block[1:] if piece.kind is Kind.TEXT]
        if texts and len(self._loose_rows()) == count == 9:
            return error_on(texts[0].line, f"{quoted(texts[0].text)} splits a board")
        # Otherwise text is to blame only for a row that is missing.
        kinds = (Kind.DAMAGED_ROW, Kind.TEXT) if count % 9 == 8 else _ROWS
        doubts = (p.doubt for p in self._block if p.doubt and p.kind in kinds)
        return next(doubts, None) or wrong_row_count(self._loose_rows())
