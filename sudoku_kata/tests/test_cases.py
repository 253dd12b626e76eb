"""The case file: its labels, its coverage, and what is said when it is malformed."""

import json
import re
import runpy

import pytest
from case_file import read_cases
from helpers import sample

from sudoku_kata.board import DIGITS, EMPTY, UNITS, find_conflicts, is_valid, to_lists
from sudoku_kata.catalog import Case, load_cases
from sudoku_kata.files import InputError

GOOD = {"name": "mine", "why": "A reason.", "board": EMPTY, "expected": True}


def file_of(*cases):
    return json.dumps({"format": 1, "cases": cases}, indent=2)


def test_every_label_agrees_with_the_reference():
    mislabelled = [c.name for c in load_cases() if c.expected is not is_valid(c.board)]
    assert not mislabelled


def test_every_unit_digit_and_position_matters_in_some_case():
    conflicts = [find_conflicts(case.board) for case in load_cases()]
    lone = [found[0] for found in conflicts if len(found) == 1]
    cells_of = {(unit.kind, unit.index): unit.cells for unit in UNITS}

    assert {(conflict.unit, conflict.index) for conflict in lone} == set(cells_of)
    assert {conflict.digit for conflict in lone} == set(DIGITS)
    positions = {
        (conflict.unit, cells_of[conflict.unit, conflict.index].index(cell))
        for conflict in lone
        if len(conflict.cells) == 2
        for cell in conflict.cells
    }
    assert len(positions) == 3 * 9


@pytest.mark.parametrize(
    "name",
    [
        *("aliased_flags", "box_index_sum", "box_sum_45", "checks_diagonals"),
        *("class_state", "dead_cell_invalid", "diagonal_boxes_only", "dots_counted"),
        *("ignores_nine", "mask_overwritten", "no_box_check", "none_when_valid"),
        *("return_in_callback", "return_inside_loop"),
    ],
)
def test_the_cases_alone_get_a_wrong_answer_from_a_wrong_attempt(name):
    solution_class = runpy.run_path(sample(f"wrong/{name}").path)["Solution"]
    assert any(
        solution_class().isValidSudoku(to_lists(case.board)) is not case.expected
        for case in load_cases()
    )


def test_a_board_may_be_pasted_as_lists_in_a_file_saved_on_windows(tmp_path):
    path = tmp_path / "cases.json"
    text = file_of(GOOD | {"board": to_lists(EMPTY)})
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert load_cases(path) == [Case("mine", "A reason.", EMPTY, True)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (file_of(GOOD).replace("true", "True"), "line 18, in or after case 'mine'"),
        (file_of({"name": "mine"}), "case 'mine': \"why\" is missing"),
        (file_of(GOOD, {}), 'case 2: "name" is missing'),
        (file_of(GOOD, []), "case 2: expected an object"),
        (file_of(GOOD, GOOD), "case 'mine': an earlier case has this name"),
        (file_of(GOOD | {"why": " "}), "'mine': \"why\" must be some text"),
        (file_of(GOOD | {"why": "\x1b[2J"}), '"why" has a control character'),
        (file_of(GOOD | {"expected": "true"}), "'mine': \"expected\" must be true"),
        (file_of(GOOD | {"board": EMPTY[1:]}), "'mine': a board has 9 rows, not 8"),
        (file_of(GOOD | {"board": ["a" * 9] * 9}), "'mine': board[0][0] is 'a'"),
        (file_of(GOOD).replace('"why"', '"board"'), "'mine': \"board\" is given twice"),
        (file_of(GOOD).replace("1", "2"), '"format" is 2, but must be 1'),
        (file_of(), "at least one case"),
        ("[" * 1_000_000, "nested too deeply"),
        ("[" * 51 + "]" * 51, "at least one case"),
        (file_of(GOOD | {"name": '"[' * 200, "why": " "}), "must be some text"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_malformed_file_gets_one_message(write, text, message):
    with pytest.raises(InputError) as error:
        load_cases(write(text, "cases.json"))
    assert message in str(error.value)

    # The kata checks the file without the tool, and must blame the same case.
    case = re.search(r"'mine'|case 2|nested too deeply|$", str(error.value))[0]
    with pytest.raises(ValueError, match=case or None):
        read_cases(write(text, "cases.json"))
