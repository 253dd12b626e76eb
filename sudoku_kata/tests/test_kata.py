"""The kata's own tests, run as a learner runs them, on a copy that has no tool."""

import json
import re
import shutil
import subprocess
import sys
import tomllib

import pytest
from helpers import ROOT, correct_but, sample
from leetcode_names import import_for

from sudoku_kata import __version__
from sudoku_kata.board import to_lists
from sudoku_kata.catalog import CASE_FILE
from sudoku_kata.running.preloaded import preloaded_names
from sudoku_kata.tasks import TASKS

NEEDS_AN_ALARM = pytest.mark.skipif(sys.platform == "win32", reason="no SIGALRM")
LEAVES_A_CELL_OUT = correct_but().replace(
    "c // 3, d))", "c // 3, d, (r, c) == (7, 4)))"
)


@pytest.fixture
def kata(tmp_path):
    shutil.copytree(ROOT / "cases", tmp_path / "cases")
    (tmp_path / "solutions").mkdir()
    no_answers_here = shutil.ignore_patterns("test_follow_ups.py")
    shutil.copytree(ROOT / "tests", tmp_path / "tests", ignore=no_answers_here)
    (tmp_path / "tests" / "sudoku_kata.py").write_text("raise ImportError")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    return tmp_path


def run_tests(kata, solution, *flags, **other_solutions):
    for name, text in {"my-idea": solution, **other_solutions}.items():
        (kata / "solutions" / f"{name}.py").write_text(text)
    no_plug_ins = "-pno:hypothesispytest", "-pno:xdist"  # They are slow to load.
    command = [sys.executable, "-P", "-m", "pytest", "-q", *no_plug_ins, *flags]
    done = subprocess.run(command, cwd=kata, capture_output=True, errors="replace")
    return done.returncode, done.stdout + done.stderr


def test_one_slip_draws_one_board_and_names_the_rest(kata, monkeypatch):
    monkeypatch.setenv("CI", "true")  # Pytest is at its most talkative there.
    code, out = run_tests(kata, sample("wrong/no_box_check").text)
    assert code == 1
    assert len(out.splitlines()) <= 60
    assert out.count("[7]") == 2
    assert re.search(r"^my-idea fails \d+ more: box-1-repeats-8", out, re.MULTILINE)


def test_one_cell_left_out_of_its_box_fails_in_a_case_file_from_windows(kata):
    document = json.loads(CASE_FILE.read_bytes())
    for case in document["cases"]:
        case |= {"board": to_lists(case["board"]), "note": "é"}
    text = json.dumps(document, indent=1, ensure_ascii=False)
    (kata / "cases" / CASE_FILE.name).write_text(text, "utf-8-sig", newline="\r\n")

    code, out = run_tests(kata, LEAVES_A_CELL_OUT)
    assert code == 1
    assert "test_every_pair_of_cells[my-idea]" in out
    assert " passed" in out


def test_a_malformed_case_gets_one_message(kata):
    path = kata / "cases" / CASE_FILE.name
    path.write_bytes(path.read_bytes().replace(b'"....9...."', b'"....9..."', 1))
    code, out = run_tests(kata, correct_but())
    assert code != 0
    assert len(out.strip().splitlines()) == 1
    assert "one-digit-alone" in out


@pytest.mark.parametrize("name", ["one-digit-alone", "row-0-repeats-1"])
def test_a_wrong_label_is_blamed_on_its_case(name, kata):
    document = json.loads(CASE_FILE.read_bytes())
    for case in document["cases"]:
        case["expected"] ^= case["name"] == name
    (kata / "cases" / CASE_FILE.name).write_text(json.dumps(document))
    code, out = run_tests(kata, correct_but())
    assert code != 0
    [message] = out.strip().splitlines()
    assert f'{name!r}: "expected" is' in message


def test_pasted_code_gets_one_message_with_every_import_it_lacks(kata):
    pasted = correct_but("Counter(), copy.copy(board), math.pi, pow(1, 1)")
    pasted = "import math\n" + pasted.replace("board):", "board: List[str]):", 1)
    code, out = run_tests(kata, pasted)
    imports = re.findall(r"^    (.*import .*)", out, re.MULTILINE)
    assert (code, "1 failed" in out, "NameError" in out) == (1, True, False)
    assert imports == [
        "from collections import Counter",
        "from typing import List",
        "import copy",
    ]
    assert run_tests(kata, "\n".join([*imports, pasted]))[0] == 0


def test_every_name_that_the_judge_preloads_has_an_import():
    assert [
        name for name in preloaded_names() if not import_for(name, f"{name}.")
    ] == []


@pytest.mark.parametrize("task", TASKS)
def test_a_stub_runs_under_plain_python(task):
    names = {}
    exec(TASKS[task].stub, names)
    assert TASKS[task].interface.class_name in names


def test_what_the_judge_accepts_passes_or_fails_once_with_what_to_change(kata):
    deep = "def down(n): return n and down(n - 1)\ndown(2000)"
    to_change = {
        "bare": (sample("right/bare_function").text, "needs the class and the method"),
        "lintcode": (sample("right/lintcode_name").text, "needs the class and the"),
        "helped": ("import my_helper\n" + correct_but(), "imports my_helper, which"),
        "erases": (sample("warned/erases_board").text, "changed this board"),
        "deep": (correct_but(deep), "recurses deeper than"),
    }
    wraps = "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\n"
    texts = {name: text for name, (text, _) in to_change.items()}
    code, out = run_tests(kata, wraps + correct_but("print(1)"), **texts)
    assert (code, "\n5 failed, " in out, "my-idea" in out) == (1, True, False)
    for name, (_, advice) in to_change.items():
        assert f"\n{name}.py {advice}" in out


def test_a_number_is_no_bool(kata):
    _, out = run_tests(kata, correct_but("return 1"), "-k", "empty-board")
    assert "Expected True, returned 1." in out


def with_a_short_limit(kata):
    tests = kata / "tests" / "test_solutions.py"
    assert "timeout(5," in tests.read_text()
    tests.write_text(tests.read_text().replace("timeout(5,", "timeout(1,"))
    return kata


@NEEDS_AN_ALARM
@pytest.mark.parametrize(
    "hang",
    [
        "while True: print(digits)",
        "__import__('time').sleep(99)",
        "__import__('re').search('(.+)*!', str(board))",
    ],
    ids=["prints", "sleeps", "pattern"],
)
def test_a_hang_fails_once_and_the_rest_of_the_report_stands(hang, kata):
    code, out = run_tests(
        with_a_short_limit(kata),
        correct_but(f"if digits == ['9']:\n {hang}"),
        "--junit-xml=report.xml",
        *("-k", "test_answer"),
        earlier=correct_but("if not digits: return False"),
        right=correct_but(),
    )
    assert (code, len(out.splitlines()) < 100, "[9]" in out) == (1, True, True)
    assert "Expected True, returned False" in out
    *_, failure, counts = out.splitlines()
    assert "test_answer[my-idea-one-digit-alone]" in failure
    assert counts.startswith("2 failed, ")
    assert 'failures="2"' in (kata / "report.xml").read_text()


def test_a_hang_that_catches_its_timeout_ends_the_run_with_its_name(kata):
    catches = "while True:\n try: print(1); __import__('time').sleep(99)\n except: pass"
    code, out = run_tests(with_a_short_limit(kata), correct_but(catches))
    last_screen = "\n".join(out.splitlines()[-23:])
    assert (code, "my-idea" in last_screen) == (1, True)


def test_with_no_alarm_as_on_windows_a_hang_ends_at_its_line_after_its_prints(kata):
    hangs = correct_but("print('my print')\n__import__('time').sleep(99)")
    code, out = run_tests(with_a_short_limit(kata), hangs, "--timeout-method=thread")
    *earlier, place, line, _ = out.splitlines()
    assert (code, "my print" in earlier) == (1, True)
    assert ("my-idea.py" in place, "sleep(99)" in line) == (True, True)


@NEEDS_AN_ALARM
def test_a_debugger_may_take_its_time(kata):
    thinks = """
        import bdb, sys, time
        if not digits:
            bdb.Bdb().set_trace()
            time.sleep(3.2)
            sys.settrace(None)
    """
    flags = "-k", "empty-board or one-digit-alone"
    code, out = run_tests(with_a_short_limit(kata), correct_but(thinks), *flags)
    assert (code, "2 passed" in out) == (0, True)


def test_only_the_katas_own_tests_have_a_time_limit(kata):
    mine = (
        "def test_mine(request): assert not request.node.get_closest_marker('timeout')"
    )
    (kata / "tests" / "test_mine.py").write_text(mine)
    code, out = run_tests(kata, correct_but(), "-k", "mine", "--verbosity=1")
    assert (code, "1 passed" in out, "timeout:" in out) == (0, True, False)


def test_the_tests_pass_without_pytest_timeout(kata):
    code, out = run_tests(kata, correct_but(), "-pno:timeout")
    assert (code, "warning" in out) == (0, False)


@pytest.mark.parametrize(("flag", "code"), [("--timeout=60", 1), ("-pno:timeout", 0)])
def test_only_leaving_out_the_plug_in_lifts_the_limit(flag, code, kata):
    slow = correct_but("__import__('time').sleep(1.5)")
    assert run_tests(with_a_short_limit(kata), slow, flag, "-kempty-board")[0] == code


def test_a_junit_report_draws_no_warning(kata):
    code, out = run_tests(kata, correct_but(), "--junit-xml=report.xml", "-Werror")
    assert (code, "warning" in out) == (0, False)


def test_a_rung_that_leaves_one_cell_out_of_its_box_fails(kata):
    rung = kata / "solutions" / "ladder" / "mine" / "step1_slip.py"
    rung.parent.mkdir(parents=True)
    rung.write_text(LEAVES_A_CELL_OUT)
    code, out = run_tests(kata, correct_but(), "-k", "step1")
    assert (code, "test_every_pair_of_cells[step1_slip]" in out) == (1, True)


def lines_that_mypy_rejects(kata, solution):
    pytest.importorskip("mypy")
    (kata / "solutions" / "my-idea.py").write_text(solution)
    command = [sys.executable, "-m", "mypy"]
    done = subprocess.run(command, cwd=kata, capture_output=True, text=True)
    return re.findall(r"my-idea.py:(\d+): error", done.stdout)


def test_mypy_finds_a_wrong_type_but_asks_for_no_annotation_or_new_name(kata):
    slip = correct_but('seen = set()\nx: int = "oops"\nn = "5"\nn = int(n)')
    assert lines_that_mypy_rejects(kata, slip) == ["5"]


def test_the_readmes_annotation_lets_one_set_hold_tuples_of_two_lengths(kata):
    line = re.search(r"`(seen: .*?)`", (ROOT / "README.md").read_text("utf-8"))[1]
    adds = "seen.add((1, 'a'))\nseen.add((1, 2, 'a'))\nseen.add(5)"
    assert lines_that_mypy_rejects(kata, correct_but(f"{line}\n{adds}")) == ["7"]


def test_the_build_needs_no_file_of_the_tool_and_has_its_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert (project["version"], project.get("dynamic")) == (__version__, None)
