"""From a Python file to a callable, with the names that LeetCode provides."""

import builtins
import inspect
import sys
from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any

from sudoku_kata.files import read_text

Method = Callable[[list[list[str]]], object]

METHOD_NAMES = ("isValidSudoku", "is_valid_sudoku")  # LeetCode's, then LintCode's

# Where two modules share a name the later wins: Counter is the one in collections.
_PREIMPORTED = (
    *("typing", "string", "re", "collections", "heapq", "bisect", "copy"),
    *("math", "itertools", "functools", "operator"),
)


class LoadError(Exception):
    """The file ran, but it has no method that can be called with a board."""


@dataclass(frozen=True)
class Source:
    """A file as it was when read, so that a later save cannot change a run."""

    path: str
    text: str

    @classmethod
    def read(cls, path: Path) -> "Source":
        return cls(str(path), read_text(path))

    def owns(self, frame: FrameType) -> bool:
        """Whether the frame runs this file's code, and not ours or a library's."""
        return frame.f_code.co_filename == self.path

    def line(self, number: int) -> str:
        """That line, counted from one, without its indentation."""
        return "".join(self.text.split("\n")[number - 1 : number]).strip()


def load(source: Source) -> Callable[[], Method]:
    """Run the file afresh. Each call of the result gives a new Solution's method."""
    # Not named __main__, so that a script part stays idle. Dataclasses look it up.
    module = sys.modules["_attempt"] = ModuleType("_attempt")
    vars(module).update(_preimported_names(), __file__=source.path)
    exec(_compiled(source), vars(module))

    solution_class = _find_class(vars(module))
    name = _find_method(solution_class, vars(module))
    _check_parameters(solution_class, name)
    return lambda: getattr(solution_class(), name)


@cache
def _compiled(source: Source) -> CodeType:
    return compile(source.text, source.path, "exec")


class _CallableModule(ModuleType):
    """Lets both `copy(row)` and `copy.deepcopy(board)` work. Likewise `bisect`."""

    def __call__(self, *args: object, **kwargs: object) -> object:
        return getattr(self, self.__name__)(*args, **kwargs)


@cache
def _preimported_names() -> dict[str, object]:
    names: dict[str, object] = {"sys": sys}
    for module in map(import_module, _PREIMPORTED):
        public = [name for name in vars(module) if not name.startswith("_")]
        for name in getattr(module, "__all__", public):
            if not hasattr(builtins, name):
                names[name] = getattr(module, name)
        if module.__name__ in names:
            stand_in = names[module.__name__] = _CallableModule(module.__name__)
            vars(stand_in).update(vars(module))
        else:
            names[module.__name__] = module
    return names


def _find_class(names: dict[str, Any]) -> type:
    found = names.get("Solution")
    if isinstance(found, type):
        return found
    problem = "The file has no class Solution."
    if near := get_close_matches("Solution", names, n=1, cutoff=0.8):
        raise LoadError(f"{problem} Is {near[0]} meant to be that class?")
    raise LoadError(f"{problem} It needs one, with isValidSudoku(self, board) in it.")


def _find_method(solution_class: type, names: dict[str, Any]) -> str:
    for name in METHOD_NAMES:
        if callable(getattr(solution_class, name, None)):
            return name
    problem = "Solution has no method isValidSudoku."
    if names.keys() & METHOD_NAMES:
        raise LoadError(f"{problem} The function is outside the class: indent it.")
    spellings = {name.lower(): name for name in dir(solution_class)}
    if near := get_close_matches("isvalidsudoku", spellings, n=1):
        raise LoadError(f"{problem} Is {spellings[near[0]]} a misspelling of it?")
    raise LoadError(problem)


def _check_parameters(solution_class: type, name: str) -> None:
    method = inspect.getattr_static(solution_class, name)
    if not inspect.isfunction(method):
        return  # A static or class method has rules of its own.
    signature = inspect.signature(method, follow_wrapped=False)
    try:
        signature.bind("self", "board")
    except TypeError:
        parameters = list(signature.parameters)
        problem = (
            "has the wrong parameters" if "self" in parameters else "is missing self"
        )
        raise LoadError(
            f"{name}({', '.join(parameters)}) {problem}. Write def {name}(self, board)."
        ) from None
