"""The code in the docs runs, its boards are the smallest, and its links work."""

import re

import pytest
from helpers import ROOT

from sudoku_kata.board import count_digits, digits_of, from_digits, is_valid, to_board
from sudoku_kata.catalog import load_cases

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language="python"):
    text = page.read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def run_code(code):
    names = {}
    exec(code, names)
    return names


HELPERS, *MISTAKES = blocks(ROOT / "docs" / "mistakes.md")


@pytest.mark.parametrize("page", [*filter(blocks, PAGES)], ids=lambda page: page.stem)
def test_the_assertions_on_a_page_hold(page):
    code = "\n".join(blocks(page))
    assert "assert " in code
    run_code(code)


@pytest.mark.parametrize("code", MISTAKES, ids=range(len(MISTAKES)))
def test_a_mistakes_board_exposes_it_and_is_the_smallest(code, judged):
    names = run_code(HELPERS + code)
    board = to_board(names["smallest"])
    assert names["is_valid"](names["smallest"]) is not is_valid(board)

    # The judge is given the board with three more digits, and has to shed them.
    padded = from_digits({(6, 4): "1", (7, 6): "2", (8, 7): "3"} | digits_of(board))
    crowded = [(padded, is_valid(padded))]
    solution = "class Solution:\n isValidSudoku = staticmethod(is_valid)"
    report = judged(HELPERS + code + solution, stages=[crowded])
    assert count_digits(report.evidence.board) == count_digits(board)


def test_leetcodes_examples_pass_with_no_box_check():
    no_box_check = run_code(HELPERS + MISTAKES[0])["is_valid"]
    examples = [
        case for case in load_cases() if case.name.startswith("leetcode-example")
    ]
    assert [no_box_check(list(case.board)) for case in examples] == [True, False]


def test_the_follow_up_that_reports_conflicts_agrees_with_the_cases():
    answers = run_code("\n".join(blocks(ROOT / "docs" / "follow-ups.md")))
    for case in load_cases():
        assert bool(answers["conflicts"](case.board)) is not is_valid(case.board)


def test_the_readmes_case_is_well_formed_and_rightly_labelled(write):
    [entry] = blocks(ROOT / "README.md", "json")
    [case] = load_cases(write(f'{{"format": 1, "cases": [{entry}]}}', "cases.json"))
    assert case.expected is is_valid(case.board)


def test_links_lead_to_files_and_headings():
    for page in PAGES:
        links = re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8"))
        for name, anchor in links:
            text = (page.parent / name if name else page).read_text("utf-8")
            headings = re.findall(r"^#+ (.*)", text.lower(), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]
            assert anchor in ["", *anchors], f"{page.name} links to {name}#{anchor}"
