"""Each rung of a ladder gives right answers, or its time would prove nothing."""

import pytest
from loading import load
from test_follow_ups import PUZZLES, check_solver
from test_solutions import CASES, ROOT, check

RUNGS = sorted((ROOT / "solutions" / "ladder").glob("*/step*.py"))


@pytest.mark.parametrize("path", RUNGS, ids=lambda p: f"{p.parent.name}-{p.stem}")
def test_a_rung_is_right(path):
    if "def solveSudoku" in path.read_text("utf-8"):
        for kind in ("ordinary", "nested"):
            check_solver(load(path, "solveSudoku"), PUZZLES[kind])
    else:
        solution_class = load(path)
        for case in CASES:
            check(solution_class, case["board"], case["expected"], case["why"])
