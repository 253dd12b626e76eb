"""From a mistake to the smallest counterexample that shows it again."""

from collections.abc import Callable
from dataclasses import dataclass

from sudoku_kata.board import (
    EMPTY,
    Board,
    count_digits,
    digits_of,
    from_digits,
    is_valid,
)
from sudoku_kata.judge.runs import Mistake, mistakes_on
from sudoku_kata.progress import Progress
from sudoku_kata.running.child import Child
from sudoku_kata.running.faults import Verdict
from sudoku_kata.samples import Labelled

History = Callable[[Labelled], list[Labelled]]  # what to run before a board

_CONFIRMATIONS = 5  # so that an answer that varies is seldom taken for a steady one
_QUICK_SHARE = 0.1  # of the time limit, for trying out boards that may hang


@dataclass(frozen=True)
class Counterexample:
    mistake: Mistake
    after: tuple[Board, ...] = ()  # It passes alone, and fails after these.
    reproduces: bool = True


def pin_down(child: Child, mistake: Mistake, progress: Progress) -> Counterexample:
    if mistake.position == 0 and mistake.board == EMPTY and mistake.runaway:
        return Counterexample(mistake)  # Alone and minimal already, and slow to repeat.

    histories: list[History] = [
        lambda board: [],
        lambda board: [board],
        lambda board: list(mistake.boards[: mistake.position]),
    ]
    for history in histories:
        replay = _Replay(child, mistake, history, progress)
        for quickly in (True, False) if replay.wants_timeout else (False,):
            if smallest := replay.smallest(quickly):
                earlier = smallest.boards[: smallest.position]
                return Counterexample(smallest, tuple(board for board, _ in earlier))
    return Counterexample(mistake, reproduces=False)


def shrink(board: Board, fails: Callable[[Board], bool]) -> Board:
    """Remove digits, many at a time and then singly, until none can go."""
    digits = digits_of(board)
    size = len(digits)
    while digits:
        cells = list(digits)
        for start in range(0, len(cells), size):
            dropped = cells[start : start + size]
            rest = {cell: digits[cell] for cell in digits if cell not in dropped}
            if fails(from_digits(rest)):
                digits = rest
        if size == 1 and len(digits) == len(cells):
            break
        size = max(1, size // 2)
    return from_digits(digits)


@dataclass(frozen=True)
class _Replay:
    """Looks for the original mistake again, on a fresh load of the file each time."""

    child: Child
    original: Mistake
    history: History
    progress: Progress

    @property
    def wants_timeout(self) -> bool:
        return self.original.verdict is Verdict.TIME_LIMIT

    def smallest(self, quickly: bool) -> Mistake | None:
        """The mistake on a shrunk board, if it shows there every time."""
        source, limit = self.child.source, self.child.time_limit
        with Child(source, limit * _QUICK_SHARE if quickly else limit) as child:
            if not self._run(child, self.original.board):
                return None
            board = shrink(self.original.board, lambda b: bool(self._run(child, b)))

        # A new process, in case shrinking left something behind in the last one.
        with Child(source, limit) as child:
            mistake = self._run(child, board)
            repeats = 0 if self.original.runaway else _CONFIRMATIONS - 1
            steady = mistake and all(self._run(child, board) for _ in range(repeats))
        return mistake if steady else None

    def _run(self, child: Child, board: Board) -> Mistake | None:
        self.progress("Shrinking the board", 81 - count_digits(board), 81)
        labelled = (board, is_valid(board))
        boards = [*self.history(labelled), labelled]
        for mistake in list(mistakes_on(child, boards)):
            timed_out = mistake.verdict is Verdict.TIME_LIMIT
            if mistake.position == len(boards) - 1 and timed_out == self.wants_timeout:
                return mistake
        return None
