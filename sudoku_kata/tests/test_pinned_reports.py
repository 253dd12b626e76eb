"""Each wrong sample's report is kept beside it, so that any change shows in a diff.

`make pin` writes them anew. Read that diff before you commit it.
"""

import re
from dataclasses import replace

import pytest
from helpers import ATTEMPTS, ENDLESS, sample, screen, task_of

RIGHT_FOLDERS = {"review", "right", "warned"}
RIGHT = {
    "any-size/sets",
    "moves/scans_the_board",
    "moves/searches_a_list_of_ints",
    "moves/searches_its_history",
    "moves/sets",
    "solver/plain_backtracking",
}
SAMPLES = {
    f"{path.parent.name}/{path.stem}"
    for path in ATTEMPTS.glob("*/*.txt")
    if path.parent.name not in RIGHT_FOLDERS
}
# To shrink these takes seconds. test_solver.py has their verdicts.
COSTLY = {"solver/guesses_one_deep", "solver/raises_after_5000_calls"}
WRONG = sorted(SAMPLES - RIGHT - ENDLESS - COSTLY)


def pinned_text(report):
    """The screen at 80 x 24, and then the whole story, uncut and unwrapped."""
    if report.place:  # Python words its errors differently in each version.
        *others, error = report.reasons
        error = re.sub(r"(Error on line \d+): .*", r"\1: …", error)
        report = replace(report, reasons=[*others, error])
    steps = [f"{s.label:11} {s.line:2} │ {s.text}" for s in report.story.steps]
    return "\n".join([screen(report), "", "The whole story:", *steps, ""])


@pytest.mark.parametrize("name", WRONG)
def test_a_report_is_as_it_was_pinned(name, judged, pytestconfig):
    task = task_of(name)
    report = judged(sample(name).text, 60, task)
    pinned = ATTEMPTS / f"{name}.report"
    assert not report.accepted
    if pytestconfig.getoption("--pin"):
        pinned.write_text(pinned_text(report), "utf-8", newline="\n")
    assert pinned_text(report) == pinned.read_text("utf-8")
