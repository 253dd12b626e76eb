import os
import re
import shlex
import subprocess
import sys

import pytest
from helpers import COMMAND, correct_but, fits
from rich.console import Console

from sudoku_kata.cli import terminal
from sudoku_kata.views.text import command


def test_version(run, capsys):
    with pytest.raises(SystemExit) as ending:
        run("--version")
    assert ending.value.code == 0
    assert re.fullmatch(r"sudoku-kata \d+\.\d+\.\d+\n", capsys.readouterr().out)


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
        ("compare missing.py", "'missing.py'"),
        ("compare bitmsk", "Nearest: bitmask"),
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


@pytest.mark.skipif(sys.platform == "win32", reason="another shell")
@pytest.mark.parametrize("path", ["a.py", "my folder/" * 6, "it's/" * 3, "long/" * 20])
def test_a_suggested_command_fits_and_survives_the_shell(path):
    text = "\n".join(map(str, command("Try:", "trace", path, "--failure")))
    assert fits(text, lines=3)
    assert shlex.split(text.replace("\\\n", ""))[2:] == ["trace", path, "--failure"]


def test_a_suggested_command_is_quoted_for_windows(monkeypatch):
    monkeypatch.setattr("sudoku_kata.views.text._program", lambda: "sudoku-kata")
    monkeypatch.setattr(sys, "platform", "win32")
    assert [str(line) for line in command("Try:", "judge", r"my work\a.py")] == [
        r'Try: sudoku-kata judge "my work\a.py"'
    ]


@pytest.mark.parametrize("call", ["hint", "--help", "explain --json"])
def test_a_closed_pipe_ends_quietly(call):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as closed:
        done = subprocess.run(
            COMMAND + call.split(),
            input=b"." * 81,
            stdout=closed,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": ""},
        )
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_learners_own_modules_hide_none_of_pythons(write, tmp_path):
    for name in ("random", "typing", "signal", "statistics"):
        write("raise SystemExit('mine')", f"{name}.py")
    write(correct_but("import random; return random.random() > 1"))
    done = subprocess.run(
        [*COMMAND, "judge"],
        cwd=tmp_path,
        capture_output=True,
        env=os.environ | {"PYTHONSAFEPATH": ""},
    )
    assert (done.stdout.split()[:2], done.stderr) == ([b"Wrong", b"answer."], b"")
    assert "│".encode() in done.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="another shell")
@pytest.mark.parametrize("closing", ["<&-", ">&-", "2>&-", "<&- >&- 2>&-"])
def test_a_closed_stream_changes_no_exit_code(closing):
    for call, code in ("explain", 2), ("trace bitmask", 0):
        line = f"{shlex.join(COMMAND)} {call} {closing}"
        done = subprocess.run(line, shell=True, input=b"", capture_output=True)
        assert (done.returncode, b"Traceback" in done.stderr) == (code, False)


def test_a_classic_windows_console_is_cleared_by_cls(monkeypatch):
    commands = []
    classic = Console(legacy_windows=True, force_terminal=True)
    monkeypatch.setattr(terminal, "console", lambda: classic)
    monkeypatch.setattr(os, "system", commands.append)
    terminal.clear()
    assert commands == ["cls"]
