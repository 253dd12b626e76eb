"""From a solution's file to its class, or to what has to change in it."""

import io
import runpy
import sys
from pathlib import Path

import pytest
from leetcode_names import missing_imports

ROOT = Path(__file__).parent.parent
RUNGS = sorted(ROOT.glob("solutions/ladder/*/step*.py"))
SOLVER_RUNGS = [path for path in RUNGS if b"def solveSudoku" in path.read_bytes()]
STREAMS = ("stdin", "stdout", "stderr", "__stdin__", "__stdout__", "__stderr__")


class NeedsAChange(Exception):
    """The message says which."""


def load(path, method="isValidSudoku"):
    with pytest.MonkeyPatch.context() as patch:
        for name in STREAMS:  # A file that wrapped pytest's own would close it.
            patch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(), "utf-8"))
        solution_class = runpy.run_path(str(path)).get("Solution")
    if not hasattr(solution_class, method):
        raise NeedsAChange(
            "needs the class and the method that LeetCode calls:\n"
            f"    class Solution:\n        def {method}(self, board):"
        )
    return solution_class


def advice_on(error, path):
    """The rest of a sentence about the file, or None if the error speaks for itself."""
    match error:
        case NeedsAChange():
            return str(error)
        case NameError(name=name):
            if imports := missing_imports(path.read_text("utf-8-sig"), name):
                lead = "uses names that only LeetCode imports for you. Add:"
                return "\n    ".join([lead, *imports])
        case ModuleNotFoundError(name=name):
            return (
                f"imports {name}, which is not found here.\n"
                "A solution stands alone: paste in the code that it needs."
            )
        case RecursionError():
            return (
                f"recurses deeper than {sys.getrecursionlimit():,} calls.\n"
                "If the recursion does end, add a call of sys.setrecursionlimit()."
            )
    return None
