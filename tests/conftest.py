"""Keeps pytest's output short: one message for a bad case, one board for a slip."""

import json
import re
import textwrap
from collections import Counter, defaultdict
from pathlib import Path

import pytest

CASE_FILE = Path(__file__).parent.parent / "cases" / "valid_sudoku.json"


def pytest_sessionstart():
    try:
        check_case_file(CASE_FILE.read_text("utf-8-sig"))
    except (OSError, ValueError, RecursionError) as error:
        raise pytest.UsageError(f"{CASE_FILE.name}: {error}") from None


def check_case_file(text):
    try:
        document = json.loads(text, object_pairs_hook=without_repeated_keys)
    except json.JSONDecodeError as error:
        names = re.findall(r'"name"\s*:\s*"(.*?)"', text[: error.pos])
        near = f", in or after case {names[-1]!r}" if names else ""
        raise ValueError(f"line {error.lineno}{near}: {error.msg}") from None
    match document:
        case {"format": 1, "cases": [_, *_] as cases}:
            names = set()
        case _:
            raise ValueError('expected {"format": 1, "cases": [at least one case]}')
    for number, case in enumerate(cases, start=1):
        name = case.get("name") if isinstance(case, dict) else None
        if problem := problem_with(case, names):
            raise ValueError(f"case {name or number!r}: {problem}")
        names.add(name)


def without_repeated_keys(pairs):
    # JSON would keep the last value, and two cases run together would lose one.
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise ValueError(f"case {dict(pairs).get('name')!r}: two of {key!r}")
    return dict(pairs)


def problem_with(case, earlier_names):
    if not isinstance(case, dict):
        return "expected an object in braces"
    for key in ("name", "why"):
        if not isinstance(case.get(key), str) or not case[key].strip():
            return f'"{key}" must be some text'
        if re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", case[key]):
            return f'"{key}" has a control character in it'
    if case["name"] in earlier_names:
        return "an earlier case has this name"
    if not isinstance(case.get("expected"), bool):
        return '"expected" must be true or false, without quotes'
    if not isinstance(case.get("board"), list) or len(case["board"]) != 9:
        return '"board" must be a list of 9 rows'
    for r, row in enumerate(case["board"]):
        if not isinstance(row, str | list) or len(row) != 9:
            return f"board[{r}] must have 9 cells"
        for c, cell in enumerate(row):
            if cell not in [*"123456789."]:
                return f'board[{r}][{c}] is {cell!r}, not "1" to "9" or "."'
    return None


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_terminal_summary(terminalreporter, config):
    """One slip fails dozens of cases, so draw the first and only name the rest."""
    failed = terminalreporter.stats.get("failed", [])
    undrawn = [r for r in failed if "test_solutions.py" in r.nodeid][1:]
    if not undrawn or config.option.verbose > 0:
        return (yield)

    terminalreporter.stats["failed"] = [r for r in failed if r not in undrawn]
    result = yield
    terminalreporter.stats["failed"] = failed

    cases_of = defaultdict(list)
    for report in undrawn:
        solution, _, case = report.nodeid.partition("[")[2][:-1].partition("-")
        cases_of[solution].append(case or "every pair of cells")
    for solution, cases in cases_of.items():
        names = f"{solution} fails {len(cases)} more: {', '.join(cases)}"
        terminalreporter.line(
            textwrap.fill(names, 80, max_lines=3, break_on_hyphens=False)
        )
    terminalreporter.line('To draw them all: -v, or make test ARGS="-v -k NAME"')
    return result
