"""The ways in which a file can fail to give an answer, each put into words."""

import re
import reprlib
import signal
import traceback
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from sudoku_kata.loading import LoadError, Source

MEMORY_LIMIT_MB = 512
_LONGEST_MESSAGE = 300

_ADVICE: dict[type[BaseException], str] = {
    SystemExit: "It called exit(). Return the answer instead.",
    EOFError: "There is nothing for input() to read: the board is the argument.",
    MemoryError: f"It ran out of memory (the limit is {MEMORY_LIMIT_MB} MB).",
    RecursionError: "The recursion never reaches a case that returns.",
}


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    WRONG_ANSWER = "wrong_answer"
    RUNTIME_ERROR = "runtime_error"
    TIME_LIMIT = "time_limit"
    LOAD_ERROR = "load_error"


@dataclass(frozen=True)
class Fault:
    """Why there is no answer, and the file's own line if one is to blame."""

    verdict: Verdict
    message: str
    line: int | None = None
    code: str = ""
    runaway: bool = False  # out of time, memory or stack, so costly to repeat


def from_exception(error: BaseException, source: Source, verdict: Verdict) -> Fault:
    if isinstance(error, LoadError):
        return Fault(verdict, str(error))

    lines = [
        number
        for frame, number in traceback.walk_tb(error.__traceback__)
        if source.owns(frame)
    ]
    line = lines[-1] if lines else None
    if lines and isinstance(error, RecursionError):
        line = Counter(lines).most_common()[0][0]  # the call that recurs
    if isinstance(error, SyntaxError) and error.filename == source.path:
        line, detail = error.lineno, error.msg
    else:
        detail = without_addresses(str(error))[:_LONGEST_MESSAGE]

    code = source.line(line) if line else ""
    message = type(error).__name__ + (f" on line {line}" if line else "")
    message += f": {detail}" if detail else ""
    if advice := _ADVICE.get(type(error)):
        message += f". {advice}"
    runaway = isinstance(error, MemoryError | RecursionError)
    return Fault(verdict, message, line, code, runaway)


def from_timeout(seconds: float, loading: bool) -> Fault:
    problem = "The file did not finish loading" if loading else "It gave no answer"
    return Fault(Verdict.TIME_LIMIT, f"{problem} within {seconds:g} s.", runaway=True)


def from_exit_code(code: int, loading: bool) -> Fault:
    if code < 0:
        message = (
            f"Its process was killed by signal {-code} ({signal.strsignal(-code)})."
        )
    else:
        message = f"It ended its own process, with exit code {code}."
    verdict = Verdict.LOAD_ERROR if loading else Verdict.RUNTIME_ERROR
    return Fault(verdict, message, runaway=True)


def portable(returned: object) -> bool | str:
    """A bool as it is, and anything else as a short repr that can be sent on."""
    if isinstance(returned, bool):
        return returned
    shortener = reprlib.Repr()
    shortener.maxother = _LONGEST_MESSAGE  # so that an address is not cut in two
    return without_addresses(shortener.repr(returned))[:_LONGEST_MESSAGE]


def without_addresses(text: str) -> str:
    """Memory addresses change from run to run, and a report should not."""
    return re.sub(r" at 0x[0-9a-f]+", "", text)
