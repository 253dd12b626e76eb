"""The kata's own tests, run as a learner runs them, on a copy that has no tool."""

import json
import re
import shutil
import subprocess
import sys
import tomllib

import pytest
import time_limit
from helpers import ROOT, correct_but, fits, sample
from leetcode_names import import_for

from sudoku_kata import __version__
from sudoku_kata.board import to_lists
from sudoku_kata.catalog import CASE_FILE
from sudoku_kata.running.preloaded import preloaded_names
from sudoku_kata.tasks import TASKS


@pytest.fixture
def kata(tmp_path):
    shutil.copytree(ROOT / "cases", tmp_path / "cases")
    (tmp_path / "solutions").mkdir()
    no_answers_here = shutil.ignore_patterns("test_follow_ups.py", "test_ladder.py")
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

    slip = correct_but().replace("c // 3, d))", "c // 3, d, (r, c) == (7, 4)))")
    code, out = run_tests(kata, slip)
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


@pytest.mark.parametrize(
    "loop",
    [
        "while len(digits) == 1:\n try: print(int('.'))\n except: print('again')",
        "while len(digits) == 1: __import__('time').sleep(1)",
    ],
    ids=["prints-and-catches", "sleeps"],
)
def test_an_endless_loop_ends_the_run_with_its_solution_and_case(loop, kata):
    limits = kata / "tests" / "time_limit.py"
    limits.write_text(limits.read_text() + "SECONDS, SECONDS_ASLEEP = 0.3, 1\n")
    code, out = run_tests(kata, correct_but(loop))
    assert (code, fits(out, width=80), "[9]" in out) == (1, True, True)
    assert "test_answer[my-idea-one-digit-alone] ran out of time" in out


def test_mypy_finds_a_wrong_type_but_asks_for_no_annotation_or_new_name(kata):
    pytest.importorskip("mypy")
    slip = correct_but('seen = set()\nx: int = "oops"\nn = "5"\nn = int(n)')
    (kata / "solutions" / "my-idea.py").write_text(slip)
    command = [sys.executable, "-m", "mypy"]
    done = subprocess.run(command, cwd=kata, capture_output=True, text=True)
    assert re.findall(r"my-idea.py:(\d+): error", done.stdout) == ["5"]


def test_the_build_needs_no_file_of_the_tool_and_has_its_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert (project["version"], project.get("dynamic")) == (__version__, None)


def test_a_solution_has_3_seconds_of_work_or_10_in_all():
    assert (time_limit.SECONDS, time_limit.SECONDS_ASLEEP) == (3, 10)
