"""Each step from single_pass_sets to bitmask is a right answer."""

import pytest
from test_solutions import CASES, ROOT, check, load

STEPS = sorted((ROOT / "solutions" / "ladder").glob("step*.py"))


@pytest.mark.parametrize("path", STEPS, ids=lambda path: path.stem)
@pytest.mark.timeout(3)
def test_a_step_agrees_with_the_cases(path):
    solution_class = load(path)
    for case in CASES:
        check(solution_class, case["board"], case["expected"], case["why"])
