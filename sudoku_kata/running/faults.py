"""The ways in which a file can fail to give an answer, each put into words."""

import io
import os
import re
import signal
import sys
from collections import Counter
from contextlib import redirect_stderr
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum
from itertools import islice
from traceback import walk_tb
from types import CodeType, TracebackType

from sudoku_kata.running.loading import LoadError, Source
from sudoku_kata.running.preloaded import preloaded_names
from sudoku_kata.running.reprs import LONGEST_TEXT, without_addresses

MEMORY_LIMIT_MB = 512


class DebuggerWanted(BaseException):
    """Raised in the debugger's place. It is no Exception, which code might catch."""


_ADVICE: dict[type[BaseException], str] = {
    SystemExit: "It called exit(). Return the answer instead.",
    EOFError: "There is nothing for input() to read: use the arguments.",
    DebuggerWanted: "The debugger has no keyboard here: take it out, or print instead.",
    RecursionError: "Does the recursion reach a case that returns?",
}


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    WRONG_ANSWER = "wrong_answer"
    RUNTIME_ERROR = "runtime_error"
    TIME_LIMIT = "time_limit"
    LOAD_ERROR = "load_error"


@dataclass(frozen=True)
class Place:
    """A line of the file, and where the part of it that raised starts and ends."""

    line: int
    code: str
    columns: tuple[int, int] = (0, 0)


@dataclass(frozen=True)
class Fault:
    """Why there is no answer, and the file's own line if one is to blame."""

    verdict: Verdict
    message: str
    place: Place | None = None
    runaway: bool = False  # out of time, memory or stack, so costly to repeat
    error: str = ""  # the name of what was raised


def from_exception(error: BaseException, source: Source, verdict: Verdict) -> Fault:
    if isinstance(error, LoadError):
        return Fault(verdict, str(error))

    spots = own_traceback(error, source)
    if spots and isinstance(error, RecursionError):
        [(recurring, _)] = Counter(spot.tb_lineno for spot in spots).most_common(1)
        spots = [spot for spot in spots if spot.tb_lineno == recurring][:1]
    place = _place_of(spots[-1], source) if spots else None
    detail = without_addresses(str(error))[:LONGEST_TEXT]
    if isinstance(error, SyntaxError) and error.filename == source.path:
        place = Place(error.lineno, source.line(error.lineno)) if error.lineno else None
        detail = error.msg

    name = "breakpoint()" if isinstance(error, DebuggerWanted) else type(error).__name__
    message = name + (f" on line {place.line}" if place else "")
    message += f": {detail}" if detail else ""
    if advice := _advice_on(error):
        message += f". {advice}"
    runaway = isinstance(error, MemoryError | RecursionError)
    return Fault(verdict, message, place, runaway, type(error).__name__)


def own_traceback(error: BaseException, source: Source) -> list[TracebackType]:
    """The entries that are in the file, inwards."""
    spots, spot = [], error.__traceback__
    while spot:
        if source.owns(spot.tb_frame):
            spots.append(spot)
        spot = spot.tb_next
    return spots


def span_at(code: CodeType, instruction: int) -> list[tuple[int, int]]:
    """The line and the byte at which its source starts, and at which it ends."""
    position = next(islice(code.co_positions(), instruction // 2, None))
    line, end_line, column, end_column = (number or 0 for number in position)
    return [(line, column), (end_line, end_column)]


def _place_of(spot: TracebackType, source: Source) -> Place:
    (number, first), (last_line, last) = span_at(spot.tb_frame.f_code, spot.tb_lasti)
    line = source.text.split("\n")[number - 1].encode()
    ends = first, last if last_line == number else len(line)
    start, end = (len(line[:at].decode(errors="ignore").lstrip()) for at in ends)
    return Place(number, source.line(number), (start, end))


def _advice_on(error: BaseException) -> str:
    if isinstance(error, MemoryError):
        limit = (
            f" (the limit is {MEMORY_LIMIT_MB} MB)" if sys.platform == "linux" else ""
        )
        return f"It ran out of memory{limit}."
    if isinstance(error, NameError | AttributeError):
        return _pythons_suggestion(error)
    return _ADVICE.get(type(error)) or _advice_on_import(error)


def _pythons_suggestion(error: NameError | AttributeError) -> str:
    """Before Python 3.12, it is worked out only as a traceback is printed."""
    missing = str(error.name or "")
    capitalized = missing.capitalize()
    # For `false`, Python 3.11 would offer one of LeetCode's names, such as `fabs`.
    if capitalized in ("True", "False", "None"):
        return f"Did you mean: {capitalized!r}?"
    with redirect_stderr(io.StringIO()) as printed:
        sys.__excepthook__(type(error), error, error.__traceback__)
    last_line = printed.getvalue().splitlines()[-1]
    suggestion = re.search(r"Did you (mean: '(?P<name>\w+)')?.*", last_line)
    if not suggestion:
        return ""
    offered = suggestion["name"]  # None if it offers an import, or self.name.
    is_far_fetched = (
        isinstance(error, NameError)
        and _is_builtin_or_preloaded(offered, error)
        and not _is_a_clear_misspelling(missing, offered)
    )
    return "" if is_far_fetched else suggestion[0]


def _is_builtin_or_preloaded(name: str | None, error: NameError) -> bool:
    """It is not if the learner has given that name a value of their own."""
    frame, _ = list(walk_tb(error.__traceback__))[-1]
    given = frame.f_builtins | preloaded_names()
    in_scope = {**given, **frame.f_globals, **frame.f_locals}
    return name in given and in_scope[name] is given[name]


def _is_a_clear_misspelling(missing: str, offered: str) -> bool:
    """Among hundreds of names, one is close to any short name by chance."""
    is_short = len(missing) < 5
    is_our_own_word = missing == "digit"  # and so no slip for string.digits
    if is_short or is_our_own_word:
        return False
    return bool(get_close_matches(missing, [offered], cutoff=0.8))


def _advice_on_import(error: BaseException) -> str:
    name = error.name if isinstance(error, ModuleNotFoundError) else None
    if not name or "." in name or name in sys.stdlib_module_names:
        return ""
    if near := get_close_matches(name.lower(), sys.stdlib_module_names, 1, cutoff=0.85):
        return f"Is it a misspelling of {near[0]}?"
    python = sys.executable.removeprefix(os.getcwd() + os.sep)
    python = f'"{python}"' if " " in python else python
    return (
        f"If {name}.py is a file of your own, put it beside this one. "
        f"If it is a package, install it: {python} -m pip install {name}"
    )


def from_timeout(seconds: float, loading: bool) -> Fault:
    problem = "The file did not finish loading" if loading else "It gave no answer"
    return Fault(Verdict.TIME_LIMIT, f"{problem} within {seconds:g} s.", runaway=True)


def from_exit_code(code: int, loading: bool) -> Fault:
    if code < 0:
        message = (
            f"Its process was killed by signal {-code} ({signal.strsignal(-code)})."
        )
    else:
        message = f"Its process ended, with exit code {code}."
    verdict = Verdict.LOAD_ERROR if loading else Verdict.RUNTIME_ERROR
    return Fault(verdict, message, runaway=True)
