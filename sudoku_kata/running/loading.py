"""From a Python file to its class, or to what the file lacks."""

import inspect
import os
import re
import sys
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple, Self

from sudoku_kata.files import read_text
from sudoku_kata.running.preloaded import preloaded_names

MODULE_NAME = "_attempt"  # not __main__, so that a script part stays idle
DEEPEST = 10_000  # calls within calls


class LoadError(Exception):
    """The file ran, but it lacks the class or a method that is to be called."""


class BareFunction:
    """The base of the class that is made for a file that has only a function."""


class Interface(NamedTuple):
    """The class that a file must have, and its methods as their defs begin."""

    class_name: str
    methods: tuple[str, ...]
    deepest: int = DEEPEST
    gives_an_answer: bool = True  # A solver changes the board instead.

    @property
    def main_method(self) -> str:
        return self.methods[0].partition("(")[0]


@dataclass(frozen=True)
class Source:
    """A file as it was when read, so that a later save cannot change a run."""

    path: str
    text: str
    interface: Interface

    @classmethod
    def read(cls, path: Path, interface: Interface) -> Self:
        return cls(str(path), read_text(path), interface)

    def owns(self, frame: FrameType) -> bool:
        """Whether the frame runs this file's code, and not ours or a library's."""
        return frame.f_code.co_filename == self.path

    def line(self, number: int) -> str:
        """That line, counted from one, without its indentation."""
        return "".join(self.text.split("\n")[number - 1 : number]).strip()


def load(source: Source, code: CodeType | None = None) -> type:
    """Run the file afresh, or this code in its place, and give its class."""
    module = ModuleType(MODULE_NAME)
    sys.modules[MODULE_NAME] = module  # Dataclasses look it up.
    vars(module).update(preloaded_names(), __file__=source.path)
    _allow_imports_from(os.path.dirname(os.path.abspath(source.path)))
    # Compiled anew too: one copy can be slow by chance, and would spoil every round.
    exec(code or compile(source.text, source.path, "exec"), vars(module))

    found = _find_class(vars(module), source.interface)
    _check_init(found, source.interface)
    for method in source.interface.methods:
        name, *parameters = re.findall(r"\w+", method)
        _find_method(found, name, vars(module))
        _check_parameters(found, name, parameters)
    return found


_folders: list[str] = []  # the one that the last load added to sys.path


def _allow_imports_from(folder: str) -> None:
    """The files beside this one load afresh too, and hide none of Python's own."""
    for earlier in _folders:
        with suppress(ValueError):
            sys.path.remove(earlier)
        for name, module in list(sys.modules.items()):
            top, file = name.partition(".")[0], str(getattr(module, "__file__", ""))
            if top != "sudoku_kata" and file.startswith(earlier + os.sep + top):
                del sys.modules[name]
    installed = (n for n, entry in enumerate(sys.path) if entry.endswith("-packages"))
    sys.path.insert(next(installed, len(sys.path)), folder)
    _folders[:] = [folder]
    sys.dont_write_bytecode = True  # It could outlast a quick edit of a helper.


def _find_class(names: dict[str, Any], interface: Interface) -> type:
    wanted = interface.class_name
    if isinstance(found := names.get(wanted), type):
        return found
    if function := _bare_function(names, interface):
        method = {interface.main_method: staticmethod(function)}
        return type(wanted, (BareFunction,), method)
    raise LoadError(f"The file has no class {wanted}. {_advice_on(names, interface)}")


def _advice_on(names: dict[str, Any], interface: Interface) -> str:
    """What the file has in its class's place, and what to change."""
    wanted, method = interface.class_name, interface.main_method
    spellings = {method, _lintcodes_name_for(method)}
    own_names = sorted(names.keys() - preloaded_names())
    for name in own_names:
        if name in spellings:
            return (
                f"{name} is in no class. Put it in one, as def {interface.methods[0]}."
            )
        if isinstance(names[name], type) and spellings & vars(names[name]).keys():
            return f"Its method is in class {name}: rename that class to {wanted}."
    if near := get_close_matches(wanted, own_names, n=1, cutoff=0.75):
        return f"Is {near[0]} meant to be that class?"
    return f"It needs one, with {' and '.join(interface.methods)}."


def _bare_function(names: dict[str, Any], interface: Interface) -> Any:
    """One that takes just the board can stand for a class that has only that method."""
    if len(interface.methods) > 1:
        return None
    name = interface.main_method
    function = names.get(name) or names.get(_lintcodes_name_for(name))
    takes_a_board = inspect.isfunction(function) and _can_take(function, ["board"])
    return function if takes_a_board else None


def _lintcodes_name_for(name: str) -> str:
    """For isValidSudoku, that is is_valid_sudoku."""
    return re.sub("([A-Z])", r"_\1", name).lower()


def _find_method(found: type, name: str, names: dict[str, Any]) -> None:
    if callable(getattr(found, name, None)):
        return
    lintcodes = _lintcodes_name_for(name)
    if callable(getattr(found, lintcodes, None)):
        setattr(found, name, inspect.getattr_static(found, lintcodes))
        return
    problem = f"{found.__name__} has no method {name}."
    if names.keys() & {name, lintcodes}:
        raise LoadError(f"{problem} The function is outside the class: indent it.")
    spellings = {other.lower(): other for other in dir(found)}
    if near := get_close_matches(name.lower(), spellings, n=1, cutoff=0.75):
        raise LoadError(f"{problem} Is {spellings[near[0]]} a misspelling of it?")
    raise LoadError(problem)


def _check_parameters(found: type, name: str, wanted: list[str]) -> None:
    method = inspect.getattr_static(found, name)
    if not inspect.isfunction(method):
        return  # A static or class method has rules of its own.
    if not _can_take(method, wanted):
        given = list(inspect.signature(method, follow_wrapped=False).parameters)
        problem = "has the wrong parameters" if "self" in given else "is missing self"
        raise LoadError(
            f"{method.__name__}({', '.join(given)}) {problem}. "
            f"Write def {method.__name__}({', '.join(wanted)})."
        )


def _check_init(found: type, interface: Interface) -> None:
    init = inspect.getattr_static(found, "__init__")
    if not inspect.isfunction(init) or _can_take(init, ["self"]):
        return
    advice = f"{found.__name__}() is made with no arguments: write def __init__(self)."
    method = interface.methods[0]
    if "board" in method:
        advice += f" The board goes to the method, as in def {method}."
    raise LoadError(advice)


def _can_take(function: Any, arguments: list[str]) -> bool:
    function.__annotations__ = {}  # From Python 3.14, signature() would evaluate them.
    try:
        inspect.signature(function, follow_wrapped=False).bind(*arguments)
    except TypeError:
        return False
    return True
