import io
import json

import pytest
from helpers import correct_but, fits, on_a_terminal, read_source, sample, source_of

from sudoku_kata.board import CELLS, EMPTY, from_digits
from sudoku_kata.catalog import solution_paths
from sudoku_kata.cli.stepping import move
from sudoku_kata.trace import STEP_LIMIT, trace
from sudoku_kata.views.text import Size
from sudoku_kata.views.trace import step_screen

BOARD = from_digits({(0, 2): "5", (1, 1): "5"})


def traced(body, **options):
    method = "".join(f"        {line}\n" for line in body.split("\n"))
    text = f"class Solution:\n    def isValidSudoku(self, board):\n{method}"
    return trace(source_of(text), BOARD, **options)


def changes(steps):
    return [[change.text for change in step.changes] for step in steps]


def reads(result):
    return [cell for step in result.steps for cell in step.cells]


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("three_pass", 243),
        ("pivot_filter", 243),
        ("single_pass_sets", 81),
        ("byte_tables", 81),
    ],
)
def test_reads_show_the_number_of_passes(run, name, count):
    code, out, _ = run("trace", name, "--case", "empty-board", "--json")
    result = json.loads(out)
    cells = [tuple(cell) for step in result["steps"] for cell in step["cells"]]
    assert (code, result["result"], len(cells)) == (0, True, count)
    assert set(cells) == set(CELLS)
    last_line = read_source(solution_paths()[name]).line(result["steps"][-1]["line"])
    assert last_line.startswith("return")


def test_the_picture_shows_an_early_exit(run, write):
    _, out, _ = run("trace", "bitmask", "--board", write("".join(BOARD)))
    assert fits(out, lines=24)
    assert "1 1 - │" in out
    assert ". 5*. │" in out
    assert "11 board reads of 11 cells." in out
    assert out.endswith("│ return False\n")  # and not with "That is wrong"


def test_the_picture_tells_three_passes_from_one(run):
    assert run("trace", "three_pass")[1].count("3 3 3 │ 3 3 3 │ 3 3 3\n") == 9
    assert run("trace", "bitmask")[1].count("1 1 1 │ 1 1 1 │ 1 1 1\n") == 9


def test_every_way_to_read_a_row_is_seen_once():
    whole = list(range(9))
    ways = {
        "row[-1]": [8],
        "row[1:6:2]": [1, 3, 5],
        "'5' in row": [0, 1, 2],
        "row.index('5', 1)": [1, 2],
        "next(reversed(row))": [8],
        "len(row)": [],
        "row.count('5')": whole,
        "row.copy()[0]": whole,
        "deepcopy(row)[0]": whole,
        "''.join(row)": whole,
        "set(row)": whole,
        "row + []": whole,
        "[] + row": whole,
        "row == []": whole,
        "alias = cells = []; cells += row; assert alias": whole,
        "row.pop()": [8],
    }
    result = traced("\n".join(["row = board[0]", *ways]), with_variables=True)
    assert result.fault is None
    seen = [[column for _, column in step.cells] for step in result.steps[1:]]
    assert dict(zip(ways, seen, strict=True)) == ways


def test_a_read_after_a_call_belongs_to_the_calling_line():
    result = traced("def one():\n    return 1\nboard[one()][0]\nreturn True")
    assert [(step.line, step.cells) for step in result.steps if step.cells] == [
        (5, [(1, 0)])
    ]


def test_changes_name_the_item_that_changed():
    body = "n = 1\nrows, seen = [0, 0], set()\nrows[1] = 4\nseen.add('5')\nself.n = n"
    steps = traced(f"pass\n{body}", with_variables=True).steps
    assert changes(steps[1:]) == [
        ["n = 1"],
        ["rows = [0, 0]", "seen = set()"],
        ["rows[1] = 4"],
        ["seen gains '5'"],
        ["self.n = 1"],
    ]


def test_a_helper_shows_its_return_and_then_none_of_its_variables():
    result = traced(
        "def half(n):\n    old = n\n    return n // 2\nhalf(8)\nhalf(2)\nreturn True",
        with_variables=True,
    )
    screens = [
        "\n".join(map(str, step_screen(result, position, {}, Size())))
        for position, step in enumerate(result.steps)
        if step.line in (4, 5)
    ]
    assert ["> half() returned 4" in screen for screen in screens] == [0, 1, 0, 0]
    assert ["returned 4" in s or "old = 8" in s for s in screens] == [1, 1, 0, 0]


def test_an_exception_ends_the_trace_at_its_line():
    result = traced("def inner():\n    board[0][9]\ninner()", with_variables=True)
    assert result.steps[-1].line == 4
    assert result.fault.message == "IndexError on line 4: list index out of range"


def test_an_endless_loop_stops_even_if_it_catches_everything():
    result = traced("while True:\n    try: board[0]\n    except BaseException: pass")
    assert len(result.steps) == STEP_LIMIT
    assert "Stopped after 30,000 steps" in result.fault.message


def test_the_result_comes_from_plain_lists():
    result = traced("return type(board[0]) is list")
    assert (result.result, result.faithful) == (True, False)


@pytest.mark.parametrize(
    ("name", "result"), [("no_box_check", True), ("class_state", False)]
)
def test_the_judges_command_traces_the_failure(
    run, name, result, one_stage, write, monkeypatch
):
    monkeypatch.chdir(write(sample(f"wrong/{name}").text).parent)
    command = run("judge")[1].split("Step through it:")[1].splitlines()[0]
    out = run(*command.split()[1:])[1]
    assert f"Returned {result} from line" in out
    assert f"expected {not result}" in out


def test_a_wrong_answer_on_a_board_of_ones_own_is_called_wrong(run, write):
    attempt, board = write(correct_but("return True")), write("".join(BOARD), "board")
    out = run("trace", attempt, "--board", board)[1]
    assert "wrong" in out
    assert "board[0][2] and board[1][1]" in out
    result = json.loads(run("trace", attempt, "--board", board, "--json")[1])
    assert (result["result"], result["expected"]) == (True, False)


def test_masks_are_in_binary_and_other_numbers_are_not():
    body = "pass\nr, rows = 5, [0, 0]\nflag = 1 << r\nrows[1] |= flag"
    assert changes(traced(body, with_variables=True).steps[1:]) == [
        ["r = 5", "rows = [0, 0]"],
        ["flag = 0b0000100000"],
        ["rows[1] = 0b0000100000"],
    ]


def test_a_nested_helper_is_listed_by_its_name():
    steps = traced(
        "pass\ndef clean(unit): pass\nreturn True", with_variables=True
    ).steps
    assert changes(steps[1:2]) == [["clean() is defined"]]


def test_keys_move_by_line_and_by_digit():
    result = traced("pass\nboard[0][2]\nboard[0][3]\nboard[1][1]\npass\nreturn True")
    position, visited = 0, []
    for key in "bcccnbCCCen?s":
        position = move(result, position, key)
        visited.append(position)
    assert visited == [0, 1, 3, 5, 5, 4, 3, 1, 0, 5, 5, 5, 0]


def test_next_line_skips_the_turns_of_a_comprehension():
    result = traced("pass\n[n for n in range(5)]\nreturn True")
    assert move(result, 0, "n") == len(result.steps) - 2 > 2


@pytest.mark.parametrize("size", [(79, 23), (69, 23), (119, 13), (119, 49), (49, 9)])
def test_every_screen_fits_the_terminal_and_marks_its_line(size):
    text = correct_but("wide = '\\x1b[2J' * 40  # \x1b[2J" + " long" * 30)
    result = trace(source_of(text), EMPTY, with_variables=True)
    width, height = size
    for position in [*range(0, len(result.steps), 25), len(result.steps) - 1]:
        lines = step_screen(result, position, {"q": "quit"}, Size(width, height))
        screen = "\n".join(map(str, lines))
        assert fits(screen, height, width)
        assert f"> {result.steps[position].line:>3} " in screen
        assert ("\x1b" in screen, screen.endswith("q quit")) == (False, True)


def test_a_wide_terminal_shows_a_long_line_whole():
    result = traced("return True  #" + " long" * 16 + " end")
    assert " end" in str(step_screen(result, 0, {}, Size(119, 23))[2])


def test_a_follow_ups_answer_is_not_called_unknown(run):
    code, _, err = run("trace", "exact_cover")
    assert (code, "exact_cover answers a follow-up" in err) == (2, True)


def test_it_steps_on_a_terminal():
    with on_a_terminal("trace", "bitmask") as terminal:
        terminal.shows("Step 1 of", press="c")
        terminal.shows("read board[0][0]", press="q")
        terminal.shows("Returned True")
        assert terminal.process.wait(30) == 0


def test_the_board_is_leetcodes_first_example_unless_one_is_piped(run, monkeypatch):
    example = run("trace", "bitmask", "--case", "leetcode-example-1")
    assert run("trace", "bitmask") == example
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"55" + b"." * 79)))
    assert "Returned False" in run("trace", "bitmask", "--board", "-")[1]
