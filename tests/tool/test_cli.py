import re
import shlex

import pytest
from helpers import fits

from sudoku_kata.views.text import command


def test_version(run):
    code, out, _ = run("--version")
    assert code == 0
    assert re.fullmatch(r"sudoku-kata \d+\.\d+\.\d+\n", out)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("", "name a command"),
        ("dance", "invalid choice"),
        ("hint 4", "invalid choice"),
        ("hint 1 \x1b[2J", r"\x1b[2J"),
        ("judge", "there is no attempt.py"),
        ("judge .", "cannot read ."),
        ("judge utf16.txt", "not UTF-8 text"),
        ("judge big.txt", "over the limit of 1 MB"),
        ("judge --time-limit 0", "above 0"),
        ("judge --time-limit nan", "above 0"),
        ("judge --watch --json", "not allowed with"),
        ("compare missing.py", "cannot read missing.py"),
        ("start missing/attempt.py", "cannot write"),
        ("explain utf16.txt", "not UTF-8 text"),
        ("explain big.txt", "over the limit of 32 MB"),
        ("trace bitmsk", "Nearest: bitmask"),
        ("trace bitmask --case latin", "Nearest: latin-square-with-bad-boxes"),
        ("trace bitmask --board two.txt", "takes one board, not 2"),
    ],
)
def test_a_wrong_call_gets_one_line_and_exit_2(run, tmp_path, monkeypatch, call, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "utf16.txt").write_text("." * 81, encoding="utf-16")
    (tmp_path / "two.txt").write_text(f"{'.' * 81}\n" * 2)
    with (tmp_path / "big.txt").open("wb") as big:
        big.truncate(32 * 1024 * 1024 + 1)

    code, out, err = run(*call.split())
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("path", ["a.py", "my folder/" * 6, "it's/" * 3, "long/" * 40])
def test_a_suggested_command_fits_and_survives_the_shell(path):
    text = "\n".join(map(str, command("Try:", "trace", path, "--failure")))
    assert fits(text)
    assert shlex.split(text.replace("\\\n", ""))[2:] == ["trace", path, "--failure"]
