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
from sudoku_kata.judge.report import Evidence, Review
from sudoku_kata.judge.task import Replayer, Stage, Task
from sudoku_kata.measuring.effort import Effort, EffortCounter
from sudoku_kata.measuring.work import SECONDS_WATCHED
from sudoku_kata.recording.events import Run
from sudoku_kata.running.child import Child, Stopped
from sudoku_kata.running.faults import Fault
from sudoku_kata.running.loading import Interface, Source
from sudoku_kata.running.worker import Worker
from sudoku_kata.samples import finished_grid
from sudoku_kata.story.games import of_a_game
from sudoku_kata.story.picks import Pick
from sudoku_kata.wording import listed, unit_name

_A_SCAN = 8  # turns of one expression, or items of a builtin: a cell's peers in a unit

Move = tuple[Any, ...]  # ("place", r, c, digit) or ("undo", r, c)
Game = tuple[Move, ...]


@dataclass(frozen=True)
class GameEvidence(Evidence):
    moves: Game = ()


class Moves(Task[Game]):
    name, question = "moves", "one move at a time"
    file = "attempt_moves.py"
    interface = Interface("Game", ("place(self, r, c, digit)", "undo(self, r, c)"))
    noun, more_evidence = "game", ("moves",)

    def stages(self) -> Iterator[Stage[Game]]:
        games = [*_short_games(), *_games_all_over(), *_long_games()]
        yield Stage(sorted(games, key=len))

    def check(self, new: Callable[[], Any], trial: Game) -> Evidence | None:
        game = new()
        for count, (move, legal, digits) in enumerate(_played(trial), start=1):
            answer = getattr(game, move[0])(*move[1:])
            if legal is not None and answer is not legal:
                wrong = replace(self.evidence(trial[:count]), expected=legal)
                return wrong.answered(answer, _why(digits, *move[1:]))
        return None

    def evidence(self, trial: Game) -> Evidence:
        calls = [
            (f"game.{method}({json.dumps(arguments)[1:-1]})", legal)
            for (method, *arguments), legal, _ in _played(trial)
        ]
        return GameEvidence(moves=trial, code=[("game = Game()", None), *calls])

    def parts(self, trial: Game) -> list[Move]:
        return list(trial)

    def keeping(self, trial: Game, parts: list[Move]) -> Game:
        return tuple(parts)

    def story(
        self, trial: Game, failure: Evidence | Fault, run: Run, replayer: Replayer[Game]
    ) -> list[Pick]:
        return of_a_game(run)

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
    counter, digits = EffortCounter(worker), digits_of(finished_grid(Random(0)))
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
            seen["undo"].append(counter.effort_of(game.undo, *cell))
            seen["place"].append(counter.effort_of(game.place, *cell, "1"))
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
