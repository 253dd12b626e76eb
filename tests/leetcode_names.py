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


def missing_imports(code, undefined_name):
    """The import for the name that raised, and for any that would raise next."""
    if not import_for(undefined_name, code):
        return []
    table = symtable(code, "solution", "exec")
    defined = {s.get_name() for s in table.get_symbols() if s.is_local()}
    others = set() if "import *" in code else global_names(table) - defined
    names = {undefined_name} | others - set(dir(builtins))
    return sorted(filter(None, (import_for(name, code) for name in names)))


def global_names(table):
    own = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_global()}
    return own.union(*map(global_names, table.get_children()))


def import_for(name, code):
    if name in (*MODULES, "os") and f"{name}." in code:  # copy.copy(), and not copy()
        return f"import {name}"
    for module in map(import_module, MODULES):
        if name in getattr(module, "__all__", vars(module)):
            return f"from {module.__name__} import {name}"
    return None
