"""Whatever an attempt does, the judge gives a verdict and leaves nothing running."""

import json
import signal
import socket
import subprocess
import sys

import pytest
from helpers import (
    COMMAND,
    EMPTY_BOARD,
    IS_WINE,
    correct_but,
    sample,
    screen,
    source_of,
    unwrapped,
)

from sudoku_kata.board import EMPTY
from sudoku_kata.judge.runs import Attempt
from sudoku_kata.running import child as running
from sudoku_kata.running import faults, stopwatch
from sudoku_kata.story import Story
from sudoku_kata.tasks.valid_sudoku import VALID_SUDOKU

ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="no memory limit")
NOT_ON_WINE = pytest.mark.skipif(IS_WINE, reason="no processor time")
ON_POSIX = pytest.mark.skipif(sys.platform == "win32", reason="no such signal")


@pytest.mark.parametrize(
    ("code", "verdict", "words"),
    [
        ("while True: n = 1", "time_limit", "while True is still going"),
        ("while True: print('x' * 10_000)", "time_limit", "within 0.1 s"),
        ("self.isValidSudoku(board)", "runtime_error", "RecursionError on line 4"),
        ("input()", "runtime_error", "input()"),
        ("breakpoint()", "runtime_error", "breakpoint() on line 4. The debugger"),
        ("import pdb; pdb.set_trace()", "runtime_error", "The debugger has no"),
        ("sys.exit(0)", "runtime_error", "exit()"),
        ("raise KeyboardInterrupt", "runtime_error", "KeyboardInterrupt on line 4"),
        ("import os; os._exit(7)", "runtime_error", "exit code 7"),
        ("print(1, ends='')", "runtime_error", "TypeError on line 4"),
        ("yield True", "wrong_answer", "not a bool"),
    ],
)
def test_a_clear_verdict(code, verdict, words, judged, short_window):
    report = judged(correct_but(code), 0.1 if verdict == "time_limit" else 2)
    assert report.verdict == verdict
    assert words in unwrapped(screen(report))


@pytest.mark.parametrize("code", ["sum(range(10**15))", "threading.Event().wait()"])
def test_a_call_that_never_returns_is_stopped(code, child, monkeypatch):
    monkeypatch.setattr(child, "time_limit", 0.1)
    source = source_of("import threading\n" + correct_but(code))
    mistake = Attempt(source, VALID_SUDOKU, child).first_mistake([(EMPTY, True)])
    assert mistake.outcome.verdict == "time_limit"


@pytest.mark.parametrize(
    ("code", "verdict", "words"),
    [
        ("while True: pass", "time_limit", "loading"),
        ("input()", "load_error", "EOFError on line 1"),
        ("import nowhere", "load_error", "-m pip install nowhere"),
        ("import utils", "load_error", "If utils.py is a file of your own, put it"),
        ("os._exit(7)", "load_error", "exit code 7"),
        ("import colections", "load_error", "misspelling of collections"),
    ],
)
def test_trouble_while_loading_has_no_board(code, verdict, words, judged, monkeypatch):
    monkeypatch.setattr(running, "DEFAULT_TIME_LIMIT", 0.5)
    report = judged(f"{code}\n{correct_but()}", time_limit=0.5)
    assert (report.verdict, report.evidence) == (verdict, None)
    assert words in report.message


@pytest.mark.parametrize("name", ["os.nowhere", "winreg, termios"])
def test_no_one_is_told_to_install_a_part_of_python(name, judged):
    message = judged(f"import {name}").message
    assert ("ModuleNotFoundError" in message, "install" in message) == (True, False)


@ON_POSIX
def test_a_process_that_the_attempt_started_ends_with_it(judged, child):
    with socket.create_server(("127.0.0.1", 0)) as server:
        forks = f"""
            import socket, time
            line = socket.create_connection({server.getsockname()})
            if os.fork() == 0: time.sleep(60); os._exit(0)
        """
        assert judged(correct_but(forks), stages=EMPTY_BOARD).accepted
        child.stop()
        with server.accept()[0] as line:
            line.settimeout(20)
            assert line.recv(1) == b""


def test_a_thread_pool_is_within_the_memory_limit(judged):
    code = """
        from concurrent.futures import ThreadPoolExecutor
        from threading import Barrier
        everyone = Barrier(27, timeout=1)
        with ThreadPoolExecutor(27) as pool:
            list(pool.map(lambda _: (bytes(9999), everyone.wait()), range(27)))
    """
    assert judged(correct_but(code), stages=EMPTY_BOARD).accepted


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
def test_a_memory_limit_is_named_only_where_there_is_one(system, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    fault = faults.from_exception(MemoryError(), source_of(""), "runtime_error")
    assert ("512 MB" in fault.message) is (system == "linux")


def test_numpy_would_start_one_thread(judged):
    code = "assert os.environ['OPENBLAS_NUM_THREADS'] == '1'"
    assert judged(correct_but(code), stages=EMPTY_BOARD).accepted


def test_a_time_limit_says_what_to_try(run, write, short_window):
    endless = write(correct_but("while True: pass"))
    code, out, _ = run("judge", endless, "--time-limit=0.1")
    assert (code, "use --time-limit." in unwrapped(out)) == (1, True)


@pytest.mark.parametrize(
    "wrapping",
    [
        "sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')",
        "sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')",
        "import codecs; sys.stdout = codecs.getwriter('utf-8')(sys.stdout.detach())",
        "sys.stderr = io.TextIOWrapper(sys.stderr.buffer, encoding='utf-8')",
        "sys.stdin = io.TextIOWrapper(sys.stdin.buffer, encoding='utf-8')",
        "sys.stdout = io.TextIOWrapper(sys.__stdout__.buffer, encoding='utf-8')",
        "sys.stdout.reconfigure(encoding='utf-8')",
    ],
)
def test_a_file_may_wrap_a_stream_anew_and_its_prints_still_show(wrapping, judged):
    start = f"{wrapping}\nprint('loaded')\n"
    assert judged(start + correct_but("print('é')"), stages=EMPTY_BOARD * 3).accepted
    wrong = start + correct_but("print('é'); return False")
    assert judged(wrong, stages=EMPTY_BOARD).printed == ["é"]


def test_a_file_may_open_its_output_again_by_number(judged):
    start = "sys.stdout = open(sys.stdout.fileno(), 'w', buffering=1)\n"
    assert judged(start + correct_but("print(1)"), stages=EMPTY_BOARD * 3).accepted


def test_prints_are_not_even_formatted_until_a_board_fails(judged):
    counts_its_prints = """
        class Noisy:
            def __repr__(self):
                digits.append("formatted")
                return "noise"
        print(Noisy())
        if "formatted" in digits: return None
    """
    assert judged(correct_but(counts_its_prints), stages=EMPTY_BOARD).accepted
    wrong = sample("right/prints_each_cell").text.replace("return True", "return 0")
    assert judged(wrong).printed[-3:] == ["(8, 8)", "set()", "."]


def test_a_print_into_a_string_still_works(judged):
    code = "text = StringIO(); print(1, file=text); assert text.getvalue() == '1\\n'"
    assert judged(correct_but(code), stages=EMPTY_BOARD).accepted


@ON_POSIX
def test_prints_outlive_a_killed_child(judged):
    code = "import os; print('last words', end=''); os.kill(os.getpid(), 9)"
    report = judged(correct_but(code))
    assert report.printed == ["last words"]
    assert "signal 9" in report.message


def test_the_limit_is_for_each_board_and_not_for_all(judged):
    slow = correct_but("import time; time.sleep(0.07)")
    assert judged(slow, time_limit=0.3, stages=[[(EMPTY, True)] * 10]).accepted


@pytest.mark.parametrize(
    ("share", "charged"), [(1, 3), (1 / 6, 0.5), (0.06, 0.18), (0.04, 3), (0, 3)]
)
def test_a_share_of_a_core_is_charged_as_that_and_a_wait_in_full(
    share, charged, monkeypatch
):
    now, worked = [100], [7]
    monkeypatch.setattr(stopwatch, "clock", lambda: now[0])
    watch = stopwatch.Stopwatch(lambda: worked[0])
    for _ in range(12):
        now[0] += 0.25
        worked[0] += 0.25 * share
        seconds = watch.read()
    assert seconds == pytest.approx(charged)


@NOT_ON_WINE
def test_time_that_goes_by_while_the_attempt_gets_a_share_is_not_charged(judged):
    """Short naps stand for the turns that other processes would take."""
    code = """
        import time
        for _ in range(20):
            until = time.process_time() + 0.01
            while time.process_time() < until: pass
            time.sleep(0.025)
    """
    assert judged(correct_but(code), time_limit=0.4, stages=EMPTY_BOARD).accepted


def long_call_into_c(seconds):
    return f"""
        import time
        until = time.process_time() + {seconds}
        any(map(until.__lt__, iter(time.process_time, None)))
        time.sleep(0.05)
    """


@NOT_ON_WINE
def test_a_long_call_into_c_is_charged_once(judged):
    code = correct_but(long_call_into_c(1.1))
    assert judged(code, time_limit=1.5, stages=EMPTY_BOARD).accepted


@NOT_ON_WINE
def test_the_clock_runs_on_from_one_child_to_the_next(judged, child):
    """The first child works longer, so a clock that started again would go back."""
    readings = []
    for seconds in 0.6, 0.2:
        judged(correct_but(long_call_into_c(seconds)), stages=EMPTY_BOARD)
        readings.append(child._processor_time())
        child.stop()
    after_the_first, after_both = readings
    assert after_both > after_the_first + 0.1


@pytest.mark.parametrize(
    ("script", "line", "is_own_call"),
    [
        ("n = 1\nisValidSudoku([])", 4, True),
        ("print(\n isValidSudoku([])\n)\nn = 1\nn = 2", 3, True),
        ("n = 1; isValidSudoku([])", 3, True),
        ("print(isValidSudoku)\nwhile True: pass\nisValidSudoku([])", 4, False),
    ],
)
def test_a_file_that_never_loads_is_told_its_line(
    script, line, is_own_call, judged, monkeypatch
):
    monkeypatch.setattr(running, "DEFAULT_TIME_LIMIT", 0.2)
    text = f"def isValidSudoku(board):\n while True: pass\n{script}"
    report = judged(text, time_limit=0.2)
    assert (report.verdict, report.place.line) == ("time_limit", line)
    assert f"on line {line}." in report.message
    assert ("own call" in report.message) is is_own_call


def test_an_error_in_which_no_line_of_the_file_ran_has_no_story(judged):
    text = "class Solution(map):\n def isValidSudoku(self, board): ..."
    report = judged(text, stages=EMPTY_BOARD)
    assert (report.verdict, report.story) == ("runtime_error", Story())


def test_an_attempt_may_set_a_signals_handler(judged):
    start = "import os, signal\nsignal.signal(signal.SIGINT, signal.SIG_DFL)\n"
    assert judged(start + correct_but(), stages=EMPTY_BOARD).accepted


def test_colours_that_are_forced_stay_out_of_a_report(
    run, write, one_stage, monkeypatch
):
    monkeypatch.setenv("PYTHON_COLORS", "1")
    monkeypatch.setenv("FORCE_COLOR", "1")
    out = run("judge", write(correct_but("digitz")), "--json")[1]
    assert json.loads(out)["message"].endswith("Did you mean: 'digits'?")


@ON_LINUX
def test_an_attempt_has_nearly_all_of_its_512_mb(judged):
    def verdict(megabytes):
        text = correct_but(f"bytes({megabytes} * 2**20)")
        return judged(text, stages=EMPTY_BOARD).verdict

    assert (verdict(440), verdict(512)) == ("accepted", "runtime_error")


@pytest.mark.parametrize(
    "stop",
    [
        "kill",
        pytest.param("SIGINT", marks=ON_POSIX),
        pytest.param("SIGHUP", marks=ON_POSIX),
    ],
)
def test_no_child_outlives_the_judge_even_in_a_c_call(stop, write):
    def default_signals():  # A background job inherits some that are ignored.
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)

    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(30)
        holds_a_socket = f"""
            import socket
            line = socket.create_connection({server.getsockname()})
            sum(range(10**15))
        """
        with subprocess.Popen(
            [*COMMAND, "judge", write(correct_but(holds_a_socket)), "--time-limit=60"],
            stderr=subprocess.PIPE,
            preexec_fn=None if stop == "kill" else default_signals,
        ) as judge:
            line, _ = server.accept()
            judge.kill() if stop == "kill" else judge.send_signal(getattr(signal, stop))
            with line:
                line.settimeout(30)
                try:
                    assert line.recv(1) == b""
                except ConnectionResetError:  # how Windows closes it
                    assert sys.platform == "win32"
            assert judge.stderr.read() == b""
