"""What each of make's targets would run."""

import os
import shutil
import subprocess

import pytest
from helpers import ROOT, unwrapped

from sudoku_kata.tasks import FOLLOW_UPS

pytestmark = pytest.mark.skipif(not shutil.which("make"), reason="no make")


@pytest.mark.parametrize(
    ("call", "commands"),
    [
        ("test ARGS=-v", ['".[test]"', "pytest --quiet -v"]),
        (
            "typecheck PYTHON=py",
            ['PYTHON="py"', '".[types]"', "mypy --config-file=../"],
        ),
        ("compare TASK=solver ARGS=a.py", ["compare --task solver a.py"]),
        ("ladder OF=solver TASK=solver", ["ladder solver --task solver"]),
        ("practice ARGS=--paste", ["-e attempt.py ||", "judge --watch --paste"]),
        ("pin", ["test_pinned_reports.py --pin"]),
        ("check", ["tests sudoku_kata/tests", "ruff check", "ruff format", "--strict"]),
        *(
            (f"practice TASK={t.name}", [f"-e {t.file} ||", f"--watch --task {t.name}"])
            for t in FOLLOW_UPS
        ),
    ],
)
def test_a_target(call, commands):
    dry_run = ["make", "--dry-run", *call.split()]
    no_flags_from_our_own_make = {"PATH": os.environ["PATH"]}
    out = subprocess.check_output(dry_run, cwd=ROOT, env=no_flags_from_our_own_make)
    assert [each for each in commands if each not in unwrapped(out.decode())] == []
