"""The loop: start, hint and watch."""

import subprocess
import sys
import threading
import time

from helpers import correct_but, fits


def test_the_stub_loads_and_fails(run, tmp_path, monkeypatch, one_round):
    monkeypatch.chdir(tmp_path)
    assert run("start")[0] == 0
    code, out, _ = run("judge")
    assert code == 1
    assert "It returns None on every board." in out


def test_start_never_replaces_a_file(run, write):
    attempt = write("my work")
    code, _, err = run("start", attempt)
    assert (code, attempt.read_text()) == (2, "my work")
    assert "already exists" in err


def test_only_the_last_hint_gives_the_formula(run):
    hints = [run("hint", number)[1] for number in (1, 2, 3)]
    assert run("hint")[1] == hints[0]
    assert ["r // 3" in hint for hint in hints] == [False, False, True]
    assert all(map(fits, hints))


def test_watch_judges_each_save_even_by_renaming(write):
    attempt = write("first")
    command = [sys.executable, "-m", "sudoku_kata", "judge", attempt, "--watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        give_up = threading.Timer(60, process.kill)
        give_up.start()

        def shows(words):
            return any(words in line for line in process.stdout)

        try:
            assert shows("'first' is not defined")
            write("second")
            assert shows("'second' is not defined")
            write("third", "swap").replace(attempt)
            assert shows("'third' is not defined")
            write(correct_but("import time; time.sleep(1)"))  # would take hours
            time.sleep(1)
            write(correct_but(), "swap").replace(attempt)
            assert shows("Accepted")
        finally:
            give_up.cancel()
            process.kill()
