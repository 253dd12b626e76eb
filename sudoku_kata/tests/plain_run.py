"""A run of an attempt, line by line. It shares no code with the tool's own recorder."""

import ast
import math
import sys
from copy import deepcopy
from dataclasses import dataclass, field
from types import CellType

from sudoku_kata.running.preloaded import preloaded_names

FILE = "plain.py"
DEEPEST = 120  # calls. A solver needs fewer, and an endless recursion shows by then.


class Enough(BaseException):
    pass


@dataclass(eq=False)
class Call:
    name: str
    arguments: list
    caller: "Call | None"
    called_from: int | None
    start: int  # These two are places among the run's moments.
    end: int | None = None
    result: object = None

    def and_callers(self):
        return [self, *self.caller.and_callers()] if self.caller else [self]


@dataclass(eq=False)
class Moment:
    """A line is about to run, or a call has just started or is about to return."""

    kind: str
    line: int
    call: Call | None
    board: list
    variables: dict | None  # only on the lines that were asked for
    reads: list = field(default_factory=list)


class PlainRun:
    def __init__(self, text, method, board, lines=(), most_lines=math.inf):
        self.text, self.method, self.given = text, method, board
        self.tree = ast.parse(text)
        self.moments, self.calls = [], []
        self._lines, self._most_lines, self._stack = lines, most_lines, []
        self._board = [self._reporting_row(r, row) for r, row in enumerate(board)]
        self.names = dict(preloaded_names(), print=lambda *_, **__: None)
        tracer = sys.gettrace()
        sys.settrace(self._follow)
        try:
            exec(compile(text, FILE, "exec"), self.names)
            getattr(self.names["Solution"](), method)(self._board)
        except Enough:
            pass
        except Exception:
            # A wrong attempt may raise anything. Our own error turns the tracing off.
            if sys.gettrace() is None:
                raise
        finally:
            sys.settrace(tracer)
        self.left = self._cells()

    def at(self, *lines):
        return [m for m in self.moments if m.line in lines and m.kind == "line"]

    def boards_around(self, line):
        """The board before and after each time that the line ran."""
        afters = [*(moment.board for moment in self.moments[1:]), self.left]
        pairs = zip(self.moments, afters, strict=True)
        return [(moment.board, after) for moment, after in pairs if moment.line == line]

    def returning_at(self, line):
        """A call that ends with no return is told at its `def`."""
        ended = [call for call in self.calls if call.end is not None]
        return [
            call
            for call in ended
            if line in (self.moments[call.end].line, self.moments[call.start].line)
        ]

    def during(self, call):
        return self.moments[call.start : call.end + 1]

    def value(self, code, moment):
        return eval(code, self.names | moment.variables)

    def _reporting_row(self, r, cells):
        run = self

        class Row(list):
            def __getitem__(self, key):
                value, columns = list.__getitem__(self, key), range(len(self))[key]
                columns = columns if isinstance(key, slice) else [columns]
                if sys.gettrace() == run._follow:
                    run.moments[-1].reads.extend((r, c) for c in columns)
                return value

            def __iter__(self):
                return (self[c] for c in range(len(self)))

            def __deepcopy__(self, _):
                return list.copy(self)

        return Row(cells)

    def _cells(self):
        return [list.copy(row) for row in self._board]

    def _follow(self, frame, kind, value):
        code = frame.f_code
        if code.co_filename != FILE or kind == "exception":
            return None
        if len(self.moments) > self._most_lines or len(self._stack) > DEEPEST:
            raise Enough
        is_a_function = code.co_name == "<lambda>" or code.co_name[0] != "<"
        if not is_a_function and kind != "line":
            return self._follow
        if kind == "call":
            self._start_call(frame)
        call = self._stack[-1] if self._stack else None
        wanted = frame.f_lineno in self._lines or (
            kind != "line" and "calls" in self._lines
        )
        variables = _variables_of(frame) if wanted else None
        self.moments.append(
            Moment(kind, frame.f_lineno, call, self._cells(), variables)
        )
        if kind == "return":
            call.end, call.result = len(self.moments) - 1, value
            self._stack.pop()
            # The caller's line goes on, and Python does not say so.
            line = call.called_from or frame.f_lineno
            self.moments.append(
                Moment("resume", line, call.caller, self._cells(), None)
            )
        return self._follow

    def _start_call(self, frame):
        code, caller = frame.f_code, self._stack[-1] if self._stack else None
        arguments = [frame.f_locals[n] for n in code.co_varnames[: code.co_argcount]]
        line = frame.f_back.f_lineno if caller else None
        self.calls.append(
            Call(code.co_name, arguments, caller, line, len(self.moments))
        )
        self._stack.append(self.calls[-1])


def _variables_of(frame):
    """With those of its callers, where it has none of the same name."""
    variables = {}
    while frame:
        if frame.f_code.co_filename == FILE and frame.f_locals is not frame.f_globals:
            # From Python 3.12, a comprehension may show its hidden variables here.
            named = {n: v for n, v in frame.f_locals.items() if n.isidentifier()}
            named = {n: v for n, v in named.items() if not isinstance(v, CellType)}
            variables = named | variables
        frame = frame.f_back
    return deepcopy(variables)
