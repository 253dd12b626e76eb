"""Checks the case file, so that a slip in a case is not blamed on the solutions."""

import json
import re
from collections import Counter
from itertools import accumulate, combinations, product

CELLS = list(product(range(9), repeat=2))


def are_peers(first, second):
    (r, c), (y, x) = first, second
    return r == y or c == x or (r // 3, c // 3) == (y // 3, x // 3)


def digits_of(rows):
    return {(r, c): rows[r][c] for r, c in CELLS if rows[r][c] != "."}


def conflicts(rows):
    """Each pair of peers that hold the same digit."""
    digits = digits_of(rows)
    equal = [(a, b) for a, b in combinations(digits, 2) if digits[a] == digits[b]]
    return [pair for pair in equal if are_peers(*pair)]


def check_case_file(text):
    brackets = re.findall(r"[\[\]{}]", re.sub(r'"(?:[^"\\]++|\\.)*"?', "", text))
    if max(accumulate(1 if b in "[{" else -1 for b in brackets), default=0) > 50:
        raise ValueError("the brackets are nested too deeply")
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
    return problem_with_expected(case)


def problem_with_expected(case):
    pairs = conflicts(case["board"])
    if case["expected"] and pairs:
        (r, c), (y, x) = pairs[0]
        return f'"expected" is true, but board[{r}][{c}] and board[{y}][{x}] conflict'
    if not case["expected"] and not pairs:
        return '"expected" is false, but no row, column or box repeats a digit'
    return None
