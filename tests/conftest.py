"""Keeps pytest's output short: one message for each cause, one board for a slip."""

import sys
import textwrap
from collections import defaultdict
from pathlib import Path

import pytest
from case_file import check_case_file
from loading import advice_on
from time_limit import watchdog

CASE_FILE = Path(__file__).parent.parent / "cases" / "valid_sudoku.json"

solutions_to_mend = set()


def pytest_sessionstart():
    try:
        check_case_file(CASE_FILE.read_text("utf-8-sig"))
    except (OSError, ValueError) as error:
        raise pytest.UsageError(f"{CASE_FILE.name}: {error}") from None
    if "pydevd" not in sys.modules:  # That is the debugger of most editors.
        watchdog.start()


def pytest_enter_pdb():
    watchdog.is_on = False


@pytest.fixture(autouse=True)
def time_limit(request):
    watchdog.restart()
    watchdog.test = request.node.name
    yield
    watchdog.test = None


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    """A solution that raises fails once, and its other tests are skipped."""
    path = pyfuncitem.funcargs.get("path")
    if path in solutions_to_mend:
        pytest.skip(f"{path.name} has failed already")
    try:
        return (yield)  # The test runs here.
    except Exception as error:
        if not path:
            raise
        solutions_to_mend.add(path)
        pyfuncitem.user_properties.clear()  # It is no wrong answer, to be only named.
        if not (advice := advice_on(error, path)):
            raise
    pytest.fail(f"{path.name} {advice}", pytrace=False)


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
