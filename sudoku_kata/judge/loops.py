"""The story of a time limit: which loop goes on, and what stands still in it."""

import ast
import time
from collections import defaultdict
from collections.abc import Callable
from types import FrameType

from sudoku_kata.judge.report import Step
from sudoku_kata.running.recorder import Recorder, own_stack
from sudoku_kata.running.rewriting import SIMPLE_STATEMENTS
from sudoku_kata.running.values import is_scalar, named_values, shown
from sudoku_kata.running.worker import Worker
from sudoku_kata.wording import listed

# The code is first left to get past its set-up, by whichever of these comes sooner.
_SET_UP_LINES = 600_000
_SET_UP_SECONDS = 0.3
_WATCHED_LINES = 20_000
_WATCHED_SECONDS = 0.1
_TURNS = 20

Loop = ast.While | ast.For


class LoopRecorder(Recorder):
    """Sends the steps, and whether the code is searching, as soon as it knows them."""

    def __init__(self, worker: Worker) -> None:
        super().__init__(worker)
        self._lines: dict[FrameType, set[int]] = defaultdict(set)
        self._turns: list[dict[str, object]] = []
        self._start(self._set_up, _SET_UP_LINES, _SET_UP_SECONDS)

    def on_line(self, frame: FrameType) -> None:
        self._lines_left -= 1
        self._phase(frame, self._lines_left < 0 or time.monotonic() > self._deadline)

    def _start(self, phase: Callable[..., None], lines: int, seconds: float) -> None:
        self._phase, self._lines_left = phase, lines
        self._deadline = time.monotonic() + seconds

    def _set_up(self, frame: FrameType, is_over: bool) -> None:
        if is_over:
            self._start(self._find_the_loop, _WATCHED_LINES, _WATCHED_SECONDS)

    def _find_the_loop(self, frame: FrameType, is_over: bool) -> None:
        self._lines[frame].add(frame.f_lineno)
        if not is_over:
            return
        stack = list(own_stack(frame, self.worker.source))
        self._frame = [caller for caller in stack if caller in self._lines][-1]
        code, lines = self._frame.f_code, self._lines[self._frame]
        if sum(caller.f_code is code for caller in stack) > 1:
            text = (
                f"{code.co_name}() is still searching: it calls itself, and backs out"
            )
            self.worker.send(([Step(code.co_firstlineno, text)], True))
        elif loop := _loop_around(lines, self.worker.source.text):
            self._loop = loop
            self._start(self._watch_turns, _WATCHED_LINES, _WATCHED_SECONDS)
        else:
            text = f"Still running: {self.worker.source.line(min(lines))}"
            self.worker.send(([Step(min(lines), text)], False))

    def _watch_turns(self, frame: FrameType, is_over: bool) -> None:
        if frame is self._frame and frame.f_lineno == self._loop.body[0].lineno:
            variables = named_values(frame.f_locals)
            self._turns.append({name: shown(v, 2000) for name, v in variables})
        if is_over or len(self._turns) == _TURNS:
            self.worker.send((self._steps(), False))

    def _steps(self) -> list[Step]:
        loop, source = self._loop, self.worker.source
        steps = [Step(loop.lineno, f"Still looping: {source.line(loop.lineno)}")]
        if len(self._turns) < 2:
            return steps
        asked = _names_in(loop.test if isinstance(loop, ast.While) else loop.iter)
        values = {
            name: value
            for name, value in named_values(self._frame.f_locals)
            if name in asked or (name in _names_in(loop) and is_scalar(value))
        }
        names = sorted(
            values, key=lambda name: (name not in asked, len(shown(values[name])))
        )
        still = [n for n in names if len({turn.get(n) for turn in self._turns}) == 1]
        for verb, group in [
            ("Unchanged", still),
            ("Changing", [name for name in names if name not in still]),
        ]:
            if said := [f"{name} is {shown(values[name], 30)}" for name in group[:4]]:
                steps.append(
                    Step(loop.lineno, f"{verb} from turn to turn: {listed(said)}")
                )

        return steps + self._skipped_update(asked & {*still})

    def _skipped_update(self, stuck: set[str]) -> list[Step]:
        """The line that would move these variables, and a `continue` in its way."""
        ran, line_at = self._lines[self._frame], self.worker.source.line
        updates = [
            node.lineno
            for node in ast.walk(self._loop)
            if isinstance(node, SIMPLE_STATEMENTS)
            and node.lineno not in ran
            and stuck
            & _names_in(node.targets[0] if isinstance(node, ast.Assign) else node)
        ]
        if not updates:
            return []
        update = min(updates)
        skips = [n for n in sorted(ran) if n < update and "continue" in line_at(n)]
        steps = [Step(n, f"Reached: {line_at(n)}") for n in skips[-1:]]
        return [*steps, Step(update, f"Not reached: {line_at(update)}")]


def _loop_around(lines: set[int], code: str) -> Loop | None:
    """The innermost `while` that holds these lines or, if there is none, `for`."""
    loops = [
        node
        for node in ast.walk(ast.parse(code))
        if isinstance(node, Loop)
        and node.lineno <= min(lines)
        and max(lines) <= (node.end_lineno or 0)
    ]
    return max(loops, key=lambda n: (isinstance(n, ast.While), n.lineno), default=None)


def _names_in(code: ast.AST) -> set[str]:
    places = (n for n in ast.walk(code) if isinstance(n, ast.Name | ast.Attribute))
    return set(map(ast.unparse, places))
