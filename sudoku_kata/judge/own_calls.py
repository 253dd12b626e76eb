"""A file may call its own code as it loads. That call may hang, or leave state behind.

Either way it is found by running the file only as far as some line.
"""

import ast
import re
import warnings
from bisect import bisect_left
from contextlib import suppress
from dataclasses import replace

from sudoku_kata.judge.runs import Attempt
from sudoku_kata.recording.syntax import Def, functions_in
from sudoku_kata.running.child import Stopped
from sudoku_kata.running.faults import Verdict

_MOST_TRIED = 5  # Each costs a load.


def own_call_to_blame(attempt: Attempt, trial: object) -> int | None:
    """The line of such a call, if the trial passes when the file ends before it."""
    for number in lines_with_own_calls(attempt.source.text)[:_MOST_TRIED]:
        with suppress(Stopped):
            if not _ending_before(number, attempt).first_mistake([trial]):
                return number
    return None


def line_where_loading_stops(attempt: Attempt) -> int:
    """Of a file that ran out of time as it loaded: the first statement not to end."""

    def hangs_by_the_end_of(statement: ast.stmt) -> bool:
        next_line = (statement.end_lineno or statement.lineno) + 1
        try:
            _ending_before(next_line, attempt).first_mistake([])
        except Stopped as stop:
            return stop.fault.verdict is Verdict.TIME_LIMIT
        return False

    statements = _parsed(attempt.source.text).body
    # The whole file is known to hang, so its last statement needs no try.
    first = bisect_left(statements[:-1], True, key=hangs_by_the_end_of)
    return statements[first].lineno


def lines_with_own_calls(text: str) -> list[int]:
    """Where the statements start that name one of its functions, outside any."""
    file = _parsed(text)
    names = set(functions_in(file).values())
    script = [s for s in file.body if not isinstance(s, Def | ast.ClassDef)]
    return [statement.lineno for statement in script if names & _words_in(statement)]


def _ending_before(number: int, attempt: Attempt) -> Attempt:
    lines = attempt.source.text.split("\n")[: number - 1]
    return replace(attempt, source=replace(attempt.source, text="\n".join(lines)))


def _parsed(text: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):  # The child has told of them.
        return ast.parse(text)


def _words_in(statement: ast.stmt) -> set[str]:
    return set(re.findall(r"\w+", ast.unparse(statement)))
