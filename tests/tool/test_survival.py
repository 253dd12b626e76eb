"""Whatever an attempt does, the judge gives a verdict and leaves nothing running."""

import fcntl
import signal
import subprocess
import sys
import time

import pytest
from helpers import correct_but

from sudoku_kata.judge import judge, judge_on, named_cases
from sudoku_kata.loading import Source
from sudoku_kata.progress import no_progress
from sudoku_kata.running.child import Child


@pytest.mark.parametrize(
    ("code", "verdict", "words"),
    [
        ("while True: print('x' * 10_000)", "time_limit", "no answer within 0.3 s"),
        ("sum(range(10**15))", "time_limit", "no answer within 0.3 s"),
        ("self.isValidSudoku(board)", "runtime_error", "RecursionError on line 4"),
        ("input()", "runtime_error", "nothing for input() to read"),
        ("sys.exit(0)", "runtime_error", "It called exit()"),
        ("raise KeyboardInterrupt", "runtime_error", "KeyboardInterrupt on line 4"),
        ("import os; os._exit(0)", "runtime_error", "with exit code 0"),
        ("import os; os.kill(os.getpid(), 9)", "runtime_error", "killed by signal 9"),
        ("yield True", "wrong_answer", "returned <generator object"),
        pytest.param(
            "bytearray(10**9)",
            "runtime_error",
            "ran out of memory",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="no memory limit"),
        ),
    ],
)
def test_a_clear_verdict(code, verdict, words, one_round):
    report = judge(Source("attempt.py", correct_but(code)), time_limit=0.3)
    assert report.verdict == verdict
    assert words in report.message


@pytest.mark.parametrize(
    ("code", "verdict", "words"),
    [
        ("while True: pass", "time_limit", "did not finish loading"),
        ("input()", "load_error", "EOFError on line 1"),
        ("import nowhere", "load_error", "No module named 'nowhere'"),
    ],
)
def test_trouble_while_loading_has_no_board(code, verdict, words, one_round):
    report = judge(Source("attempt.py", f"{code}\n{correct_but()}"))
    assert (report.verdict, report.board) == (verdict, None)
    assert words in report.message


def test_prints_outlive_a_killed_child(one_round):
    code = "import os; print('last words', end=''); os.kill(os.getpid(), 9)"
    assert judge(Source("attempt.py", correct_but(code))).printed == ["last words"]


def test_the_limit_is_for_each_board_and_not_for_all():
    source = Source("attempt.py", correct_but("import time; time.sleep(0.05)"))
    with Child(source, time_limit=0.5) as child:
        report = judge_on(child, {"slow": named_cases()[:15]}, no_progress)
    assert report.verdict == "accepted"


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize(
    "stop", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "kill"]
)
def test_stopping_the_judge_leaves_no_traceback_and_no_process(stop, write):
    lock = write("", "lock")
    holds_the_lock = f"""
        import fcntl
        file = open({str(lock)!r}, "w")
        fcntl.flock(file, fcntl.LOCK_EX)
        print("held", file=file, flush=True)
        while True: pass
    """
    attempt = write(correct_but(holds_the_lock))
    command = [sys.executable, "-m", "sudoku_kata", "judge", attempt, "--time-limit=60"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        # A job that a script puts in the background inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        wait_until(lock.read_text)
        process.send_signal(stop)
        assert process.stderr.read() == b""

    def lock_is_free():
        with lock.open() as file:
            try:
                return fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB) is None
            except BlockingIOError:
                return False

    wait_until(lock_is_free)
