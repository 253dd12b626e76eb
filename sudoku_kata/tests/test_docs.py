"""The code in the docs runs, its boards are the smallest, and its links work."""

import re

import pytest
from helpers import ROOT, screen, unwrapped

from sudoku_kata.board import count_digits, digits_of, from_digits, is_valid
from sudoku_kata.catalog import load_cases

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MISTAKES_PAGE = ROOT / "docs" / "mistakes.md"


def blocks(page, language="python"):
    text = page.read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def run_code(code):
    names = {}
    exec(code, names)
    return names


def mistakes():
    """By heading: the wrong code, and what the page says that the judge says."""
    page = MISTAKES_PAGE.read_text("utf-8")
    right = blocks(MISTAKES_PAGE)[0]
    pattern = r"^## ([^\n]*).*?```(\w+)\n(.*?)```\s*```text\n(.*?)```"
    found = {}
    for title, kind, code, said in re.findall(pattern, page, re.DOTALL | re.MULTILINE):
        if kind == "diff":
            old, new = ("".join(re.findall(rf"(?m)^[{x}](.*\n)", code)) for x in "-+")
            assert old in right
            code = right.replace(old, new)
        found[title] = code, said
    assert len(found) == page.count("\n## ")
    return found


MISTAKES = mistakes()


@pytest.mark.parametrize("name", ["approaches", "follow-ups", "reference"])
def test_the_assertions_on_a_page_hold(name):
    code = "\n".join(blocks(ROOT / "docs" / f"{name}.md"))
    assert "assert " in code
    run_code(code)


def test_the_mistakes_start_from_a_right_answer(judged):
    assert judged(blocks(MISTAKES_PAGE)[0]).accepted


@pytest.mark.parametrize("title", MISTAKES)
def test_a_mistakes_board_exposes_it_and_is_the_smallest(title, judged):
    code, said = MISTAKES[title]
    report = judged(code)
    assert unwrapped(said) in unwrapped(screen(report))

    # Given that board with one more digit, the judge has to shed it.
    board = report.evidence.board
    padded = from_digits({(8, 5): "2"} | digits_of(board))
    shrunk = judged(code, stages=[[(padded, is_valid(padded))]]).evidence.board
    assert count_digits(padded) > count_digits(shrunk) == count_digits(board)


def test_leetcodes_examples_pass_with_no_box_check(judged):
    examples = [c for c in load_cases() if c.name.startswith("leetcode-example")]
    trials = [(case.board, case.expected) for case in examples]
    assert len(trials) == 2
    assert judged(MISTAKES["No box check"][0], stages=[trials]).accepted


def test_the_follow_up_that_reports_conflicts_agrees_with_the_cases():
    answers = run_code("\n".join(blocks(ROOT / "docs" / "follow-ups.md")))
    for case in load_cases():
        assert bool(answers["conflicts"](case.board)) is not is_valid(case.board)


@pytest.mark.parametrize("name", ["is_valid_by_units", "is_valid_by_keys"])
def test_a_variant_in_the_guide_agrees_with_the_cases(name):
    variant = run_code("\n".join(blocks(ROOT / "docs" / "approaches.md")))[name]
    for case in load_cases():
        assert variant(case.board) is is_valid(case.board)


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
