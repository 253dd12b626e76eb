"""A file may call its own code as it loads, and that call may leave state behind."""

import ast
import re
import warnings
from contextlib import suppress
from dataclasses import replace

from sudoku_kata.judge.runs import Attempt
from sudoku_kata.recording.syntax import Def, functions_in
from sudoku_kata.running.child import Stopped

_MOST_TRIED = 5  # Each costs a load.


def own_call_to_blame(attempt: Attempt, trial: object) -> int | None:
    """The line of such a call, if the trial passes when the file ends before it."""
    lines = attempt.source.text.split("\n")
    for number in _lines_with_own_calls(attempt.source.text)[:_MOST_TRIED]:
        shorter = replace(attempt.source, text="\n".join(lines[: number - 1]))
        with suppress(Stopped):
            if not replace(attempt, source=shorter).first_mistake([trial]):
                return number
    return None


def _lines_with_own_calls(text: str) -> list[int]:
    """Where the statements start that name one of its functions, outside any."""
    with warnings.catch_warnings(action="ignore"):  # The child has told of them.
        file = ast.parse(text)
    names = set(functions_in(file).values())
    script = [s for s in file.body if not isinstance(s, Def | ast.ClassDef)]
    return [statement.lineno for statement in script if names & _words_in(statement)]


def _words_in(statement: ast.stmt) -> set[str]:
    return set(re.findall(r"\w+", ast.unparse(statement)))
