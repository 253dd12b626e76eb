"""The second follow-up: a game that checks one move at a time."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import cycle, permutations, product
from random import Random
from typing import Any

from sudoku_kata.board import CELLS, DIGITS, PEERS, UNITS, UNITS_OF, Cell, digits_of
from sudoku_kata.judge.causes import causes_of, ranks_by_part
from sudoku_kata.judge.report import Evidence, Review, Step
from sudoku_kata.judge.story import ranks_of_ending, told
from sudoku_kata.judge.task import Task, Watch
from sudoku_kata.running.child import Child, Stopped
from sudoku_kata.running.effort import Effort, EffortRecorder
from sudoku_kata.running.events import EventRecorder
from sudoku_kata.running.loading import Interface, Source
from sudoku_kata.running.measuring import SECONDS_WATCHED
from sudoku_kata.running.worker import Worker
from sudoku_kata.samples import finished_grid
from sudoku_kata.wording import listed, unit_name

_STUB = '''\
"""Sudoku, one move at a time

A Game is a 9 x 9 board, empty at first. Rows and columns count from 0, and a
digit is a string, "1" to "9".

place: if the cell is blank, and its row, column and box all lack the digit,
    put it there and return True. Otherwise change nothing and return False.
undo: make the cell blank. If it is blank already, do nothing.

    game.place(0, 0, "5")    True
    game.place(1, 1, "5")    False: the top-left box has a 5.
    game.undo(0, 0)
    game.place(1, 1, "5")    True

Can you make a move without looking through the board?
"""


class Game:
    def __init__(self):
        pass

    def place(self, r: int, c: int, digit: str) -> bool:
        pass

    def undo(self, r: int, c: int) -> None:
        pass
'''

_HINTS = (
    "Your one-pass answer built something up as it read the board. What if the game "
    "kept that between moves?",
    "Keep a set of digits for each row, column and box. Ask all three before you add "
    "to any, so that a refused move leaves nothing behind.",
    "undo is given no digit, so also keep what each cell holds. If it holds one, "
    "remove that digit from the cell's three sets, and forget it.",
)
_A_SCAN = 8  # the other cells of one unit

Move = tuple[Any, ...]  # ("place", r, c, digit) or ("undo", r, c)
Game = tuple[Move, ...]


@dataclass(frozen=True)
class GameEvidence(Evidence):
    moves: Game = ()


class Moves(Task[Game]):
    name, question = "moves", "one move at a time"
    stub, hints = _STUB, _HINTS
    interface = Interface("Game", ("place(self, r, c, digit)", "undo(self, r, c)"))
    noun, more_evidence = "game", ("moves",)

    def stages(self) -> Iterator[list[Game]]:
        yield sorted([*_short_games(), *_games_all_over(), *_long_games()], key=len)

    def check(self, new: Callable[[], Any], trial: Game) -> Evidence | None:
        game = new()
        for count, (move, legal, digits) in enumerate(_played(trial), start=1):
            answer = getattr(game, move[0])(*move[1:])
            if legal is not None and answer is not legal:
                wrong = replace(self.evidence(trial[:count]), expected=legal)
                return wrong.answered(answer, _why(digits, *move[1:]))
        return None

    def evidence(self, trial: Game) -> Evidence:
        code = ["game = Game()"]
        for (method, *arguments), legal, _ in _played(trial):
            call = f"game.{method}({json.dumps(arguments)[1:-1]})"
            code.append(call if legal is None else f"{call}  # should be {legal}")
        return GameEvidence(moves=trial, code=code)

    def parts(self, trial: Game) -> list[Move]:
        return list(trial)

    def keeping(self, trial: Game, parts: list[Move]) -> Game:
        return tuple(parts)

    def story(
        self,
        trial: Game,
        wrong: Evidence | None,
        run: EventRecorder,
        watch: Watch[Game],
    ) -> list[Step]:
        events = run.events
        causes = causes_of(events, len(trial), lambda count: watch(trial[:count]))
        ranks = ranks_by_part(causes, len(trial) - 1) | ranks_of_ending(events)
        labels = {event: f"{trial[n][0]} {n + 1}" for event, n in causes.items()}
        return told(events, ranks, causes, labels)

    def review(self, child: Child, source: Source) -> Review:
        remark = "The work of one move could not be measured."
        with suppress(Stopped):
            [remark] = child.run(source, _watch_moves, time_limit=SECONDS_WATCHED)
        return Review([remark], read_next="solutions/follow_ups/moves.py")


def _played(game: Game) -> Iterator[tuple[Move, bool | None, dict[Cell, str]]]:
    """Each move, what it should return, and the digits that stand before it."""
    digits: dict[Cell, str] = {}
    for move in game:
        method, r, c, *digit = move
        if method == "undo":
            yield move, None, digits
            digits.pop((r, c), None)
        else:
            legal = (r, c) not in digits and not _rivals(digits, (r, c), *digit)
            yield move, legal, digits
            if legal:
                [digits[r, c]] = digit


def _rivals(digits: dict[Cell, str], cell: Cell, digit: str) -> list[Cell]:
    return [peer for peer in digits if digits[peer] == digit and peer in PEERS[cell]]


def _why(digits: dict[Cell, str], r: int, c: int, digit: str) -> str:
    if (r, c) in digits:
        return f"At the last call, cell ({r}, {c}) already holds {digits[r, c]}."
    for rival in _rivals(digits, (r, c), digit):
        shared = [unit for unit in UNITS if unit in UNITS_OF[r, c] & UNITS_OF[rival]]
        names = listed(unit_name(unit.kind, unit.index) for unit in shared)
        return f"At the last call, the {digit} in cell {rival} is in {names}."
    return f"At the last call, cell ({r}, {c}) is blank and no peer holds {digit}."


def _short_games() -> Iterator[Game]:
    """Every way to go on from one move, among cells that are related in every way."""
    cells = list(product((0, 1, 4), repeat=2))
    places = [("place", *cell, digit) for cell in cells for digit in "57"]
    moves = [*places, *(("undo", *cell) for cell in cells)]
    for length in range(3):
        for middle in product(moves, repeat=length):
            yield from ((places[0], *middle, last) for last in places)


def _games_all_over() -> Iterator[Game]:
    """The same few patterns, for every cell and every digit."""
    for cell, digit in product(CELLS, DIGITS):
        place, undo = ("place", *cell, digit), ("undo", *cell)
        yield from [(place,), (undo, place), (place, place), (place, undo, place)]
    for (first, second), digit in zip(permutations(CELLS, 2), cycle(DIGITS)):
        yield ("place", *first, digit), ("place", *second, digit)
        if second in PEERS[first]:
            yield ("place", *first, digit), ("undo", *first), ("place", *second, digit)


def _long_games() -> Iterator[Game]:
    rng = Random(38)
    for _ in range(600):  # With few cells and digits, moves keep meeting each other.
        cells = rng.sample(sorted(PEERS[rng.choice(CELLS)]), rng.randint(2, 6))
        digits = rng.sample(DIGITS, rng.randint(1, 3))
        yield _random_moves(rng, cells, digits, rng.randint(5, 40))
    for _ in range(8):
        fill = [("place", *x, d) for x, d in digits_of(finished_grid(rng)).items()]
        rng.shuffle(fill)
        clear = [("undo", *cell) for cell in rng.sample(CELLS, 81)]
        yield (*fill, *_random_moves(rng, CELLS, DIGITS, 200), *clear, *fill)


def _random_moves(
    rng: Random, cells: Sequence[Cell], digits: Sequence[str], count: int
) -> Game:
    return tuple(
        ("undo", *cell) if rng.random() < 0.35 else ("place", *cell, rng.choice(digits))
        for cell in rng.choices(cells, k=count)
    )


def _watch_moves(worker: Worker) -> None:
    """Take a digit off and put it back: early in a game, and then late in one."""
    recorder, digits = EffortRecorder(worker), digits_of(finished_grid(Random(0)))
    # These hold a 1, so that finding it among the nine digits is not taken for a scan.
    oldest, *_, newest = [cell for cell in digits if digits[cell] == "1"]
    others = [cell for cell in digits if cell not in (oldest, newest)]

    def efforts(between: list[Cell]) -> dict[str, Effort]:
        """For each method, the most that it takes."""
        worker.start_trial()
        game, seen = worker.new(), defaultdict(list)
        for cell in [oldest, *between, newest]:
            game.undo(*cell)
            game.place(*cell, digits[cell])
        for cell in newest, oldest:
            seen["undo"].append(recorder.effort_of(game.undo, *cell))
            seen["place"].append(recorder.effort_of(game.place, *cell, "1"))
        return {name: max(seen[name], key=lambda e: e.steps.total()) for name in seen}

    worker.send(_remark_on(efforts([]), efforts(others * 3)))


def _remark_on(early: dict[str, Effort], late: dict[str, Effort]) -> str:
    for method, effort in late.items():
        few, many = early[method].steps.total(), effort.steps.total()
        if many >= few + _A_SCAN:
            [(line, _)] = (effort.steps - early[method].steps).most_common(1)
            return (
                f"The work of {method} grows with the game: {few} steps early on, and "
                f"{many:,} late. Line {line} grows most. Can it do without that search?"
            )
    for method, effort in late.items():
        if effort.longest_loop >= _A_SCAN:
            return (
                f"A move scans: one call of {method} went through "
                f"{effort.longest_loop} items or turns. Can it do without?"
            )
    return "A move is constant work: it does not grow with the game, and scans nothing."
