"""The names that LeetCode imports before it runs anyone's code."""

import builtins
import os
from functools import cache
from importlib import import_module
from types import ModuleType

# Where two modules share a name the later wins: Counter is the one in collections.
_MODULES = (
    *("sys", "io", "json", "datetime", "statistics", "random"),
    *("typing", "string", "re", "collections", "heapq", "bisect", "copy"),
    *("math", "itertools", "functools", "operator"),
)


class _CallableModule(ModuleType):
    """Lets both `copy(row)` and `copy.deepcopy(board)` work. Likewise `random`."""

    def __call__(self, *args: object, **kwargs: object) -> object:
        return getattr(self, self.__name__)(*args, **kwargs)


@cache
def preloaded_names() -> dict[str, object]:
    names: dict[str, object] = {"os": os}  # Not its names: remove(x) deletes a file.
    for module in map(import_module, _MODULES):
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
