"""The imports that pasted code lacks, because LeetCode makes them beforehand."""

import builtins
from importlib import import_module
from symtable import symtable

# Where two share a name the earlier wins: Counter is the one in collections.
MODULES = (
    *("operator", "functools", "itertools", "math", "copy", "bisect", "heapq"),
    *("collections", "re", "string", "typing", "random", "statistics", "datetime"),
    *("json", "io", "sys"),
)


def missing_imports(code, name_that_raised):
    """The import for that name, and for any that would raise next."""
    if not import_for(name_that_raised, code):
        return []
    names = {name_that_raised} | undefined_names(code)
    imports = [import_for(name, code) for name in names]
    return sorted(line for line in imports if line)


def undefined_names(code):
    if "import *" in code:  # It may define anything.
        return set()
    file = symtable(code, "solution", "exec")
    defined = {symbol.get_name() for symbol in file.get_symbols() if symbol.is_local()}
    return globals_used_in(file) - defined - set(dir(builtins))


def globals_used_in(scope):
    names = {symbol.get_name() for symbol in scope.get_symbols() if symbol.is_global()}
    for inner_scope in scope.get_children():
        names |= globals_used_in(inner_scope)
    return names


def import_for(name, code):
    is_used_as_a_module = f"{name}." in code  # copy.copy(), and not copy()
    if is_used_as_a_module and name in (*MODULES, "os"):
        return f"import {name}"
    for module in map(import_module, MODULES):
        public_names = getattr(module, "__all__", vars(module))
        if name in public_names:
            return f"from {module.__name__} import {name}"
    return None
