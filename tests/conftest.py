"""Keeps pytest's output short: one message for each cause, one board for a slip."""

import textwrap
from collections import defaultdict
from pathlib import Path

import pytest
from case_file import check_case_file
from leetcode_names import missing_imports

CASE_FILE = Path(__file__).parent.parent / "cases" / "valid_sudoku.json"

solutions_that_lack_imports = set()


def pytest_sessionstart():
    try:
        check_case_file(CASE_FILE.read_text("utf-8-sig"))
    except (OSError, ValueError) as error:
        raise pytest.UsageError(f"{CASE_FILE.name}: {error}") from None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A solution that lacks an import fails once, and its other tests are skipped."""
    if item.path.name != "test_solutions.py":
        return (yield)
    path, case = item.funcargs["path"], item.funcargs.get("case")
    item.user_properties += [
        ("solution", path.stem),
        ("case", case["name"] if case else "every pair of cells"),
    ]
    if path in solutions_that_lack_imports:
        pytest.skip(f"{path.name} lacks an import")
    try:
        return (yield)
    except NameError as error:
        if not (imports := missing_imports(path.read_text("utf-8-sig"), error.name)):
            raise
    solutions_that_lack_imports.add(path)
    item.user_properties.clear()  # This is no wrong answer, to be named among others.
    advice = f"{path.name} uses names that only LeetCode imports for you. Add:"
    pytest.fail("\n    ".join([advice, *imports]), pytrace=False)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_terminal_summary(terminalreporter, config):
    """One slip fails dozens of cases, so draw the first and only name the rest."""
    failed = terminalreporter.stats.get("failed", [])
    undrawn = [report for report in failed if report.user_properties][1:]
    if not undrawn or config.option.verbose > 0:
        return (yield)

    terminalreporter.stats["failed"] = [r for r in failed if r not in undrawn]
    result = yield
    terminalreporter.stats["failed"] = failed

    cases_of = defaultdict(list)
    for test in (dict(report.user_properties) for report in undrawn):
        cases_of[test["solution"]].append(test["case"])
    for solution, cases in cases_of.items():
        names = f"{solution} fails {len(cases)} more: {', '.join(cases)}"
        terminalreporter.line(
            textwrap.fill(names, 80, max_lines=3, break_on_hyphens=False)
        )
    terminalreporter.line('To draw them all: -v, or make test ARGS="-v -k NAME"')
    return result
