"""A failure's story: the step that went wrong is on the screen, and it is true."""

import json

import pytest
from helpers import correct_but, fits, sample, screen, unwrapped

from sudoku_kata.board import EMPTY
from sudoku_kata.running.status import PRINTED_BYTES
from sudoku_kata.running.values import shown
from sudoku_kata.tasks import TASKS

EMPTY_BOARD = [[(EMPTY, True)]]


def story(report):
    return [(step.line, step.text) for step in report.story]


@pytest.mark.parametrize(
    ("name", "step"),
    [
        ("causes/equals_for_in", "12 │ '1' == rows[0], which is {'1'}: False"),
        ("causes/sorts_the_board", "3 │ board.sort(), which changed the board"),
        ("causes/helper_returns_none", "no_repeats(['.' x9]) ended with no return"),
        ("causes/comprehension_overruns", "b + r is 9, b is 7 and r is 2"),
        ("causes/subscripts_a_set", "boxes[1] is set(), r is 4"),
        ("causes/continue_skips_the_counter", "9 │ Not reached: c += 1"),
        ("causes/box_loop_starts_wrong", "12 │ board[0][1] == '1' → '1' == '1': True"),
        ("causes/box_gets_no_digit", "where box is []: False, and the digits made no"),
        ("causes/counts_on_a_copy", "10 │ max(c[1:]) > 2 → 2 > 2"),
        ("causes/helper_overruns", "5 │ box(board, 3, 0) was called"),
        ("causes/recursion_stays_in_a_row", "go(0, 0…9) was called"),
        ("causes/helper_is_never_called", "7 │ boxes_ok() was never called"),
        ("causes/intersects_sets", "keys is {('7', 1), (0, 1, '7'), (1, '7')}"),
        ("causes/tallies_the_wrong_box", "7 │ tally is {'r0"),
        ("wrong/aliased_flags", "rows[1] is the same object as rows[5]"),
        ("wrong/mask_overwritten", "board[0][5] 14 │ rows[0] = 0b1000000"),
        ("wrong/return_inside_loop", "returned True, and never read board["),
        ("wrong/ignores_nine", "u.count('1'…'8') < 2"),
    ],
)
def test_the_faulty_step_is_on_the_screen(name, step, judged):
    out = screen(judged(sample(name), time_limit=0.3))
    assert fits(out)
    assert step in unwrapped(
        out.replace("\n                │", "").replace("\n     │", "")
    )


@pytest.mark.parametrize(
    ("task", "name", "steps"),
    [
        ("solver", "no_undo", ["which is wrong and was never taken back"]),
        ("solver", "ignores_result", ["solve() returned True", "undid the solution"]),
        ("solver", "no_final_true", ["solved the puzzle", "so it gave None"]),
        ("solver", "never_starts", ["solve() was never called", "never changed"]),
        ("solver", "stops_at_eight", ["'1'…'8') returned False"]),
        ("solver", "keeps_a_column", ["C[1].add('1')", "'1' not in C[1]"]),
        ("solver", "hangs_after_set_up", ["15 │ Still looping", "todo is [("]),
        ("moves", "undo_forgets_box", ["unit.discard('5') (2 times)"]),
        ("any-size", "first_character", ["seen['box', (2, 0)].add('1')"]),
    ],
)
def test_each_task_has_stories(task, name, steps, judged):
    text = sample(f"{task}/{name}").text
    out = screen(judged(text, 0.2, TASKS[task], TASKS[task].stages()))
    assert fits(out)
    assert [step for step in steps if step not in out] == []


def test_a_cell_is_named_only_when_it_is_sure(judged):
    assert {step.label for step in judged(sample("causes/counts_on_a_copy")).story} == {
        ""
    }
    labels = [step.label for step in judged(sample("causes/equals_for_in")).story]
    assert labels == ["board[0][0]"] * 3 + ["board[0][8]"] * 3


def test_watching_runs_nothing_twice_and_creates_no_key(judged):
    code = """
        class Counted:
            def __repr__(self): raise SystemExit
        ticks, sets, mine = count(), defaultdict(set), Counted()
        if next(ticks) in sets[next(ticks)] or mine in [] or 0 and sets[9]: pass
        print(next(ticks), dict(sets))
        return False
    """
    report = judged(correct_but(code), stages=EMPTY_BOARD)
    assert report.printed == ["2 {1: set()}"]
    assert (7, "0 in sets[1], which is set(): False") in story(report)


def test_a_run_that_ends_otherwise_when_watched_gives_no_story(judged):
    report = judged(
        correct_but("return type(board[0]) is not list"), stages=EMPTY_BOARD
    )
    assert (report.evidence.got, report.story) == (False, [])


def test_rewriting_copes_with_the_rest_of_the_language(judged):
    code = """
        "A docstring."
        class Box(dict):
            __hidden: int = 1
            def __init__(self, *rest: int): super().__init__(n=self.__hidden)
        def each():
            yield from (x for x in ()) if 0 else [1]
        first, *rest = [f"{x!r:>{len(board)}}" for x in each()]
        match Box():
            case {"n": 1} | [math.pi]: del rest[::2]
        try: board[9]
        except IndexError: pass
        with StringIO() as text: text.write(first)
        return (lambda n=0: 0 < n < 9)()
    """
    report = judged(correct_but(code), stages=EMPTY_BOARD)
    assert story(report)[-2:] == [
        (16, "lambda(0) returned False"),
        (16, "isValidSudoku(board) returned False"),
    ]


def test_the_part_that_raised_is_marked_even_far_into_a_line(judged):
    code = f"é = {' + '.join(['0'] * 30)} + len(board[len(digits) + 9]) + 0"
    *_, line, carets = (
        screen(judged(correct_but(code))).split("When it")[0].splitlines()[:-1]
    )
    marked = "".join(
        mark for mark, caret in zip(line, carets, strict=False) if caret == "^"
    )
    assert marked == "board[len(digits) + 9]"


def test_only_a_search_is_told_not_to_solve_the_board(judged):
    assert "not solved" in judged(sample("wrong/runs_solver"), 0.2).message
    assert "not solved" not in judged(correct_but("while 1: continue"), 0.1).message


def test_what_is_cut_is_said_and_full_shows_it(run, write, one_stage, monkeypatch):
    attempt = write(correct_but("for n in range(30): print('n', n)\nreturn False"))
    short, full = run("judge", attempt)[1], run("judge", attempt, "--full")[1]
    assert ("--full" in short, "printed: n 0\n" in short) == (True, False)
    assert ("--full" in full, full.count("printed: n ")) == (False, 30)
    monkeypatch.chdir(write(sample("causes/equals_for_in").text).parent)
    assert "--full" not in run("judge")[1]


def test_prints_past_the_cap_keep_their_end(judged):
    code = f"for n in range(200): print(str(n).rjust({PRINTED_BYTES // 150}))\nreturn 0"
    notice, _, *numbers = judged(correct_but(code), stages=EMPTY_BOARD).printed
    assert "last 100,000 bytes" in notice
    assert list(map(int, numbers)) == list(range(51, 200))


def test_json(run, write, one_stage):
    steps = json.loads(run("judge", write(correct_but("return 0")), "--json")[1])[
        "story"
    ]
    assert steps[-1] == {"line": 4, "text": "isValidSudoku(board) returned 0"}
    assert json.loads(run("judge", write("("), "--json")[1])["story"] == []


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ({"7", "1"}, "{'1', '7'}"),
        ((1 / 3, 0.0), "(0.33, 0.0)"),
        (["7", *"........"], "['7', '.' x8]"),
        (list("123456789"), "['1','2','3','4','5','6','7','8','9']"),
        ({n: set() for n in range(8)} | {8: {"1"}}, "{8: {'1'}, …}"),
        (set(range(1000)), "<set of 1,000>"),
    ],
)
def test_a_value_is_shortened_without_losing_its_digits(value, text):
    assert shown(value) == text
