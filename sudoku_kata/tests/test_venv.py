"""venv.sh, on a PATH that the test lays out, and with a pip that installs one name."""

import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from helpers import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="no make, no shell")

REAL_PYTHON = Path(sys.executable).resolve()
VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
TOO_OLD = "exit 1"  # All that is asked of an old Python is whether it is new enough.
PIP = """
import os, sysconfig
if __name__ == "__main__":
    os.makedirs(sysconfig.get_path("purelib") + "/pytest-9.dist-info", exist_ok=True)
"""
INSTALLED = (0, "Installing the test packages into .venv...\n")


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "my kata"
    folder.mkdir()
    shutil.copy(ROOT / "venv.sh", folder)
    (folder / "pyproject.toml").touch()
    (folder / "sudoku_kata").mkdir()
    (folder / "sudoku_kata" / "__init__.py").write_text("NAME = 'ours'")
    return folder


@pytest.fixture
def program(tmp_path):
    """Puts a shell script on the PATH, where python3 starts out too old."""
    folder = tmp_path / "my bin"
    folder.mkdir()
    for tool in ("sh", "cat", "cmp", "ls", "mkdir", "rm", "tr", "uname"):
        (folder / tool).symlink_to(shutil.which(tool))

    def program(name, script):
        (folder / name).unlink(missing_ok=True)
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)

    program("python3", TOO_OLD)
    return program


@pytest.fixture
def set_up(checkout, program, tmp_path):
    (tmp_path / "pip.py").write_text(PIP)

    def set_up(folder=checkout, **variables):
        variables |= {"PATH": str(tmp_path / "my bin"), "PYTHONPATH": str(tmp_path)}
        done = subprocess.run(
            ["/bin/sh", "venv.sh", "test", "."],
            cwd=folder,
            env=variables,
            capture_output=True,
            text=True,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        return done.returncode, done.stderr + done.stdout

    return set_up


def real_python_but(special_case):
    cases = [
        special_case,
        '*executable*) echo "$0"; exit;;',
        '*"-m venv"*) set -- "$@" --without-pip;;',  # which is much quicker
    ]
    return f'case "$*" in {" ".join(cases)} esac; exec "{REAL_PYTHON}" "$@"'


def test_a_newer_python_is_found_and_its_venv_lasts_until_it_moves(
    set_up, program, checkout
):
    program("python3.27", real_python_but(""))
    assert set_up() == INSTALLED
    (checkout / ".venv" / "old").touch()
    assert set_up() == set_up(PYTHON="python3.27") == (0, "")
    assert (checkout / ".venv" / "old").exists()

    moved = checkout.rename(checkout.with_name("moved"))
    assert set_up(moved) == INSTALLED
    assert not (moved / ".venv" / "old").exists()


def test_a_package_that_was_taken_away_is_installed_again(set_up, program, checkout):
    program("python3", real_python_but(""))
    assert set_up() == INSTALLED
    [package] = checkout.glob(".venv/lib/*/site-packages/pytest-9.dist-info")
    package.with_name("numpy-2.dist-info").mkdir()
    assert set_up() == (0, "")
    package.rmdir()
    assert (set_up(), package.exists()) == (INSTALLED, True)


def test_the_tool_is_found_with_no_pth_file_and_hides_nothing(
    set_up, program, checkout
):
    """The pip here writes none, and on a Mac Python may skip it."""
    program("python3", real_python_but(""))
    package = checkout / "sudoku_kata"
    (package / "__main__.py").write_text(
        "import random; from . import NAME; print(NAME)"
    )
    (checkout / "random.py").write_text("raise SystemExit('mine')")
    assert set_up() == INSTALLED
    command = [checkout / ".venv/bin/python", "-I", "-m", "sudoku_kata"]
    assert subprocess.check_output(command, cwd=checkout, text=True) == "ours\n"


def test_a_frozen_copy_gives_way_to_the_checkout(set_up, program, checkout):
    program("python3", real_python_but(""))
    assert set_up() == INSTALLED
    [installed] = checkout.glob(".venv/lib/*/site-packages/sudoku_kata/__init__.py")
    installed.write_text("NAME = 'frozen'")  # as after `pip install .`
    assert set_up() == INSTALLED
    code = "import sudoku_kata; print(sudoku_kata.NAME)"
    command = [checkout / ".venv/bin/python", "-I", "-c", code]
    assert subprocess.check_output(command, text=True) == "ours\n"


def test_a_checkout_with_no_tool_is_set_up_once(set_up, program, checkout):
    program("python3", real_python_but(""))
    shutil.rmtree(checkout / "sudoku_kata")
    assert (set_up(), set_up()) == (INSTALLED, (0, ""))


def test_a_tilde_stands_for_home(set_up, program, tmp_path):
    program("mine", real_python_but(""))
    assert set_up(PYTHON="~/my bin/mine", HOME=str(tmp_path)) == INSTALLED


def test_ctrl_c_is_quiet_and_the_next_run_starts_over(set_up, program):
    interrupted = '*"-m venv"*) echo Traceback >&2; kill -INT 0;;'
    program("python3", real_python_but(interrupted))
    assert set_up() == (130, "")
    program("python3", real_python_but(""))
    assert set_up() == INSTALLED


def test_a_named_python_replaces_our_own_venv(set_up, program, checkout):
    program("python3", real_python_but(""))
    program("another", real_python_but("*base_prefix*) echo elsewhere; exit;;"))
    assert set_up()[0] == 0
    (checkout / ".venv" / "old").touch()
    assert set_up(PYTHON="another")[0] == 0
    assert not (checkout / ".venv" / "old").exists()


def test_a_working_venv_of_the_learners_is_used_and_kept(set_up, program, checkout):
    venv.create(checkout / ".venv", symlinks=True)
    (checkout / ".venv" / "mine").touch()
    assert set_up() == INSTALLED

    program("another", real_python_but("*base_prefix*) echo elsewhere; exit;;"))
    code, out = set_up(PYTHON="another")
    assert (code, "Rename or delete it" in out) == (2, True)
    assert (checkout / ".venv" / "mine").exists()


@pytest.mark.parametrize("path", [".venv", ".venv/mine"])
def test_a_broken_venv_of_the_learners_is_kept(path, set_up, program, checkout):
    program("python3", real_python_but(""))
    (checkout / path).parent.mkdir(exist_ok=True)
    (checkout / path).write_text("my work")
    code, out = set_up()
    assert (code, "Rename or delete it" in out) == (2, True)
    assert (checkout / path).read_text() == "my work"


NO_ENSUREPIP = real_python_but("*ensurepip*) exit 1;;")


@pytest.mark.parametrize(
    ("name", "script", "variables", "advice"),
    [
        ("python3.10", TOO_OLD, {}, "none on the PATH"),
        ("python3.10", TOO_OLD, {"PYTHON": "python3.10"}, "PYTHON=python3.10 is no"),
        ("python3", NO_ENSUREPIP, {}, f"apt install python{VERSION}-venv"),
        ("uname", "echo MINGW64_NT-10.0", {}, '"Without make"'),
    ],
    ids=["none", "named", "debian", "git-bash"],
)
def test_advice(name, script, variables, advice, set_up, program, checkout):
    program(name, script)
    code, out = set_up(**variables)
    assert code == 2
    assert advice in out
    assert not (checkout / ".venv").exists()
