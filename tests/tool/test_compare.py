import json
from xml.etree import ElementTree

import pytest
from helpers import ATTEMPTS, ROOT, correct_but, fits, unwrapped

from sudoku_kata import catalog, compare
from sudoku_kata.catalog import solution_paths


@pytest.fixture
def one_solution(monkeypatch, few_cases):
    paths = {"bitmask": ROOT / "solutions" / "bitmask.py"}
    monkeypatch.setattr(compare, "solution_paths", paths.copy)


def test_json_measures_every_solution(run):
    code, out, err = run("compare", "--json")
    solutions = json.loads(out)["solutions"]
    assert (code, err) == (0, "")
    assert {solution["name"] for solution in solutions} == set(solution_paths())
    for solution in solutions:
        assert list(solution["microseconds"]) == ["empty", "puzzle", "full", "invalid"]
        assert isinstance(solution["peak_bytes"], int)


def test_a_new_file_joins_the_solutions(monkeypatch, tmp_path):
    (tmp_path / "solutions").mkdir()
    for name in ("mine.py", "__init__.py", "._mine.py", "notes.txt"):
        (tmp_path / "solutions" / name).touch()
    monkeypatch.setattr(catalog, "_ROOT", tmp_path)
    assert list(solution_paths()) == ["mine"]


def test_files_are_ranked_or_reported(run, write, tmp_path, one_solution):
    right = write(
        '"""Time: O(n log(n))."""\n' + correct_but(), "[red]\x1b[2J" * 5 + ".py"
    )
    wrong = [
        ATTEMPTS / "wrong" / f"{name}.txt" for name in ("no_box_check", "slash_index")
    ]
    code, out, _ = run("compare", right, *wrong, "--svg", tmp_path / "out.svg")

    ranking, *reports = map(unwrapped, out.split("Not ranked: "))
    assert code == 1
    assert fits(out, lines=40)
    assert "\x1b" not in out
    assert r"[red]\x1b[2J" in ranking
    assert "O(n log(n" in ranking
    assert "no_box_check" not in ranking
    assert "share the top-left box" in reports[0]
    assert "TypeError on line 15" in reports[1]
    assert "bitmask" in "".join(
        ElementTree.parse(tmp_path / "out.svg").getroot().itertext()
    )


def test_a_hang_is_reported_and_a_shared_name_is_kept_apart(run, write, one_solution):
    twin = write(correct_but(), "bitmask.py")
    hangs = write(correct_but("while True: pass"))
    result = json.loads(run("compare", twin, twin, hangs, "--json")[1])
    assert sorted(s["name"] for s in result["solutions"]) == [str(twin), "bitmask"]
    assert [(r["name"], r["verdict"]) for r in result["rejected"]] == [
        ("attempt", "time_limit")
    ]


def test_the_picture_never_replaces_an_attempt(run, write):
    attempt = write("my work")
    assert run("compare", "--svg", attempt)[0] == 2
    assert attempt.read_text() == "my work"
