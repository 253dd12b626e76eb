"""The kata's own tests, run as a learner runs them, on a copy that has no tool."""

import json
import shutil
import subprocess
import sys

import pytest
from helpers import ROOT, correct_but, sample

from sudoku_kata.board import to_lists
from sudoku_kata.catalog import CASE_FILE


@pytest.fixture
def kata(tmp_path):
    shutil.copytree(ROOT / "cases", tmp_path / "cases")
    (tmp_path / "solutions").mkdir()
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests" / "sudoku_kata.py").write_text("raise ImportError")
    for name in ("pyproject.toml", "tests/conftest.py", "tests/test_solutions.py"):
        shutil.copy(ROOT / name, tmp_path / name)
    return tmp_path


def run_tests(kata, solution):
    (kata / "solutions" / "mine.py").write_text(solution)
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:hypothesispytest"]
    done = subprocess.run(command, cwd=kata, capture_output=True, errors="replace")
    return done.returncode, done.stdout + done.stderr


def test_one_slip_draws_one_board_and_names_the_rest(kata, monkeypatch):
    monkeypatch.setenv("CI", "true")  # Pytest is at its most talkative there.
    code, out = run_tests(kata, sample("wrong/no_box_check").text)
    assert code == 1
    assert len(out.splitlines()) <= 60
    assert out.count("[7]") == 2
    assert "box-1-repeats-8" in out


def test_one_cell_left_out_of_its_box_fails_in_a_case_file_from_windows(kata):
    document = json.loads(CASE_FILE.read_bytes())
    for case in document["cases"]:
        case |= {"board": to_lists(case["board"]), "note": "é"}
    text = json.dumps(document, indent=1, ensure_ascii=False)
    (kata / "cases" / CASE_FILE.name).write_text(text, "utf-8-sig", newline="\r\n")

    slip = correct_but().replace("c // 3, d))", "c // 3, d, (r, c) == (7, 4)))")
    code, out = run_tests(kata, slip)
    assert code == 1
    assert "test_every_pair_of_cells[mine]" in out
    assert " passed" in out


def test_a_malformed_case_gets_one_message(kata):
    path = kata / "cases" / CASE_FILE.name
    path.write_bytes(path.read_bytes().replace(b'"....9...."', b'"....9..."', 1))
    code, out = run_tests(kata, correct_but())
    assert code != 0
    assert len(out.strip().splitlines()) == 1
    assert "one-digit-alone" in out
