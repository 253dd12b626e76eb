"""A failure's story: the step that went wrong is on the screen, and it is true."""

import builtins
import json
import re
import sys
from itertools import pairwise
from textwrap import indent
from types import SimpleNamespace

import pytest
from helpers import (
    ATTEMPTS,
    EMPTY_BOARD,
    ENDLESS,
    correct_but,
    fits,
    sample,
    screen,
    source_of,
    task_of,
    unwrapped,
)

from sudoku_kata.board import EMPTY, from_digits
from sudoku_kata.judge import verdict_on
from sudoku_kata.judge.runs import Attempt
from sudoku_kata.judge.task import Stage
from sudoku_kata.recording.leftovers import Leftovers
from sudoku_kata.recording.recorder import Recorder, Window
from sudoku_kata.recording.values import shown
from sudoku_kata.running.status import PRINTED_BYTES
from sudoku_kata.story import Untold
from sudoku_kata.tasks.valid_sudoku import VALID_SUDOKU


def story(report):
    return [(step.line, step.text) for step in report.story.steps]


def flat(report, **options):
    """The screen, which has to fit, with each step on one line."""
    out = screen(report, **options)
    assert fits(out, options.get("height", 22))
    return with_whole_steps(out)


def with_whole_steps(out):
    return unwrapped(re.sub(r"\n +│", "", out))


# What is on the screen, and what is nowhere in the story.
VALIDATORS = {
    "causes/equals_for_in": ("12 │ '1' == rows[0], which is {'1'}: False", "in boxes"),
    "causes/sorts_the_board": ("3 │ board.sort(), which changed the board", "never"),
    "causes/helper_returns_none": ("'.']) gave None, since it ended with no", " or "),
    "causes/comprehension_overruns": ("b + r is 9, b is 7 and r is 2", "c is"),
    "causes/subscripts_a_set": ("boxes[1] is set()", "returned"),
    "causes/continue_skips_the_counter": ("9 │ c += 1 is not reached", "r += 1"),
    "causes/box_loop_starts_wrong": ("→ '1' == '1': True", "never"),
    "causes/box_gets_no_digit": ("never saw board[", "inside the loop"),
    "causes/counts_on_a_copy": ("10 │ max(c[1:]) > 2 → 2 > 2", "never"),
    "causes/helper_overruns": ("5 │ box(board, 3, 0) was called", "returned False"),
    "causes/recursion_stays_in_a_row": (
        "5 │ go(0, 0) was called again, with",
        "searching",
    ),
    "causes/helper_is_never_called": ("returned True at attempt.py:9", "never saw"),
    "causes/intersects_sets": ("('7', 1), (0, 1, '7'), (1, '7')}", "never"),
    "causes/true_division": ("b = (r / 3, c / 3) → (0.333…, 0.333…)", "cols["),
    "wrong/aliased_flags": ("rows[1] is the same object as rows[5]", "never"),
    "wrong/mask_overwritten": ("board[0][5] 14 │ rows[0] = 0b1000000", "never"),
    "wrong/return_inside_loop": (
        "returned True, inside the loop on line 16",
        "peers()",
    ),
    "wrong/ignores_nine": ("for d in range(1, 9) ran with 1 to 8", "count('9')"),
    "wrong/endless_loop_printing": ("r is 0, turn after turn", "searching"),
    "stories/any_for_all": (
        "7 │ cols = any(ok(col) for col in zip(*board)) gave",
        "never",
    ),
    "stories/box_list_repeats_a_stack": (
        "range(9)] never saw board[0][",
        "gave True",
    ),
    "stories/box_pass_stops_short": ("17 │ for top in (0, 3) ran with 0, 3", "in met"),
    "stories/break_at_a_blank": ("8 │ break, inside the loop on line 5", "c = 8"),
    "stories/chain_leaves_out_nine": ("""→ "1" <= '9' < "9": False""", "never saw"),
    "stories/colon_for_equals": ("3 │ marks: set() gives no value", "returned"),
    "stories/column_pass_walks_rows": ("11 │ down = set() (for x = 7)", "across"),
    "stories/comma_makes_a_tuple": ("seen[('1',)] = 0", "seen['1']"),
    "stories/copy_is_no_column": ("9 │ column = board[:][i] → ['4',", "never saw"),
    "stories/counter_allows_two": ("n > 2 → 2 > 2: False", "<locals>"),
    "stories/flag_is_overwritten": ("8 │ len(nums) == len(set(nums))", "never"),
    "stories/method_is_not_called": ("is a function, not a bool", "never"),
    "stories/neighbours_stop_short": ("range(1, 1), so there is no turn", "counts as"),
    "stories/helper_returns_early": ("12 │ unique(['1',", "never ran"),
    "stories/pairs_skip_a_neighbour": ("4 │ for j in range(i + 2, 81) ran", "never"),
    "stories/unit_loop_has_a_wrong_box": ("in_box[y % 3, x // 3] took 3", "never"),
    "stories/plus_after_equals": ("[1] =+ 1", "=1"),
    "stories/isdigit_is_not_called": ("6 │ ch.isdigit: <built-in method", "never"),
    "stories/next_runs_out": ("raised StopIteration", "None"),
    "stories/or_a_constant": ('7 │ "0" counts as true', "never saw"),
    "stories/or_for_and": ("return rows() and cols() or boxes() gave True", "never"),
    "stories/or_of_sets": ("'5' in (rows[r] or cols[c] or boxes[b])", "in rows["),
    "stories/result_is_dropped": ("gave False, which is not used", "never"),
    "stories/returns_after_the_first_band": (
        "top in range(0, 9, 3) ran with 0 ",
        "len(",
    ),
    "stories/row_as_a_key": ("8 │ rows[row] raised TypeError", "returned"),
    "stories/set_made_for_each_line": ("16 │ s = set() (for r = 1)", "never saw"),
    "stories/skips_a_digit": ("'3', '4', '6', '7'", "count('5')"),
    "stories/slices_overlap": ("9 │ groups.append(sum((row[", "never saw"),
    "stories/sort_gives_none": ("→ None == []: False", "never"),
    "stories/stores_the_other_cell": ("8 │ '4' in down, which is {'.'}", "never saw"),
    "stories/swallows_its_error": ("raised IndexError, caught on line 14", "try"),
    "stories/unpacks_a_row": ("4 │ for r, row in board:", "raised"),
}
VALIDATORS |= {
    "claims/band_test_skips_row_six": ("6 < 6 < 9: False", "ran with"),
    "claims/box_range_ends_at_three": ("took no turn (for bc = 3 or 6)", "seen"),
    "claims/box_range_two_wide": ("bc + 2) ran with 0, 1 (for bc = 0)", "6, 7"),
    "claims/calls_breakpoint": ("breakpoint() on line 7. The debugger", "raised"),
    "claims/constant_without_self": ("6 │ for r in range(SIZE):", "│"),
    "claims/counts_ints": ("row.count(1) > 1 → 0 > 1", "count(9)"),
    "claims/counts_the_wrong_name": ("5 │ c += 1", "searching"),
    "claims/pops_from_the_board": ("7 │ unit.pop(0), which changed", "continue"),
    "claims/removes_the_blanks": ('5 │ row.remove("."), which changed', "never"),
    "claims/reverses_a_row": ("3 │ board[4].reverse(), which changed", "never"),
    "claims/rows_only": ("no repeat yet that is only in a column or", "seen"),
    "claims/shifts_for_ever": ("bit is a number of", "turn after turn"),
    "claims/skips_by_the_mirror_cell": ('9 │ board[0][7] == "."', "never"),
    "claims/stores_what_add_returns": (".add('7') → None", "never"),
    "claims/tests_the_type": ("type('1') == int → str == int", "type(mark)"),
    "claims/units_by_lambdas": ("7 │ for i in range(8) ran with 0 to 7", "72"),
    "claims/unused_helper": ("boxes none caught", "show()"),
    "misleading/async_helper_returns": ("11 │ main() returned", "11 │ isValid"),
    "misleading/digits_reach_filter": ("13 │ len(digits)", "never saw"),
    "misleading/empty_flag_is_false": ("12 │ rows[0] &= bit", "counts as true"),
    "misleading/forgets_await": ("8 │ ok(u): <coroutine", "never saw"),
    "misleading/helper_needs_no_return": ("21 │ for top in (0, 3)", "gave None"),
    "misleading/index_creeps_past_the_edge": ("x + 3) ran with 7, 8, 9", "never"),
    "misleading/loop_that_read_the_cell": ("7 │ for c in", "range(9) never saw"),
    "misleading/misspelled_name": ("See attempt.py:12.", "│"),
    "misleading/print_is_no_check": ("no repeat yet that is only in a box", "print"),
    "misleading/while_counter_not_reset": ("ran with left = 0, 3, 6", "(0, 9)"),
}
FOLLOW_UPS = {
    "solver/bare_return": ("23 │ walk(board, taken, 58) returned None", "items"),
    "solver/base_case_too_soon": ("9 │ k == len(holes) - 1", "gave None"),
    "solver/gives_up_inside_its_loop": ("31 │ search(board, 0) returned", "refused"),
    "solver/has_no_search_yet": ("is still blank", "gave None"),
    "solver/stuck_in_a_while": ("13 │ while d <= 9 is still going", "searching"),
    "solver/with_its_own_test": ('14 │ board[3][0] = ".", which undid', "never"),
    "solver/helper_named_add": ("11 │ cols[1].add('1')", "add(0, 1"),
    "solver/never_guesses_and_loops": ("no blank that has just one", "VERBOSE"),
    "solver/never_guesses_and_stops": ("no blank that has just one", "never ran"),
    "solver/never_resets": ("18 │ self.grid[0][2] = '4'", "refused"),
    "solver/puts_the_givens": ("1 to 8, but never '9'", "did not change"),
    "solver/writes_then_checks": ("and left its '9' in board[0][5]", "reading"),
    "moves/undo_forgets_box": ("undo 2 26 │ unit.discard('5') (2 times)", "__init__"),
    "any-size/first_character": ("cell = board[r][c][0] → '1'", "never"),
    "solver/box_origin_unscaled": (
        "board[2][2], which is no peer of board[3][0]",
        "guess",
    ),
    "solver/box_two_by_two": (
        "Of the top-left box, this code read board[0][0],",
        "[k]",
    ),
    "solver/box_is_added_unscaled": ("7 │ used |= {board[r//3 + i]", "guess"),
    "solver/discards_for_another_box": (
        "8 │ options.discard('9'). It read board[2][2], which is no peer",
        "guess",
    ),
    "solver/refills_every_set": ("12 │ options(3, 0) returned set()", "no peer"),
    "solver/check_returns_early": ("returned True, inside the loop", "this line"),
    "solver/wraps_a_column_early": ("c == 8 → 8 == 8: True", "refused"),
    "solver/column_skips_a_cell": ("7 │ k != c → 0 != 0: False", "never read"),
    "solver/box_cells_repeat": (
        "this code read board[0][0], board[1][1] and",
        '== "." →',
    ),
    "solver/one_set_for_all_rows": ("rows[8] is the same object as rows[3]", "set() -"),
    "solver/compares_for_assigns": ("20 │ board[3][0] == d only compares", "searching"),
    "solver/flag_is_local": ("13 │ done = True", "gave None"),
    "solver/hangs_after_set_up": (
        "todo is [(3, 0)], turn after turn",
        "peers[a]",
    ),
    "solver/ignores_result": ("solve() gave True, which is not used", "refused"),
    "solver/int_against_text": ("→ '1' == 1: False", "never read"),
    "solver/keeps_a_bit": (
        "19 │ B[0] |= 0b10",
        "B[1]",
    ),
    "solver/keeps_a_digit_in_its_set": (
        "and left '1' and '6' in cols[1]",
        "rows[0].add",
    ),
    "solver/loses_a_return": ("9 │ self.search(board, 9, 0) gave True, which", "guess"),
    "solver/meets_itself": ("board[3][0] == board[3][0] → '9' == '9'", "no peer"),
    "solver/never_guesses": ("len(left) == 1 → 2 == 1: False", "refused"),
    "solver/never_starts": ("17 │ board[r][c] = d never ran", "refused"),
    "solver/no_dead_end": (
        "24 │ solve() returned True, while board[0][5] was",
        "guess",
    ),
    "solver/no_final_true": ("solve() gave None, since it ended", "refused"),
    "solver/no_undo": ("left its '6' in board[0][2]", "clashes"),
    "solver/one_digit_only": (
        "21 │ solve() returned False, inside the loop",
        "refused",
    ),
    "solver/rebinds_the_board": ("19 │ board = solved(board) → ", "solved the puzzle"),
    "solver/skips_the_last_row": ("5 │ for i in range(8) ran with 0 to 7", "refused"),
    "solver/stops_at_eight": (
        "'8', but never '9', which belongs in board[3][0]",
        "refused",
    ),
    "solver/two_keys_for_a_box": (
        "boxes[(0, 0)].add('4'), for board[2][2]",
        "never read",
    ),
}


PHRASES = VALIDATORS | FOLLOW_UPS


@pytest.mark.parametrize("name", sorted(PHRASES.keys() - ENDLESS))
def test_a_pinned_report_shows_the_slip_and_nothing_misleads(name):
    """`make pin` rewrites that text, so this says what it has to keep."""
    present, absent = PHRASES[name]
    pinned = (ATTEMPTS / f"{name}.report").read_text("utf-8")
    on_the_screen, whole_story = pinned.split("The whole story:")
    assert present in with_whole_steps(on_the_screen)
    assert absent not in whole_story


@pytest.mark.parametrize("name", sorted(PHRASES.keys() & ENDLESS))
def test_an_endless_run_shows_the_slip_and_nothing_misleads(name, judged):
    present, absent = PHRASES[name]
    task = task_of(name)
    report = judged(sample(name).text, 0.2, task)
    assert present in flat(report)
    assert [text for _, text in story(report) if absent in text] == []


@pytest.mark.parametrize(
    ("name", "cells", "present", "absent"),
    [
        ("box_range_two_wide", [(0, 4), (1, 5)], "ran with 3, 4 (for bc = 3)", "6, 7"),
        ("short_range_and_unfinished_boxes", [(5, 5), (8, 5)], "0 to 7", "block"),
    ],
)
def test_the_right_check_is_told_at_the_right_turn(
    name, cells, present, absent, judged
):
    stages = [[(from_digits(dict.fromkeys(cells, "8")), False)]]
    out = flat(judged(sample(f"claims/{name}"), stages=stages), height=50)
    assert (present in out, absent in out) == (True, False)


def test_a_cell_is_named_on_every_step_that_is_sure_and_on_no_other(judged):
    def labels(name):
        return [step.label for step in judged(sample(name)).story.steps]

    assert set(labels("causes/counts_on_a_copy")) == {""}
    first, second = "board[4][0]", "board[7][0]"
    assert labels("stories/column_pass_walks_rows") == [
        first,
        first,
        "",
        second,
        second,
        "",
    ]


def test_a_tall_screen_has_the_attempts_lines_above_their_steps(judged):
    report = judged(sample("causes/true_division"))
    both = "16 │ boxes[b].add(v) board[0][0] 16 │ boxes[(0.0, 0.0)].add('7')"
    assert both in flat(report, height=50)
    assert "Cut" not in flat(report, height=50)
    assert "boxes[b]" not in flat(report)


def test_a_recursion_that_never_returns_is_not_said_to_back_out(judged):
    code = """
        import time
        def deeper(): time.sleep(0.005); deeper()
        deeper()
    """
    [(_, text)] = story(judged(correct_but(code), 0.2, stages=EMPTY_BOARD))
    assert text == "deeper() goes on calling itself, and no call was seen to return"


def test_a_recursion_with_too_many_events_is_told_from_its_start(judged):
    code = """
        def go(r): return sum(n > r for n in range(500)) and go(r)
        go(0)
    """
    report = judged(correct_but(code), stages=EMPTY_BOARD)
    assert "go(0) was called again, with the same arguments" in flat(report)


def test_the_empty_end_of_a_loop_over_pairs_is_not_told(judged):
    code = """
        for row in board:
            for i in range(len(row)):
                for j in range(i + 2, len(row)):
                    if row[i] == row[j] != ".": return False
        return True
    """
    stages = [[(("55" + "." * 7, *EMPTY[1:]), False)]]
    steps = story(judged(correct_but(code), stages=stages))
    assert steps
    assert [text for _, text in steps if "there is no turn" in text] == []


def test_code_is_quoted_as_written_without_its_comments(judged):
    code = """
        a, b = 5, 3
        return (a - (b  # é, and a comment
                     - 1)) != 0b11
    """
    report = judged(correct_but(code), stages=EMPTY_BOARD)
    assert (5, "(a - (b - 1)) != 0b11 → (3) != 0b11: False") in story(report)


def test_what_ran_as_the_file_loaded_or_raised_is_not_said_never_to_run(judged):
    table = "def table(): return []\nTABLE = table()\n"
    for slip in "return True", "n = n + 1":
        assert "never ran" not in flat(judged(table + correct_but(slip)), height=50)


def test_an_error_deep_in_a_recursion_has_a_story(judged):
    code = """
        def go(r, c): return go(r + c // 8, (c + 1) % 9) if board[r][c] else 0
        go(0, 0)
    """
    assert "board[r] raised IndexError, where r is 9" in flat(judged(correct_but(code)))


class Broken(type(VALID_SUDOKU)):
    def story(self, *_):
        raise KeyError("ours")


def test_our_own_error_is_told_and_leaves_the_verdict(child):
    attempt = Attempt(source_of(correct_but("return False")), Broken(), child)
    report = verdict_on(attempt, map(Stage, EMPTY_BOARD))
    assert (report.verdict, report.story.untold) == ("wrong_answer", Untold.OUR_FAULT)
    assert "this tool failed to follow the run (KeyError: 'ours')" in flat(report)


def test_the_recorders_own_error_is_not_lost_in_the_attempts_except(monkeypatch):
    def fail(*_):
        raise KeyError("ours")

    catches_all = correct_but("try: digits.append(1)\nexcept Exception: pass")
    worker = SimpleNamespace(source=source_of(catches_all), call=lambda job: job(None))
    worker.load = lambda _, code: exec(code, vars(worker))
    worker.status = SimpleNamespace(seconds=0)
    worker.new = lambda: worker.Solution()
    monkeypatch.setattr(builtins, "__hook__", None, raising=False)
    monkeypatch.setattr(Leftovers, "before_a_store", fail)
    with pytest.raises(KeyError, match="ours"):
        Recorder(worker).record(VALID_SUDOKU.check, (EMPTY, True), Window(0, 60))


@pytest.mark.parametrize("value", ["Fraction(0)", "Flag('Flag', 'A')(0)", "range(0)"])
def test_a_value_that_is_not_copied_counts_as_it_did(value, judged):
    start = "from enum import Flag\nfrom fractions import Fraction\n"
    text = start + correct_but(f"if not {value}: return False")
    assert "which counts as false" in flat(judged(text, stages=EMPTY_BOARD))


def test_a_value_that_is_neither_true_nor_false_is_not_said_to_count(judged):
    code = """
        class Array:
            def __eq__(self, other): return self
            def __bool__(self): raise ValueError("ambiguous")
        if Array() == 1: pass
    """
    report = judged(correct_but(code), stages=EMPTY_BOARD)
    assert (report.story.untold, "counts as" in flat(report)) == (None, False)


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("len(digitz)", "digits"),
        ("digits.apend(1)", "append"),
        ("false", "False"),
        ("return true", "True"),
        ("none", "None"),
        ("squares = []\nsquare", "squares"),
        ("bord", "board"),
        ("rnage(9)", "range"),
        ("defualtdict(set)", "defaultdict"),
        # The learner's own names, though LeetCode or Python has them too.
        ("digit", "digits"),
        ("count = 0\ncont", "count"),
        ("global index\nindex = 0\nindx", "index"),
        ("math.sqr(9)", "sqrt"),
    ],
)
def test_pythons_own_suggestion_is_passed_on(slip, meant, judged):
    message = judged(correct_but(slip), stages=EMPTY_BOARD).message
    assert re.search(f"Did you mean:? '.?{meant}'", message)


@pytest.mark.parametrize("name", ["seen", "r", "cols", "row", "value", "digit"])
@pytest.mark.parametrize("place", ["def isValidSudoku(board): {}", "{}"])
def test_no_name_is_offered_that_nobody_meant(name, place, judged):
    message = judged(place.format(name), stages=EMPTY_BOARD).message
    assert message.endswith(f"name '{name}' is not defined")


@pytest.mark.skipif(sys.version_info < (3, 12), reason="Python does not offer these")
@pytest.mark.parametrize(
    ("slip", "words"),
    [("self.seen = 0\nseen", "'self.seen'?"), ("queue.Queue()", "import 'queue'?")],
)
def test_a_missing_self_or_import_is_passed_on(slip, words, judged):
    assert judged(correct_but(slip), stages=EMPTY_BOARD).message.endswith(words)


@pytest.mark.parametrize(
    ("slip", "error"),
    [
        ("def count(): tally += 1\ncount()", "UnboundLocalError"),
        ("raise NameError('mine')", "NameError"),
        ("raise AttributeError('mine')", "AttributeError"),
        ("raise AttributeError('mine', name=5)", "AttributeError"),
        ("board.size = 9", "AttributeError"),
    ],
)
def test_an_error_with_no_name_gets_no_suggestion(slip, error, judged):
    message = judged(correct_but(slip), stages=EMPTY_BOARD).message
    assert error in message
    assert "Did you mean" not in message


def test_a_warning_is_told_as_one_and_is_no_print(judged):
    report = judged(sample("misleading/forgets_await"))
    assert "a RuntimeWarning from Python: coroutine 'ok' was never" in report.message
    assert report.printed == []


@pytest.mark.parametrize(
    ("code", "is_said"),
    [
        ("for _ in range(len(board[0])): pass", True),
        ("for _ in str(board): pass", False),
        ("for row in board:\n try: row[0]\n except TypeError: pass", False),
        ("pass", False),
    ],
)
def test_a_board_is_called_unread_only_if_that_is_sure(code, is_said, judged):
    text = f"def isValidSudoku(board):\n{indent(code, ' ')}\n return False"
    assert ("never read" in judged(text, stages=EMPTY_BOARD).message) is is_said


def test_a_loop_in_a_lambda_is_told_one_call_at_a_time(judged):
    code = """
        cells = [lambda r: [board[r][c] for c in range(8) if board[r][c] != "."]]
        return all(len(set(cells[0](r))) == len(cells[0](r)) for r in range(9))
    """
    stages = [[(("5.......5", *EMPTY[1:]), False)]]
    steps = story(judged(correct_but(code), stages=stages))
    assert (4, "for c in range(8) ran with 0 to 7") in steps


@pytest.mark.parametrize("code", ["return 1 << 20_000", "return [1 << 20_000] == []"])
def test_a_very_large_number_is_told_by_its_size(code, judged):
    report = judged(correct_but(code), stages=EMPTY_BOARD)
    assert report.verdict == "wrong_answer"
    assert "a number of 20,001 bits" in flat(report)


def test_a_helpers_line_is_not_said_to_miss_what_another_call_showed_it(judged):
    code = """
        def has_a_repeat(cells):
            digits = [board[r][c] for r, c in cells if board[r][c] != "."]
            return len(set(digits)) < len(digits)
        for n in range(9):
            if has_a_repeat([(r, n) for r in range(9)]): return False
            if has_a_repeat([(n, c) for c in range(8)]): return False
        return True
    """
    stages = [[(("5.......5", *EMPTY[1:]), False)]]
    report = judged(correct_but(code), stages=stages)
    assert "never saw board[0][8] in the calls from line 9" in flat(report)


def test_a_run_that_is_too_long_to_follow_says_so(judged):
    report = judged(
        correct_but("return not sum(n > 0 for n in range(50_000))"), stages=EMPTY_BOARD
    )
    assert "No story: the run is too long to follow." in flat(report)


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
    assert (report.evidence.got, story(report)) == (False, [])
    assert "No story: it acted otherwise" in flat(report)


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
        (16, "0 < n < 9 → 0 < 0 < 9: False"),
        (16, "isValidSudoku(board) returned False"),
    ]


def test_the_part_that_raised_is_marked_even_far_into_a_line(judged):
    code = f"é = {' + '.join(['0'] * 30)} + len(board[len(digits) + 9]) + 0"
    lines = screen(judged(correct_but(code))).splitlines()
    line, carets = next(pair for pair in pairwise(lines) if "^" in pair[1])
    marked = "".join(
        mark for mark, caret in zip(line, carets, strict=False) if caret == "^"
    )
    assert marked == "board[len(digits) + 9]"


def test_only_a_search_is_told_not_to_solve_the_board(judged, short_window):
    assert "not solved" in judged(sample("wrong/runs_solver"), 0.2).message
    assert "not solved" not in judged(correct_but("while 1: continue"), 0.1).message


def test_what_is_cut_is_said_and_full_shows_it(run, write, one_stage, monkeypatch):
    attempt = write(correct_but("for n in range(30): print('n', n)\nreturn False"))
    short, full = run("judge", attempt)[1], run("judge", attempt, "--full")[1]
    assert ("--full" in short, "printed: n 0\n" in short) == (True, False)
    assert ("--full" in full, full.count("printed: n ")) == (False, 30)
    monkeypatch.chdir(write(sample("stories/chain_leaves_out_nine").text).parent)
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
        ((1 / 3, 0.0), "(0.333…, 0.0)"),
        (("1",), "('1',)"),
        (["7", *"........"], "['7','.','.','.','.','.','.','.','.']"),
        ([*"." * 80, "5"], "[" + "'.'," * 11 + "…,'5'] (81 items)"),
        (set(range(1001)), "a set of 1,001 items"),
    ],
)
def test_a_value_is_shortened_without_losing_its_digits(value, text):
    assert shown(value) == text
