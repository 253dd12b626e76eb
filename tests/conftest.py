"""Keeps pytest's output short: one message for each cause, one board for a slip."""

import sys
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


@pytest.hookimpl(wrapper=True, trylast=True)
def pytest_runtest_call(item):
    """An endless loop ends the run, since it would hold up each test after it."""
    if sys.platform == "win32":  # There a timeout shows only what the test printed.
        print(item.name)
    try:
        return (yield)  # The test runs here.
    except pytest.fail.Exception as failure:
        if not failure.msg.startswith("Timeout"):  # That is pytest-timeout's word.
            raise
        board = getattr(failure, "__notes__", [])
    item.session.shouldfail = "stopped, since the other tests might hang too"
    item.user_properties.clear()  # It is no wrong answer, to be only named.
    problem = f"{item.name} ran out of time. Is a loop endless?"
    pytest.fail("\n".join([problem, *board]), pytrace=False)


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    """A solution that lacks an import fails once, and its other tests are skipped."""
    path = pyfuncitem.funcargs.get("path")
    if path in solutions_that_lack_imports:
        pytest.skip(f"{path.name} lacks an import")
    try:
        return (yield)
    except NameError as error:
        imports = path and missing_imports(path.read_text("utf-8-sig"), error.name)
        if not imports:
            raise
    solutions_that_lack_imports.add(path)
    pyfuncitem.user_properties.clear()  # It is no wrong answer, to be only named.
    advice = f"{path.name} uses names that only LeetCode imports for you. Add:"
    pytest.fail("\n    ".join([advice, *imports]), pytrace=False)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_terminal_summary(terminalreporter, config):
    """One slip fails dozens of cases, so draw the first and only name the rest."""
    failures = terminalreporter.stats.get("failed", [])
    # Only the tests of an answer note their solution and case.
    wrong_answers = [failure for failure in failures if failure.user_properties]
    undrawn = wrong_answers[1:]
    if not undrawn or config.option.verbose > 0:
        return (yield)

    terminalreporter.stats["failed"] = [f for f in failures if f not in undrawn]
    result = yield  # Pytest prints the failures here, and counts them later.
    terminalreporter.stats["failed"] = failures

    for line in naming(undrawn):
        terminalreporter.line(line)
    return result


def naming(failures):
    cases_of = defaultdict(list)
    for failure in failures:
        [(solution, case)] = failure.user_properties
        cases_of[solution].append(case)
    for solution, cases in cases_of.items():
        names = f"{solution} fails {len(cases)} more: {', '.join(cases)}"
        yield textwrap.fill(names, 80, max_lines=3, break_on_hyphens=False)
    yield 'To draw them all: -v, or make test ARGS="-v -k NAME"'
