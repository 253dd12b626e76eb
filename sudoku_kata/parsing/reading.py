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
_LIKELIEST_CAUSE_FIRST = (Kind.COMMENT, *_ROWS, Kind.TEXT)
_NO_BOARD = "no board found: expected 9 rows of 9 cells, or 81 in a line"
_MOST_TEXTS = 2  # Rows among more lines of text than this are a log, and no board.
_MOST_OF_A_BOARD = 60  # cells
_LONGEST_BLOCK = 100  # lines. Enough is known by then.
_SAYS_SOMETHING = re.compile(r"[^\s,;:|!+=~*\[\]{}()\u2013\u2014\u2500-\u257f-]")


class Reading:
    """Gives each board with its first line. After that, it knows what it skipped.

    Rows that are in no board are gathered in a block, with any text among them. When
    the block ends, it is refused if it has about nine rows, and is otherwise skipped.
    """

    def __init__(self, found: Iterable[list[Row] | Unread]) -> None:
        self._found = found
        self._row_lines = array("L")  # those of the boards, of which there may be many
        self._text_lines: set[int] = set()
        self._crowded_lines: set[int] = set()
        self._block: list[Unread] = []
        self._first_doubts: dict[Kind, InputError] = {}  # to tell, if there is no board

    def __iter__(self) -> Iterator[tuple[int, Board]]:
        for found in self._found:
            if isinstance(found, Unread):
                self._skip(found)
                continue
            if not _may_go_on_after_a_board(self._block):
                self._end_block()
            self._row_lines.extend(row.line for row in found)
            yield found[0].line, board_of(found)
        self._end_block()
        if not self._row_lines:
            doubts = map(self._first_doubts.get, _LIKELIEST_CAUSE_FIRST)
            raise next(filter(None, doubts), InputError(_NO_BOARD))

    def skipped(self) -> list[list[int]]:
        """The first and the last line of each stretch between boards."""
        lines = self._text_lines.difference(self._row_lines) | self._crowded_lines
        stretches = groupby(sorted(lines), lambda line: bisect(self._row_lines, line))
        lines_of_each = (list(stretch) for _, stretch in stretches)
        return [[stretch[0], stretch[-1]] for stretch in lines_of_each]

    def _skip(self, piece: Unread) -> None:
        says_something = piece.kind in _ROWS or _SAYS_SOMETHING.search(piece.text)
        if says_something and piece.kind is not Kind.BESIDE:
            self._text_lines.add(piece.line)
        if count_cells(piece.text) >= _MOST_OF_A_BOARD:  # Even beside one that is read.
            self._crowded_lines.add(piece.line)
        if piece.doubt:
            self._first_doubts.setdefault(piece.kind, piece.doubt)
        if piece.kind in (*_ROWS, Kind.TEXT):
            if _ends_before(piece, self._block):
                self._end_block()
            self._block.append(piece)

    def _end_block(self) -> None:
        block, self._block = self._block, []
        if row_count := sum(piece.kind in _ROWS for piece in block):
            doubt = _why_no_board(block, row_count)
            if row_count >= ABOUT_NINE.start:
                raise doubt
            self._first_doubts.setdefault(Kind.LOOSE_ROW, doubt)


def _may_go_on_after_a_board(block: list[Unread]) -> bool:
    """After rows that end in a damaged one, the next nine may be halves of two."""
    return bool(_loose_rows(block) and block[-1].doubt)


def _ends_before(piece: Unread, block: list[Unread]) -> bool:
    is_only_a_title = len(block) == 1 and block[0].kind is Kind.TEXT
    has_all_its_text = is_only_a_title or len(_texts_within(block)) == _MOST_TEXTS
    is_one_text_too_many = has_all_its_text and piece.kind is Kind.TEXT
    return is_one_text_too_many or len(block) == _LONGEST_BLOCK


def _why_no_board(block: list[Unread], row_count: int) -> InputError:
    texts, loose_rows = _texts_within(block), _loose_rows(block)
    if texts and len(loose_rows) == row_count == 9:
        return error_on(texts[0].line, f"{quoted(texts[0].text)} splits a board")
    # Otherwise text is to blame only for a row that is missing.
    suspects = (Kind.DAMAGED_ROW, Kind.TEXT) if row_count % 9 == 8 else _ROWS
    doubts = (piece.doubt for piece in block if piece.kind in suspects)
    return next(filter(None, doubts), None) or wrong_row_count(loose_rows)


def _texts_within(block: list[Unread]) -> list[Unread]:
    """Text in the first place is a title."""
    return [piece for piece in block[1:] if piece.kind is Kind.TEXT]


def _loose_rows(block: list[Unread]) -> list[Row]:
    return [p.as_row for p in block if p.as_row and p.kind is Kind.LOOSE_ROW]
