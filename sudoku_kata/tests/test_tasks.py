"""The follow-up questions: right attempts pass, and each slip gets its own report."""

import json
import re
from functools import cache
from itertools import permutations
from math import comb
from unittest.mock import Mock

import pytest
from helpers import ATTEMPTS, fits, screen, unwrapped

from sudoku_kata.board import CELLS, digits_of
from sudoku_kata.catalog import FOLLOW_UPS
from sudoku_kata.running.loading import Source
from sudoku_kata.tasks import TASKS

RIGHT = {"any-size": "sets", "moves": "sets", "solver": "plain_backtracking"}


def text_of(task, name=None):
    return (ATTEMPTS / task / f"{name or RIGHT[task]}.txt").read_text()


def slip(task, right, wrong):
    assert right in text_of(task)
    return text_of(task).replace(right, wrong)


@cache
def stages_of(task):
    return list(TASKS[task].stages())


@pytest.fixture(autouse=True)
def built_once(monkeypatch):
    for task in RIGHT:
        stages = stages_of(task)
        monkeypatch.setattr(type(TASKS[task]), "stages", lambda _, s=stages: iter(s))


@pytest.fixture
def failure(judged):
    def failure(task, text):
        report = judged(text, task=TASKS[task], stages=stages_of(task))
        assert not report.accepted
        assert fits(screen(report))
        return report

    return failure


@pytest.fixture
def reviewed(child):
    def reviewed(task, text):
        return TASKS[task].review(child, Source("a.py", text, TASKS[task].interface))

    return reviewed


def test_a_learner_is_led_from_the_main_question_to_the_solver(
    run, tmp_path, monkeypatch, one_stage
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MAKELEVEL", raising=False)
    out = run("judge", FOLLOW_UPS / "any_size.py")[1]
    for task in RIGHT:
        assert f"start --task {task}" in unwrapped(out.replace("\\\n", ""))
        assert run("start", "--task", task)[0] == 0
        assert run("judge", "--task", task)[1].startswith("Welcome")
        name = f"{task.replace('-', '_')}.py"
        (tmp_path / f"attempt_{name}").write_bytes((FOLLOW_UPS / name).read_bytes())
        code, out, _ = run("judge", "--task", task)
        assert code == 0
        assert fits(out)
    assert "start --task" not in out


def test_a_files_name_chooses_its_task_unless_the_flag_does(run, write, tmp_path):
    attempt = write(text_of("any-size", "box_side_three"), "attempt_any_size.1.py")
    assert run("judge", attempt)[1].startswith("Wrong answer")
    assert "no method solveSudoku" in run("judge", attempt, "--task", "solver")[1]
    assert "--task any-size" in run("trace", attempt)[2]
    assert "any-size has one answer" in run("compare", attempt)[2]
    run("start", tmp_path / "attempt_moves.py")
    assert "class Game" in (tmp_path / "attempt_moves.py").read_text()


@pytest.mark.parametrize("command", ["judge", "trace", "compare bitmask"])
@pytest.mark.parametrize("task", ["moves", "solver"])
def test_a_file_with_another_tasks_method_is_told_its_flag(
    command, task, run, write, one_stage
):
    _, out, err = run(*command.split(), write(text_of(task)))
    assert f"--task {task}" in unwrapped(out + err)


def test_each_task_has_hints_of_its_own(run):
    hints = {run("hint", n, "--task", task)[1] for task in RIGHT for n in (1, 2, 3)}
    assert len(hints) == 9
    assert "hint 2 --task moves" in run("hint", "--task", "moves")[1]
    assert run("hint", "--task", "fourth")[0] == 2


@pytest.mark.parametrize("task", RIGHT)
@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("1 / 0", "runtime_error"),
        ("while True: n = 1", "time_limit"),
        ("(", "load_error"),
    ],
)
def test_a_fault_reads_the_same_in_every_task(
    task, line, verdict, judged, short_window
):
    text = TASKS[task].stub.replace("pass", line)
    report = judged(text, 0.1, TASKS[task], [stages_of(task)[0].trials[:1]])
    assert report.verdict == verdict
    assert report.place or report.story


UNIT_TEST = "if cell in seen[unit]:"
GLUED_KEYS = "if (key := unit[0] + str(unit[1]) + cell) in seen[0] or seen[0].add(key):"


@pytest.mark.parametrize(
    ("text", "side", "digits"),
    [
        (TASKS["any-size"].stub, 4, 0),
        (text_of("any-size", "box_side_three"), 4, 2),
        (text_of("any-size", "first_character"), 16, 2),
        (slip("any-size", "isqrt(size)", "size // 2 if size < 9 else 3"), 16, 2),
        (slip("any-size", 'cell == "."', 'cell == "." or int(cell) > 24'), 25, 2),
        (
            slip("any-size", "(r // side, c // side)", "r // side * 4 + c // side"),
            25,
            2,
        ),
        (slip("any-size", UNIT_TEST, 'if cell in " ".join(seen[unit]):'), 16, 2),
        (slip("any-size", UNIT_TEST, GLUED_KEYS), 16, 2),
        (slip("any-size", "seen[unit].add(cell)", "seen[unit] = {cell}"), 4, 3),
        (
            slip(
                "any-size",
                "seen[unit].add(cell)",
                "if (r, c, unit[0]) != (20, 21, 'box'): seen[unit].add(cell)",
            ),
            25,
            2,
        ),
    ],
    ids=["stub", "3", "first", "9", "25", "4", "substring", "glued", "latest", "cell"],
)
def test_any_size_shows_the_smallest_board(text, side, digits, failure):
    board = failure("any-size", text).evidence.board
    assert (len(board), len(digits_of(board))) == (side, digits)


def test_a_big_board_is_shown_as_code_and_given_as_lists(run, write):
    attempt = write(text_of("any-size", "first_character"))
    out = run("judge", attempt, "--task", "any-size")[1]
    names = {}
    exec(out.split("\n\n")[1], names)
    result = json.loads(run("judge", attempt, "--task", "any-size", "--json")[1])
    assert names["board"] == result["board"]
    assert (result["expected"], result["got"]) == (True, False)


UNDO = "digit = self.digits.pop((r, c), None)"


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        (TASKS["moves"].stub, "p"),
        (text_of("moves", "undo_forgets_box"), "pup"),
        (text_of("moves", "refused_move_leaves_marks"), "ppp"),
        (slip("moves", "if (r, c) in self.digits:", "if False:"), "pp"),
        (slip("moves", "r // 3 * 3 + c // 3", "r // 3 + c // 3"), "pp"),
        (slip("moves", "pop((r, c), None)", "pop((r, c))"), "u"),
        (slip("moves", "pop((r, c), None)", "get((r, c))"), "pup"),
        (slip("moves", "unit.discard(digit)", "digit and unit.clear()"), "ppup"),
        (
            slip(
                "moves", UNDO, "digit = self.digits and self.digits.popitem()[1] or 0"
            ),
            "pup",
        ),
        (slip("moves", "return True", "return len(self.digits) < 81"), "p" * 81),
    ],
    ids=[
        "stub",
        "box",
        "marks",
        "taken",
        "sum",
        "blank",
        "kept",
        "clear",
        "last",
        "81",
    ],
)
def test_moves_shows_the_shortest_game(text, calls, failure):
    moves = failure("moves", text).evidence.moves
    assert "".join(move[0][0] for move in moves) == calls


@pytest.mark.parametrize(("answer", "number"), [("True", "1"), ("False", "0")])
def test_a_move_must_be_answered_with_a_bool(answer, number, failure):
    text = slip("moves", f"return {answer}", f"return {number}")
    assert "not a bool" in failure("moves", text).message


def test_the_calls_can_be_pasted(run, write):
    attempt = write(text_of("moves", "undo_forgets_box"))
    out = run("judge", attempt, "--task", "moves")[1]
    *first, last = out.split("\n\n")[1].splitlines()
    names = {}
    exec("\n".join([attempt.read_text(), *first]), names)
    assert eval(last, names) is False
    result = json.loads(run("judge", attempt, "--task", "moves", "--json")[1])
    assert result["moves"] == [
        ["place", 0, 0, "5"],
        ["undo", 0, 0],
        ["place", 0, 0, "5"],
    ]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        (text_of("moves"), "constant"),
        (slip("moves", "digit in unit for", "digit in list(unit) for"), "place grows"),
        (slip("moves", UNDO, f"[x for x in self.digits]; {UNDO}"), "undo grows"),
        (text_of("moves", "searches_its_history"), "undo grows"),
        (text_of("moves", "searches_a_list_of_ints"), "undo grows"),
        (text_of("moves", "scans_the_board"), "A move scans"),
    ],
    ids=["sets", "lists", "slow-undo", "history", "ints", "board"],
)
def test_the_review_of_moves_tells_a_scan_from_constant_work(text, word, reviewed):
    assert word in reviewed("moves", text).remarks[0]


def test_a_follow_ups_name_on_the_main_answer_is_pointed_out(run, write):
    out = run("judge", write(text_of("any-size"), "attempt_moves.py"))[1]
    assert "wants no --task, and a name such as attempt.py" in unwrapped(out)


def test_the_review_of_any_size_tells_visits_and_time(reviewed):
    [remark] = reviewed("any-size", text_of("any-size")).remarks
    assert re.search(r": 1 visit to each cell and [\d.]+x the reference's time", remark)
    on_a_copy = slip("any-size", "size = ", "board = deepcopy(board); size = ")
    assert "visit" not in reviewed("any-size", on_a_copy).remarks[0]


@pytest.mark.parametrize("side", [4, 9, 16, 25])
def test_any_size_has_boards_from_empty_to_full_at_each_size(side):
    boards = [board for board in stages_of("any-size")[0].trials if board.side == side]
    kinds = {(len(board.digits), not board.conflict()) for board in boards}
    pairs = {frozenset(board.digits) for board in boards if len(board.digits) == 2}
    assert kinds > {(0, True), (1, True), (side**2, True), (side**2, False)}
    assert any(2 < count < side**2 and not valid for count, valid in kinds)
    assert side > 9 or len(pairs) == comb(side**2, 2)


def test_moves_has_games_for_every_cell_and_pair_and_long_ones():
    games = set(stages_of("moves")[0].trials)
    assert all((("place", *cell, "9"),) in games for cell in CELLS)
    pairs = {(game[0][1:3], game[1][1:3]) for game in games if len(game) == 2}
    assert pairs > set(permutations(CELLS, 2))
    middling = [move[0] for game in games if 4 < len(game) < 41 for move in game]
    assert 0 < middling.count("undo") < middling.count("place")


def test_undo_may_return_anything_and_a_taken_cell_is_named(failure):
    text = slip("moves", "if (r, c) in self.digits:", "if False:")
    assert "already holds" in failure("moves", text).message
    game = Mock(undo=Mock(return_value="done"))
    assert TASKS["moves"].check(lambda: game, (("undo", 0, 0),)) is None
