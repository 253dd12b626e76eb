"""From a mistake to the smallest trial that shows it again."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from sudoku_kata.judge.runs import Attempt, Mistake
from sudoku_kata.running.child import TimeIsUp

History = Callable[[Any], Sequence[Any]]  # what to run before a trial

_CONFIRMATIONS = 5  # so that an answer that varies is seldom taken for a steady one
_QUICK_SHARE = 0.1  # of the time limit, for trying out trials that may hang
_SECONDS_TO_SHRINK = 3.0  # After that, the smallest so far will do.
_FEW_PARTS = 12


def pin_down(attempt: Attempt, mistake: Mistake) -> Mistake | None:
    """The mistake, shrunk and with the least history. None if it will not recur."""
    histories: list[History] = [lambda _: [], lambda t: [t], lambda _: mistake.after]
    for history in histories:
        if smallest := _smallest(attempt, mistake, history):
            return smallest
    return None


def _smallest(attempt: Attempt, original: Mistake, history: History) -> Mistake | None:
    task, trial = attempt.task, original.trial
    limit = attempt.time_limit
    if original.timed_out:
        limit *= _QUICK_SHARE

    def again(trial: Any, time_limit: float | None = None) -> Mistake | None:
        after = history(trial)
        found = attempt.first_mistake([*after, trial], time_limit)
        is_last = found and len(found.after) == len(after)
        is_alike = found and found.timed_out == original.timed_out
        return found if is_last and is_alike else None

    if not again(trial, limit):
        return None
    smallest = trial  # so far, since time may be up before `shrink` returns
    is_costly = original.runaway

    def still_fails(parts: list[Any]) -> bool:
        nonlocal smallest
        smaller = task.keeping(trial, parts)
        fails = bool(again(smaller, limit))
        if fails:
            smallest = smaller
        return fails

    try:
        with attempt.child.allowing(_SECONDS_TO_SHRINK):
            shrink(task.parts(trial), still_fails)
    except TimeIsUp:
        is_costly = True

    if original.timed_out:  # Only a run with the whole limit can be reported.
        as_found = replace(original, after=history(trial))
        return as_found if smallest == trial else again(smallest) or as_found
    runs = [again(smallest) for _ in range(1 if is_costly else _CONFIRMATIONS)]
    return runs[0] if all(runs) else None


def shrink(parts: list[Any], fails: Callable[[list[Any]], object]) -> list[Any]:
    """Remove parts, many at a time and then singly, until none can go."""
    size = len(parts)
    while parts:
        count, start = len(parts), 0
        while start < len(parts):
            rest = parts[:start] + parts[start + size :]
            parts, start = (rest, start) if fails(rest) else (parts, start + size)
        if size == 1 and len(parts) == count:
            break
        size = max(1, size // 2)

    if 2 < len(parts) <= _FEW_PARTS:  # Some go only in twos, as a move and its undo do.
        for kept in combinations(parts, len(parts) - 2):
            if fails(list(kept)):
                return shrink(list(kept), fails)
    return parts
