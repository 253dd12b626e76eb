"""A wrong attempt: its verdict, its board, its peers and the line that answered."""

import json
import re

import pytest
from helpers import (
    ROOT,
    correct_but,
    fits,
    sample,
    screen,
    unwrapped,
    wrong_on_one_board,
)

from sudoku_kata.board import (
    CELLS,
    EMPTY,
    PEERS,
    box_of,
    digits_of,
    from_digits,
    is_valid,
    to_board,
    to_lists,
)
from sudoku_kata.catalog import load_cases
from sudoku_kata.judge.shrinking import shrink
from sudoku_kata.judge.task import Stage
from sudoku_kata.story import Story
from sudoku_kata.tasks.valid_sudoku import ValidSudoku

# The verdict, the fewest digits that show the mistake, and the line to blame.
MISTAKES = {
    "aliased_flags": ("wrong_answer", 2, 13),
    "box_index_sum": ("wrong_answer", 2, 14),
    "box_sum_45": ("wrong_answer", 9, 17),
    "checks_diagonals": ("wrong_answer", 2, 19),
    "class_state": ("wrong_answer", 1, 16),
    "dead_cell_invalid": ("wrong_answer", 9, 29),
    "diagonal_boxes_only": ("wrong_answer", 2, 17),
    "dots_counted": ("wrong_answer", 0, 12),
    "forgot_self": ("load_error", None, None),
    "ignores_nine": ("wrong_answer", 2, 12),
    "mask_overwritten": ("wrong_answer", 3, 17),
    "misspelled_method": ("load_error", None, None),
    "no_box_check": ("wrong_answer", 2, 13),
    "none_when_valid": ("wrong_answer", 0, 5),
    "return_in_callback": ("wrong_answer", 2, 23),
    "return_inside_loop": ("wrong_answer", 2, 21),
    "runs_solver": ("time_limit", 2, None),
    "slash_index": ("runtime_error", 1, 15),
    "syntax_error": ("load_error", None, 8),
}


def answer_of(text, board):
    names = {}
    exec(text, names)
    return names["Solution"]().isValidSudoku(to_lists(board))


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_shown_on_a_minimal_board(name, judged, short_window):
    source = sample(f"wrong/{name}")
    report = judged(source, time_limit=0.3)
    board = report.evidence and report.evidence.board
    digits = board and digits_of(board)

    assert MISTAKES[name] == (
        report.verdict,
        board and len(digits),
        report.place.line if report.place else report.story.returned_at,
    )
    assert fits(screen(report))
    if report.verdict == "wrong_answer" and not report.after:
        assert answer_of(source.text, board) is not is_valid(board)
        for cell in digits:
            smaller = from_digits({c: digits[c] for c in digits if c != cell})
            assert answer_of(source.text, smaller) is is_valid(smaller)


def test_no_box_check_misses_the_four_peers_that_are_only_in_the_box(judged):
    report = judged(sample("wrong/no_box_check"))
    assert (report.evidence.peers.cell, report.evidence.peers.digit) == ((0, 0), "7")
    assert report.evidence.peers.missed == [(1, 1), (1, 2), (2, 1), (2, 2)]
    assert report.evidence.peers.extra == report.evidence.peers.unanswered == []
    assert screen(report).count("o M M │ . . . │ . . .") == 2


def test_a_wrong_box_formula_shows_as_the_boxes_that_it_merges(judged):
    peers = judged(sample("wrong/box_index_sum")).evidence.peers
    assert (box_of(peers.cell), peers.missed) == (1, [])
    assert peers.extra == [cell for cell in CELLS if box_of(cell) == 3]


def test_a_peer_with_no_answer_is_neither_caught_nor_missed(judged):
    report = judged(correct_but().replace("len(set(marks))", "len(set(marks)) or None"))
    assert set(report.evidence.peers.unanswered) == PEERS[report.evidence.peers.cell]
    assert report.evidence.peers.missed == report.evidence.peers.extra == []


@pytest.mark.parametrize("name", ["mask_overwritten", "class_state", "dots_counted"])
def test_other_boards_have_no_peers_picture(name, judged):
    assert not getattr(judged(sample(f"wrong/{name}")).evidence, "peers", None)


def test_the_answering_line_is_the_methods_own(judged):
    code = """
        def helper():
            return False
        return helper()
    """
    assert judged(correct_but(code)).story.returned_at == 6


@pytest.mark.parametrize(
    ("slip", "words", "is_said"),
    [
        ("if '9' in digits: return False", "other digit in place of the 9", True),
        ("if {'8', '9'} & {*digits}: return False", "other digit", False),
        ("if len(digits) == 81: return True", "unmarked digits matter", True),
        ("return 1", "bool()", True),
        ("return {1}", "bool()", True),
        ("return", "bool()", False),
    ],
)
def test_a_sentence_is_said_only_when_it_is_true(slip, words, is_said, judged):
    assert (words in judged(correct_but(slip)).message) is is_said


def test_a_blank_that_no_digit_fits_is_marked(judged):
    assert judged(sample("wrong/dead_cell_invalid")).evidence.marked == [(0, 8)]


def test_sorting_rows_in_place_is_pictured_as_it_ran(judged):
    text = correct_but("for row in board: row.sort()")
    peers = judged(text).evidence.peers
    for cell in set(CELLS) - {peers.cell}:
        board = from_digits({peers.cell: peers.digit, cell: peers.digit})
        is_wrong = answer_of(text, board) is not is_valid(board)
        assert is_wrong is (cell in peers.missed + peers.extra)


def test_one_wrong_board_in_29_160_is_found(run, write, first_stage):
    board = from_digits({(2, 7): "5", (6, 3): "5"})
    assert (board, True) not in first_stage
    code, out, err = run("judge", write(wrong_on_one_board("5")), "--json")
    result = json.loads(out)
    assert (code, err) == (1, "")
    assert "board[2][7] and board[6][3]" in result.pop("message")
    assert result.pop("story")[-1]["line"] == 4
    assert result == {
        "verdict": "wrong_answer",
        "board": list(board),
        "expected": True,
        "got": False,
        "warnings": [],
        "peers": {"cell": [2, 7], "digit": "5", "missed": [], "extra": [[6, 3]]},
        "returned_at": 4,
        "review": None,
    }


def test_mistakes_that_depend_on_hashes_get_the_same_report(judged, child):
    text = correct_but("if hash(str(board)) % 50 == 0: return len(digits) % 4 == 2")
    report = judged(text)
    child.stop()
    assert report.verdict == "wrong_answer"
    assert report == judged(text)


def test_state_that_needs_many_boards_is_reported(judged):
    report = judged("calls = count()\n" + correct_but("if next(calls) == 3: return 0"))
    assert len(report.after) == 3
    assert "after others (here 3). State is kept" in report.message


@pytest.mark.parametrize(
    ("script", "line"),
    [
        ("def main(): print(isValidSudoku([['5']]))\nmain()", 7),
        ("for _ in 1, 2:\n isValidSudoku([['5']])\nisValidSudoku([['5']])", 6),
        ("answer = isValidSudoku([['5']]); print(answer)", 6),
        ("seen.add('5')\nisValidSudoku([['6']])", None),
    ],
)
def test_a_files_own_call_is_blamed_only_if_it_is_the_cause(script, line, judged):
    text = (
        "seen = set()\ndef isValidSudoku(board):\n"
        " is_new = board[0][0] not in seen\n seen.add(board[0][0])\n return is_new\n"
    )
    report = judged(text + script, stages=[[(from_digits({(0, 0): "5"}), True)]])
    blamed = re.search(r"ends before line (\d+).* State is kept", report.message)
    assert (blamed and int(blamed[1])) == line


def test_a_failure_that_does_not_reproduce_says_so(tmp_path, judged):
    fails_once = f"""
        if not os.path.exists({str(tmp_path / "failed")!r}):
            return os.mkdir({str(tmp_path / "failed")!r})
    """
    report = judged("import os\n" + correct_but(fails_once))
    assert "does not reproduce" in report.message
    assert (report.story, report.after) == (Story(), ())


def test_a_failure_that_comes_only_three_times_is_not_called_steady(tmp_path, judged):
    code = f"""
        with open({str(tmp_path / "runs")!r}, "a") as runs:
            if runs.tell() < 3:
                return runs.write("x")
    """
    report = judged(correct_but(code), stages=[[(EMPTY, True)]])
    assert "does not reproduce" in report.message


def checking(*units):
    keys = {
        "row": '("row", r, d)',
        "column": '("column", c, d)',
        "box": "(r // 3, c // 3, d)",
    }
    some = ", ".join(keys[unit] for unit in units)
    return correct_but().replace(f"({', '.join(keys.values())})", f"[{some}]")


@pytest.mark.parametrize(
    ("text", "caught", "hint"),
    [
        (checking(), [], 1),
        (checking("row"), ["rows"], 2),
        (checking("row", "column"), ["rows", "columns"], 3),
        (checking("row", "box"), ["rows", "boxes"], 2),
        (checking("row", "column").replace('d != "."', 'd not in ".9"'), [], 1),
        (correct_but("if digits: return False"), [], 1),
        (sample("wrong/box_index_sum").text, [], 3),
        (sample("wrong/aliased_flags").text, [], 2),
        (sample("stories/unit_loop_has_a_wrong_box").text, [], 3),
    ],
    ids=[
        "none",
        "rows",
        "lines",
        "no-columns",
        "no-nines",
        "rejects-all",
        "joins-boxes",
        "one-set-for-all",
        "misses-and-rejects",
    ],
)
def test_what_works_is_said_and_the_hint_is_for_the_rest(text, caught, hint, judged):
    report = judged(text)
    assert re.findall(r"(\w+) +all caught", screen(report)) == caught
    assert report.hint == hint


def test_a_crowded_screen_fits_and_keeps_the_last_print(run, write, one_stage):
    noisy = r"""
        for n in range(9):
            print(n, len(digits), "[bold]\x1b[31m", "宽" * 50)
        if digits:
            raise ValueError("\x1b[2J long" * 99)
    """
    code, out, _ = run("judge", write(correct_but(noisy)))
    assert code == 1
    assert fits(out)
    assert "\x1b" not in out
    assert r"8 1 [bold]\x1b[31m" in out
    assert "7 │ raise ValueError" in out
    assert "sudoku-kata hint" in out.replace(".exe", "").replace(".EXE", "")


def test_the_lists_to_paste_are_behind_a_flag(run, write, one_stage):
    attempt = write(sample("wrong/no_box_check").text)
    assert '[["' not in run("judge", attempt)[1]
    out = run("judge", attempt, "--paste")[1]
    pasted = json.loads(re.search(r"\[\[.*\]\]", out, re.DOTALL)[0])
    assert to_board(pasted) == from_digits({(0, 0): "7", (1, 1): "7"})
    assert fits(out)


def test_a_very_long_path_keeps_the_reason(run, write, one_stage):
    out = run("judge", write(correct_but("return False"), "long" * 25 + ".py"))[1]
    assert fits(out)
    assert "Blanks may repeat" in out


def test_the_failure_in_the_docs_is_real(run, monkeypatch, write, first_stage):
    named_case = from_digits({(8, 5): "9", (8, 8): "9"}), False
    stage = Stage([named_case, *first_stage])
    monkeypatch.setattr(ValidSudoku, "stages", lambda _: [stage])
    monkeypatch.chdir(write(sample("causes/stops_a_row_short").text).parent)
    report = unwrapped(run("judge")[1].split("Step through")[0])
    assert report in unwrapped((ROOT / "README.md").read_text("utf-8"))


def test_parts_that_can_go_only_together_are_removed_as_a_pair():
    def fails(parts):
        return {1, 3} <= set(parts) and (0 in parts) == (4 in parts)

    assert shrink([0, 1, 2, 3, 4], fails) == [1, 3]


def test_the_judge_runs_the_cases_every_pair_and_a_thousand_denser_boards():
    boards = {board for stage in ValidSudoku().stages() for board, _ in stage.trials}
    digits = [[*digits_of(board).values()] for board in boards]
    assert boards > {case.board for case in load_cases()}
    assert sum(len(each) == 2 and each[0] == each[1] for each in digits) == 29_160
    assert 900 < sum(len(each) > 2 for each in digits) < 1100
    assert set(map(len, digits)) == set(range(82))


def test_right_on_all_counts_the_trials_of_every_stage(judged):
    stages = [[(EMPTY, True)] * 2, [(EMPTY, True)] * 3]
    assert judged(correct_but(), stages=stages).message == "Right on all 5 boards."


def test_the_seed_of_random_is_fixed(judged):
    text = correct_but("print(random.random()); return False")
    assert judged(text).printed == judged(text).printed != []


def test_the_full_report_has_every_print(run, write, one_stage):
    attempt = write(correct_but("print(*range(30), sep='\\n'); return False"))
    assert run("judge", attempt, "--full")[1].count("printed: ") == 30
    assert 0 < run("judge", attempt)[1].count("printed: ") <= 4


def test_a_hang_is_shrunk_only_to_a_board_that_hangs_for_the_whole_limit(
    judged, short_window
):
    code = """
        import time
        until = time.process_time() + {2: 0.1, 3: 99}.get(len(digits), 0)
        while time.process_time() < until: pass
        if len(digits) < 2: return None
    """
    board = from_digits({(0, 0): "1", (0, 1): "2", (0, 2): "3"})
    report = judged(correct_but(code), 0.3, stages=[[(board, True)]])
    assert (report.verdict, report.evidence.board) == ("time_limit", board)
    assert "within 0.3 s" in report.message


def test_code_that_catches_nothing_is_told_so(judged):
    assert judged(checking()).message.endswith("It catches no repeat yet.")
