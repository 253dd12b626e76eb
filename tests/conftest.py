"""Keeps pytest's output short: one message for each cause, one board for a slip."""

import signal
import textwrap
from collections import defaultdict

import pytest
from case_file import CASE_FILE, read_cases
from loading import advice_on

solutions_to_mend = set()


def pytest_sessionstart():
    try:
        read_cases()
    except (OSError, ValueError) as error:
        raise pytest.UsageError(f"{CASE_FILE.name}: {error}") from None


def skip_its_other_tests(item):
    if path := item.funcargs.get("path"):
        solutions_to_mend.add(path)
    item.user_properties.clear()  # It is no wrong answer, to be only named.


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    """A solution that raises fails once, with advice if there is any."""
    path = pyfuncitem.funcargs.get("path")
    if path in solutions_to_mend:
        pytest.skip(f"{path.name} has failed already")
    try:
        return (yield)  # The test runs here.
    except Exception as error:
        skip_its_other_tests(pyfuncitem)
        advice = path and advice_on(error, path)
        if not advice:
            raise
    pytest.fail(f"{path.name} {advice}", pytrace=False)


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_timeout_set_timer(item, settings):
    """A solution that hangs fails once too. If it catches that, the run is ended."""
    from pytest_timeout import is_debugging, timeout_sigalrm, timeout_timer

    capture = item.config.pluginmanager.getplugin("capturemanager")

    def fail_the_test(*_):
        __tracebackhide__ = True
        if not is_debugging():
            skip_its_other_tests(item)
            capture.read_global_capture()  # Endless prints would bury the report.
            signal.signal(signal.SIGALRM, end_the_run)
            signal.alarm(2)
            timeout_sigalrm(item, settings)

    def end_the_run(*_):
        capture.read_global_capture()
        print(f"{item.name} ran out of time, and went on. Is a loop endless?")
        timeout_timer(item, settings)

    result = yield  # The library sets its alarm here, except on Windows.
    if settings.method == "signal":
        signal.signal(signal.SIGALRM, fail_the_test)
    return result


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
