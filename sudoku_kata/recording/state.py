"""All that running code can get at, to tell whether a loop's turn changed anything."""

from collections.abc import Iterator
from contextlib import suppress
from types import FrameType, FunctionType

from sudoku_kata.recording.values import CONTAINERS, SCALARS
from sudoku_kata.running.loading import MODULE_NAME
from sudoku_kata.running.preloaded import preloaded_names

_MOST_PARTS = 50_000


def state_of(frame: FrameType) -> list[object] | None:
    """Two are equal only if nothing has changed. None if that cannot be told."""
    preloaded = preloaded_names()
    own_globals = {
        n: v for n, v in frame.f_globals.items() if preloaded.get(n) is not v
    }
    to_visit: list[object] = [*frame.f_locals.values(), *_values_in(own_globals)]
    visited: dict[int, int] = {}  # from an id() to its place in the state
    state: list[object] = []

    for value in to_visit:  # The list grows as it is read.
        is_hidden = isinstance(value, Iterator)  # How far it has got does not show.
        if is_hidden or len(to_visit) > _MOST_PARTS:
            return None
        if type(value) in SCALARS:
            state.append(value)
        elif id(value) in visited:
            state.append(("again", visited[id(value)]))
        else:
            visited[id(value)] = len(state)
            parts = _parts_of(value)
            state.append((type(value), len(parts)))
            to_visit += parts
    return state


def _parts_of(value: object) -> list[object]:
    if isinstance(value, dict):
        return [*dict.keys(value), *dict.values(value)]
    for kind in (*CONTAINERS, tuple):
        if isinstance(value, kind):
            return [*kind.__iter__(value)]  # type: ignore[arg-type]
    if getattr(value, "__module__", None) != MODULE_NAME:
        return [repr(value)]
    if isinstance(value, FunctionType):
        return [value.__defaults__, *_enclosed_by(value)]
    slots = [getattr(value, name, None) for name in getattr(value, "__slots__", ())]
    return [type(value), *slots, *_values_in(getattr(value, "__dict__", {}))]


def _enclosed_by(function: FunctionType) -> Iterator[object]:
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # The variable has no value yet.
            yield cell.cell_contents


def _values_in(names: dict[str, object]) -> list[object]:
    """But for Python's own, such as __builtins__."""
    return [value for name, value in names.items() if not name.startswith("__")]
