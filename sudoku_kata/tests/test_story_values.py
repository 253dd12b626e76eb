"""Every value in a story agrees with a plain run, whatever the slip."""

import re
import sys
from collections import defaultdict
from copy import deepcopy
from random import Random

import pytest

from sudoku_kata.board import to_lists

TEMPLATE = """\
class Solution:
    def isValidSudoku(self, board):
        rows, cols, boxes = {sets}
        for r in {rows}:
            for c in {columns}:
                v = {cell}
                if {blank}:
                    {skip}
                b = {box}
                if {asks}:
                    return False
                rows[r].add(v)
                {store}
                boxes[b].add(v)
            {after_a_row}
        return True
"""
CHOICES = {  # The first of each is right.
    "sets": ["[defaultdict(set) for _ in 'abc']", "[defaultdict(set)] * 3"],
    "rows": ["range(9)", "range(8)", "(0, 1, 2, 3, 5, 6, 7, 8)"],
    "columns": ["range(9)", "range(1, 9)", "range(r, 9)"],
    "cell": ["board[r][c]", "board[r][c - (r - c)]", "board[r][c + 1]"],
    "blank": ["v == '.'", "v in ('.', '9')", "not '1' <= v < '9'", "v != '.'"],
    "skip": ["continue", "break", "pass"],
    "box": ["(r // 3, c // 3)", "r // 3 + c // 3", "(r // 3, c % 3)", "(r // 3,)"],
    "asks": [
        "v in rows[r] or v in cols[c] or v in boxes[b]",
        "v in rows[r] and v in cols[c] or v in boxes[b]",
        "v in (rows[r] or cols[c] or boxes[b])",
        "v == rows[r] or v in cols[c] or v in boxes[b]",
        "len(rows[r] | {v}) < len(rows[r]) or v in cols[c] or v in boxes[b]",
    ],
    "store": ["cols[c].add(v)", "cols[r].add(v)", "cols[c] = {v}", "cols[c].add((v,))"],
    "after_a_row": ["pass", "return True", "boxes.clear()"],
}
STEP = re.compile(
    r"(?P<code>.+?)(?: → (?P<worked>.+?))?(?:, which is (?P<container>.+?))?"
    r"(?:: (?P<result>.+?)(?:, which counts as \w+)?)?(?: raised (?P<error>\w+))?"
    r"(?:, where (?P<where>.+?))?"
    r"(?:, and (?P<place>\S+) is the same object as (?P<other>.+?))?"
    r"(?:, inside the loop on line \d+)?(?: \(for (?P<turn>.+)\))?"
)


def with_slips(seed):
    rng, chosen = Random(seed), {name: CHOICES[name][0] for name in CHOICES}
    for name in rng.sample(sorted(CHOICES), rng.randint(1, 2)):
        chosen[name] = rng.choice(CHOICES[name][1:])
    return TEMPLATE.format(**chosen)


def plain_run(text, board):
    """For each line, the variables as they stood each time that it was about to run."""
    names, moments = {"defaultdict": defaultdict}, defaultdict(list)
    exec(text, names)

    def follow(frame, event, _):
        if event == "line" and frame.f_code.co_name == "isValidSudoku":
            variables = {n: v for n, v in frame.f_locals.items() if n != "self"}
            moments[frame.f_lineno].append(names | deepcopy(variables))
        return follow

    tracer = sys.gettrace()
    sys.settrace(follow)
    try:
        names["Solution"]().isValidSudoku(to_lists(board))
    except IndexError:
        pass
    finally:
        sys.settrace(tracer)
    return moments


def after(statement, moment):
    sets = deepcopy({name: moment[name] for name in ("rows", "cols", "boxes")})
    exec(statement, moment | sets)
    return sets


def holds(step, moment):
    said = STEP.fullmatch(step.text)
    claims = re.findall(r"(\w+) = (\d)", said["turn"] or "")
    claims += [
        c.split(" is ")
        for c in re.split(r"(?:,| and) (?=[a-z].* is )", said["where"] or "")
        if c
    ]
    code = said["code"]
    if said["result"]:
        claims += [(code, said["result"]), (said["worked"] or code, said["result"])]
    elif said["worked"]:
        claims.append((code.partition(" = ")[2], said["worked"]))
    elif re.match(r"\w+\[.*(\.add\(| = )", code) and after(code, moment) != after(
        step.code, moment
    ):
        return False
    if said["container"]:
        claims.append((re.split(" in | == ", code)[-1], said["container"]))
    if said["place"]:
        claims.append((f"{said['place']} is {said['other']}", "True"))
    if step.label:
        claims.append(
            (
                step.label,
                moment.get("v", "") and "v" if step.line > 6 else step.code[4:],
            )
        )
    return all(eval(part, moment) == eval(value, moment) for part, value in claims)


def loop_holds(step, moments):
    said = re.fullmatch(
        r"for (\w) in .* ran with (.*?)(?: \(for r = (\d)\))?", step.text
    )
    name, values, row = said.groups()
    first, to, last = values.partition(" to ")
    told = list(range(int(first), int(last) + 1)) if to else eval(f"[{values}]")
    turns = moments[step.line + 1]
    if name == "r":
        return told == list(dict.fromkeys(turn["r"] for turn in turns))
    rows = [int(row)] if row else range(9)
    return told in [[turn["c"] for turn in turns if turn["r"] == r] for r in rows]


@pytest.mark.parametrize("seed", range(40))
def test_each_step_was_so_in_a_plain_run(seed, judged):
    text = with_slips(seed)
    report = judged(text)
    moments = plain_run(text, report.evidence.board)
    assert report.story.steps
    for step in report.story.steps:
        if " ran with " in step.text:
            assert loop_holds(step, moments), step
        elif " never saw " in step.text:
            cells = {(m["r"], m["c"]) for m in moments[step.line]}
            named = re.findall(
                r"\[(\d)\]\[(\d)\]", step.text.partition(" never saw ")[2]
            )
            is_plain = "v = board[r][c]\n" in text
            assert not is_plain or cells.isdisjoint(
                (int(r), int(c)) for r, c in named
            ), step
        elif " returned " in step.text:
            assert f"returned {report.evidence.got}" in step.text
        else:
            assert any(holds(step, moment) for moment in moments[step.line]), step
