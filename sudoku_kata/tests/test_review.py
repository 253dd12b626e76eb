"""A right attempt is accepted, and its review says only what was seen."""

import json
import re

import pytest
from helpers import ROOT, correct_but, fits, read_source, sample, source_of

from sudoku_kata.catalog import solution_paths
from sudoku_kata.tasks.valid_sudoku.review import review_of

ONE_PASS = sample("right/repeats_the_subscript").text


def one_pass_after(first):
    return ONE_PASS.replace("        in_row,", f"        {first}\n        in_row,", 1)


@pytest.fixture
def reviewed(child, monkeypatch):
    """The ratio is given, so that a busy machine changes no remark."""

    def reviewed(source, ratio=1.0):
        monkeypatch.setattr(
            "sudoku_kata.tasks.valid_sudoku.review.time_ratio", lambda *_: ratio
        )
        return review_of(child, source)

    return reviewed


def topics(result):
    words = ("One pass", "only once", "without reading", "constant time", "time go")
    return [word for word in words if any(word in r for r in result.remarks)]


@pytest.mark.parametrize(
    ("name", "visits", "stops_early", "remarks", "warning"),
    [
        ("right/repeats_the_subscript", 1, True, ["One pass"], ""),
        ("right/never_stops_early", 1, False, ["without reading"], ""),
        ("review/stops_early_in_rows_only", 1, True, ["without reading"], ""),
        ("review/compares_with_every_earlier_digit", 1, True, ["constant time"], ""),
        ("review/a_list_for_each_unit", 1, True, ["constant time"], ""),
        ("review/lists_that_hold_blanks_too", 1, True, ["constant time"], ""),
        ("review/compares_blanks_too", 1, True, ["constant time"], ""),
        ("review/asks_string_digits", 1, True, ["One pass"], ""),
        ("review/builds_a_table_at_its_first_call", 1, True, ["One pass"], ""),
        (
            "review/sets_that_hold_blanks_too",
            3,
            True,
            ["only once", "without reading"],
            "",
        ),
        ("right/lintcode_name", 1, False, ["without reading"], ""),
        ("right/no_imports", 1, False, ["without reading"], ""),
        (
            "right/slow_all_pairs",
            80,
            True,
            ["only once", "without reading", "constant time"],
            "",
        ),
        (
            "warned/erases_board",
            8.4,
            True,
            ["only once", "constant time"],
            "changes the board",
        ),
        ("warned/instance_state", 1, True, [], "state on self"),
    ],
)
def test_correct_code_as_people_write_it(
    name, visits, stops_early, remarks, warning, judged, reviewed, first_stage
):
    source = sample(name)
    assert judged(source, stages=[first_stage[::10]]).accepted
    result = reviewed(source)
    assert (result.visits_per_cell, result.stops_early) == (visits, stops_early)
    assert topics(result) == remarks
    assert ("single_pass_sets" in result.read_next) is (
        remarks not in ([], ["One pass"])
    )
    assert [warning in text for text in result.warnings] == [True] * bool(warning)


@pytest.mark.parametrize(("name", "visits"), [("three_pass", 3), ("bitmask", 1)])
def test_every_review_leads_to_the_interview(name, visits, reviewed):
    result = reviewed(read_source(solution_paths()[name]))
    assert (result.visits_per_cell, result.warnings) == (visits, [])
    page, heading = result.read_next.split()[-1].split("#")
    assert (
        f"## {heading.replace('-', ' ')}\n" in (ROOT / page).read_text("utf-8").lower()
    )


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a_list_for_each_unit", " in "),
        ("compares_with_every_earlier_digit", "=="),
        ("joins_three_sets", " | "),
        ("lists_that_hold_blanks_too", " in "),
        ("compares_blanks_too", "=="),
    ],
)
def test_the_line_that_is_blamed_is_the_one_that_searches(name, code, reviewed):
    source = sample(f"review/{name}")
    [remark] = reviewed(source).remarks
    line = source.line(int(re.search(r"line (\d+)", remark)[1]))
    assert line.startswith("if ") and code in line
    assert re.search(r"had about \d+ .* for each digit", remark)


@pytest.mark.parametrize(
    "is_a_digit",
    [
        "digit in tuple('123456789')",
        "digit in list('123456789.') and digit != '.'",
        "digit in '.' + string.digits and digit != '.'",
        "int(digit.replace('.', '0')) in [*range(1, 10)]",
        "digit not in ('.', '0', '', ' ', None)",
    ],
)
def test_to_ask_whether_a_cell_is_a_digit_is_no_search(is_a_digit, reviewed):
    text = sample("review/asks_string_digits").text
    assert "digit in string.digits" in text
    source = source_of(text.replace("digit in string.digits", is_a_digit))
    assert topics(reviewed(source)) == ["One pass"]


def test_a_long_list_is_searched_though_it_starts_with_the_digits(reviewed):
    text = sample("review/asks_string_digits").text
    source = source_of(text.replace("string.digits", "string.digits * 9"))
    assert topics(reviewed(source)) == ["constant time"]


def test_a_fault_in_the_wording_of_a_remark_is_not_hidden(reviewed, monkeypatch):
    monkeypatch.setattr(
        "sudoku_kata.tasks.valid_sudoku.review._on_a_line", lambda *_: 1 / 0
    )
    with pytest.raises(ZeroDivisionError):
        reviewed(sample("review/a_list_for_each_unit"))


@pytest.mark.parametrize(("ratio", "remark"), [(2.9, "One pass"), (3.1, "time go")])
def test_one_pass_is_praised_unless_it_is_slow(ratio, remark, reviewed):
    assert topics(reviewed(source_of(ONE_PASS), ratio)) == [remark]


def test_code_that_works_on_a_copy_is_not_praised_for_one_pass(reviewed):
    result = reviewed(source_of(one_pass_after("board = deepcopy(board)")))
    assert (result.visits_per_cell, result.stops_early) == (1, False)
    assert "copy" in result.findings[0]
    assert "One pass" not in topics(result)


def test_reads_that_cannot_be_seen_are_not_counted(reviewed):
    result = reviewed(source_of(one_pass_after("board = eval(str(board))")))
    assert (result.visits_per_cell, result.stops_early) == (None, None)
    assert topics(result) == []


def test_json_and_screen(run, write, one_stage):
    attempt = write(correct_but("board.reverse()"))
    code, out, _ = run("judge", attempt, "--json")
    result = json.loads(out)
    assert (code, result["peers"], result["returned_at"]) == (0, None, None)
    assert result["review"].pop("time_ratio") > 0
    assert len(result["review"].pop("remarks")) == 2
    assert result["review"] == {"visits_per_cell": 2, "stops_early": False}
    assert fits(run("judge", attempt)[1])


@pytest.mark.parametrize("printing", ["print(board)", "sys.stderr.write('here')"])
def test_figures_wait_until_the_prints_are_gone(printing, run, write, one_stage):
    result = json.loads(run("judge", write(one_pass_after(printing)), "--json")[1])
    [remark] = result["review"].pop("remarks")
    assert "prints" in remark
    assert set(result["review"].values()) == {None}


def test_pythons_warning_is_no_print_and_withholds_nothing(run, write, one_stage):
    attempt = write(one_pass_after('board is "."'))
    result = json.loads(run("judge", attempt, "--json")[1])
    [warning] = result["warnings"]
    assert re.match(r"Line \d gets a SyntaxWarning from Python: \"is\" with", warning)
    assert result["review"]["visits_per_cell"] == 1


def test_a_print_outside_the_method_withholds_nothing(run, write, one_stage):
    assert "Visits: 1" in run("judge", write(f"{ONE_PASS}\nprint('loaded')"))[1]


def test_a_function_with_no_class_is_accepted_and_told_of_the_class(
    run, write, one_stage
):
    code, out, _ = run("judge", write(sample("right/bare_function").text))
    assert (code, "class Solution" in out) == (0, True)
    assert "class Solution" not in run("judge", write(ONE_PASS))[1]


def test_compare_is_recommended_with_the_judges_time_limit(run, write, one_stage):
    out = run("judge", write(ONE_PASS), "--time-limit=7")[1]
    assert re.search(r"compare.*--time-limit=7.*Next question", out, re.DOTALL)


def test_the_findings_say_what_was_measured_and_no_more(reviewed):
    assert reviewed(source_of(ONE_PASS), ratio=1.5).findings == [
        "Visits: 1 for each cell of a valid puzzle.",
        "Early exit: for a conflict in a row, in a column and in a box.",
        "Time: 1.5x single_pass_sets, side by side.",
    ]
    unseen = source_of(one_pass_after("board = eval(str(board))"))
    assert reviewed(unseen, ratio=None).findings == [
        "Visits: it reads the board in a way that cannot be counted."
    ]


def test_a_search_of_a_list_is_called_that(reviewed):
    [remark] = reviewed(sample("review/a_list_for_each_unit")).remarks
    assert "items to search" in remark
