"""The loop: start, hint and watch."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import threading

import pytest
from helpers import COMMAND, correct_but, fits, on_a_terminal, sample

from sudoku_kata.judge.report import Review
from sudoku_kata.tasks.valid_sudoku import ValidSudoku


def test_the_untouched_stub_gets_a_welcome(run, tmp_path, monkeypatch, one_stage):
    monkeypatch.chdir(tmp_path)
    assert run("start")[0] == 0
    code, out, _ = run("judge")
    assert (code, out.split()[0]) == (1, "Welcome.")
    assert fits(out, lines=2)
    assert json.loads(run("judge", "--json")[1])["verdict"] == "wrong_answer"


def test_start_never_replaces_a_file(run, write):
    attempt = write("my work")
    code, _, err = run("start", attempt)
    assert (code, attempt.read_text()) == (2, "my work")
    assert "already exists" in err


def test_starting_again_keeps_every_earlier_attempt(run, write):
    attempt, stranger = write("first"), write("not ours", "attempt.2.py")
    for work, name in ("first", "attempt.1.py"), ("second", "attempt.3.py"):
        attempt.write_text(work)
        code, out, _ = run("start", attempt, "--again")
        assert (code, attempt.with_name(name).read_text()) == (0, work)
        assert str(attempt.with_name(name)) in out
        assert "class Solution" in attempt.read_text()
    assert stranger.read_text() == "not ours"


@pytest.mark.skipif(sys.platform == "win32", reason="no limit on a file's size")
def test_a_failed_start_leaves_no_empty_file(write, tmp_path):
    write("my work")
    full_disk = f"ulimit -f 0; {shlex.join(COMMAND)} start --again"
    done = subprocess.run(full_disk, shell=True, cwd=tmp_path, capture_output=True)
    assert (done.returncode, b"cannot write" in done.stderr) == (2, True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["my work"]


def test_only_the_last_hint_gives_the_formula(run):
    hints = [run("hint", number)[1] for number in (1, 2, 3)]
    assert run("hint")[1] == hints[0]
    assert ["r // 3" in hint for hint in hints] == [False, False, True]
    assert all(map(fits, hints))


def test_watch_judges_each_save_however_it_is_made(tmp_path):
    folder = tmp_path / "work"
    attempt = folder / "attempt.py"
    folder.mkdir()
    attempt.write_text("first")
    # Windows does not let a process's current folder be removed.
    start_in = tmp_path if sys.platform == "win32" else folder
    with subprocess.Popen(
        [*COMMAND, "judge", attempt.relative_to(start_in), "--watch"],
        cwd=start_in,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        give_up = threading.Timer(60, process.kill)
        give_up.start()

        def shows(words):
            return any(words in line for line in process.stdout)

        try:
            assert shows("'first' is not defined")
            saved = attempt.stat()
            attempt.write_text("other")  # as on a drive that keeps whole seconds
            os.utime(attempt, ns=(saved.st_atime_ns, saved.st_mtime_ns))
            assert shows("'other' is not defined")

            shutil.rmtree(folder)
            assert shows("cannot read")
            folder.mkdir()
            attempt.write_text("again")
            assert shows("'again' is not defined")

            started = tmp_path / "started"
            slow = f"open({str(started)!r}, 'w'); import time; time.sleep(1)"
            attempt.write_text(correct_but(slow))  # would take hours
            while not started.exists():
                assert process.poll() is None
            (folder / "swap").write_text("renamed")
            (folder / "swap").replace(attempt)
            assert shows("'renamed' is not defined")
        finally:
            give_up.cancel()
            process.kill()


def test_a_tall_terminal_shows_the_whole_story(write):
    attempt = write(sample("causes/true_division").text)
    with on_a_terminal("judge", attempt, lines=50) as terminal:
        assert "boxes[b].add(v)" in terminal.shows("Stuck?")


def test_an_acceptance_is_shown_before_its_review_and_only_once(
    run, write, one_stage, monkeypatch, capsys
):
    def review(*_):
        assert capsys.readouterr().out.startswith("Accepted. Right on all")
        return Review(["A remark."])

    monkeypatch.setattr(ValidSudoku, "review", review)
    code, out, _ = run("judge", write(correct_but()))
    assert (code, out.split()[:2]) == (0, ["A", "remark."])
