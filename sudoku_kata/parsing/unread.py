"""Making sure that what is left unread is no board, nor a good part of one."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from sudoku_kata.parsing.cells import BREAKS, CELL_MARKS
from sudoku_kata.parsing.pieces import (
    LONGEST_STRETCH,
    NO_BOARD_IN_SIGHT,
    TITLE,
    Piece,
    Row,
    Unread,
    error_on,
    quoted,
)

_ENOUGH_FOR_A_BOARD = 16  # A puzzle has 17 clues at least.

_COMMENT_MARKS = ("#", "//")
_WORD = re.compile(rf"(?:\d\d:\d\d(?::\d\d)?|[^{BREAKS}<>])+")
_CLUES = re.compile(r"(?<!\d)(?:\d{1,3}|[1-9]+)(?!\d)")  # as against a year or an id
_NOTE = re.compile(
    r"""(?ix) \d+\.(?!0+$)\d+\w? \W?  # a rating
    | \d{4}[-.]\d\d[-.]\d\d\S* | \d\d[-.]\d\d[-.]\d{4} | \d\d:\d\d\S*  # a date, a time
    | (?=.*[a-f]) (?=.*0|.{32}$|.{36}$|.{40}$|.{64}$) [\da-f]{6}[\da-f-]*  # a hash
    | [a-z_]+\d+ | r\d+c\d+ | true | false  # a name"""
)


def guarded(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """The same pieces, but with an error as soon as unread text adds up to a board."""
    stretch, length, start = None, 0, 0
    for piece in pieces:
        if isinstance(piece, Row):
            stretch, length, start = None, 0, 0
        else:
            if piece.text.strip(" ,\t"):
                stretch = stretch or _Stretch()
                stretch.add(piece)
            start = start or piece.line
            length += len(piece.text or "\n")
            if length > LONGEST_STRETCH:
                raise error_on(start, NO_BOARD_IN_SIGHT)
        yield piece


@dataclass
class _Stretch:
    """Unread text between two rows.

    Notes keep bringing new words. A board, in whatever form, is digits among the
    same few marks. So a digit scores one, a word that has just been used a half,
    and a new word takes one away.
    """

    score: float = 0
    digits: int = 0
    recent_words: deque[str] = field(default_factory=lambda: deque(maxlen=16))
    gains: list[tuple[float, Unread]] = field(default_factory=list)

    def add(self, piece: Unread) -> None:
        text, before = piece.text, self.score
        if not text.isascii():
            text = "".join("1" if mark.isnumeric() else mark for mark in text)
        # Beside words or a board, "25" is a number. Alone, it may be two cells.
        is_alone = piece.gap == TITLE or text.startswith(_COMMENT_MARKS)
        is_bare = is_alone and not re.search("[a-zA-Z]", text)
        for word in _WORD.findall(text) if re.search(r"[\w.]", text) else ():
            self._score(word, is_bare)
            if self.score >= _ENOUGH_FOR_A_BOARD and self.digits >= 2:
                self.gains.append((self.score - before, piece))
                raise self._error()
            before = min(before, self.score)
        if self.score > before:
            self.gains.append((self.score - before, piece))

    def _score(self, word: str, is_bare: bool) -> None:
        digits = sum(map(str.isdigit, word))
        is_long_enough = len(word) == 9 or (digits and len(word) >= 27)
        if is_long_enough and len({*re.sub(f"[{CELL_MARKS}]", "", word)}) <= 2:
            self.score += len(word) / 2  # a run of cells, whatever its blank
            self.digits += digits
        elif _NOTE.fullmatch(word):
            pass
        elif digits:
            clues = len("".join(_CLUES.findall(word)))
            if word.isdigit():
                clues = max(1, digits // 5, clues if is_bare else 0)
            self.score += clues
            self.digits += clues
        elif word in self.recent_words:
            self.score += 0.5 * (word in [*self.recent_words][-4:])
        else:
            self.recent_words.append(word)
            self.score = max(0, self.score - 1)
            if not self.score:
                self.digits, self.gains = 0, []

    def _error(self) -> Exception:
        """It blames the first piece that brought more than a title would."""
        piece = next((p for gain, p in self.gains if gain >= 2), self.gains[0][1])
        what = "the comment " if piece.text.startswith(_COMMENT_MARKS) else ""
        cause = "may hold a board, or part of one, in a form that cannot be read"
        return piece.doubt or error_on(
            piece.line, f"{what}{quoted(piece.text)} {cause}"
        )
