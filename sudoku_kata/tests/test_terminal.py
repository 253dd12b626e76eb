"""Practising in a real terminal: its keys, its modes and its size."""

import errno
import os
import signal
import time
from unittest.mock import Mock

import pytest
from helpers import correct_but, fits, on_a_terminal, sample, screen, unwrapped

from sudoku_kata.cli import keys, typing_in
from sudoku_kata.tasks.valid_sudoku import VALID_SUDOKU

SLIP = sample("causes/true_division").text
ALT_SCREEN_OFF, CURSOR_ON = "\x1b[?1049l", "\x1b[?25h"


def keys_from(*chunks):
    """Those that come of these reads, where "" is a pause."""
    reads = list(chunks)
    keyboard = keys.Keyboard(lambda _: reads.pop(0) if reads else "")
    pressed = keyboard.keys()
    return "".join(next(pressed) for _ in range(len("".join(chunks)) + len(chunks)))


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("\x1b[A", "b"),
        ("\x1b[B", "n"),
        ("\x1b[C", "n"),
        ("\x1b[D", "b"),
        ("\x1bOC", "n"),
        ("\x04", "q"),
    ],
    ids=["up", "down", "right", "left", "right-as-vt100", "ctrl-d"],
)
def test_a_special_key(typed, key):
    assert keys_from(typed) == key


@pytest.mark.parametrize(
    "paste",
    [
        ["\x1b[200~q\x1b[201~"],
        ["\x1b[200~def f():", "", "q\x1b[2", "01~"],
        ["squares = []\n"],
        ["s", "q", "u", "a", "r", "e"],
        ["for row in board:\n", "", "q"],
    ],
    ids=["marked", "marked-in-parts", "unmarked", "by-the-letter", "unmarked-in-parts"],
)
def test_a_paste_is_no_keys_and_a_key_after_it_is(paste):
    assert keys_from(*paste, "", "", "h") == "h"


def test_keys_that_come_together_are_still_keys():
    assert keys_from("sq", "", "n" * 12) == "sq" + "n" * 12


def test_keys_work_and_a_save_interrupts_even_the_stepping(write):
    attempt = write(SLIP)
    with on_a_terminal("judge", attempt, "--watch") as terminal:
        assert "Hint" not in terminal.shows("s step through  q quit", press="s")
        terminal.shows("q go back", press="\x1b[C")
        terminal.shows("Step 2 of", press="q")
        terminal.shows("Wrong answer", press="s")
        terminal.shows("Step 1 of")
        attempt.write_text("saved")
        assert "Load error" in terminal.shows("h hint  q quit", press="sq")
        assert terminal.process.wait(30) == 0


def test_every_hint_can_be_reached(write):
    with on_a_terminal("judge", write(SLIP), "--watch") as terminal:
        terminal.shows("h hint", press="h")
        assert "Hint 3 of 3" in terminal.shows("h next hint", press="h")
        assert "Hint 1 of 3" in terminal.shows("h next hint", press="h")
        assert "Hint 2 of 3" in terminal.shows("h hide the hint", press="h")
        assert "Hint" not in terminal.shows("h hint")


def test_a_new_save_starts_with_the_short_report(write):
    attempt = write(VALID_SUDOKU.stub)
    with on_a_terminal("judge", attempt, "--watch") as terminal:
        assert "report" not in terminal.shows("q quit", press="f")
        attempt.write_text(SLIP)
        assert "boxes[b]" not in terminal.shows("f full report", press="f")
        assert "boxes[b].add(v)" in terminal.shows("f short report")
        attempt.write_text(SLIP + "\n")
        assert "boxes[b]" not in terminal.shows("f full report")


@pytest.mark.parametrize("ending", ["q", "\x04", "interrupt"], ids=repr)
def test_the_terminal_is_left_as_it_was_found(ending, write):
    with on_a_terminal("judge", write(SLIP), "--watch") as terminal:
        terminal.shows("q quit")
        assert not terminal.is_as_found()
        if ending == "interrupt":
            terminal.process.send_signal(signal.SIGINT)
        else:
            terminal.press(ending)
        terminal.shows("\x1b[?2004l")
        assert terminal.process.wait(30) == (130 if ending == "interrupt" else 0)
        assert terminal.is_as_found()


def test_ctrl_z_while_stepping_gives_the_terminal_back_until_fg():
    with on_a_terminal("trace", "bitmask") as terminal:
        terminal.shows("q quit", press="\x1a")
        assert ALT_SCREEN_OFF in terminal.shows(CURSOR_ON)
        assert os.WIFSTOPPED(os.waitpid(terminal.process.pid, os.WUNTRACED)[1])
        assert terminal.is_as_found()
        os.killpg(terminal.process.pid, signal.SIGCONT)
        terminal.shows("Step 1 of", press="n")
        terminal.shows("Step 2 of")


@pytest.mark.parametrize("name", ["SIGQUIT", "SIGTERM"])
def test_a_signal_that_ends_the_stepping_gives_the_terminal_back(
    name, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)  # It may dump core.
    with on_a_terminal("trace", "bitmask") as terminal:
        terminal.shows("q quit")
        terminal.process.send_signal(getattr(signal, name))
        assert ALT_SCREEN_OFF in terminal.shows(CURSOR_ON)
        assert terminal.process.wait(30) == -getattr(signal, name)
        assert terminal.is_as_found()


def test_the_screen_and_the_keys_come_back_after_a_stop_by_signal():
    with on_a_terminal("trace", "bitmask") as terminal:
        terminal.shows("q quit")
        os.killpg(terminal.process.pid, signal.SIGTSTP)
        os.waitpid(terminal.process.pid, os.WUNTRACED)
        assert terminal.is_as_found()
        os.killpg(terminal.process.pid, signal.SIGCONT)
        terminal.shows("Step 1 of", press="n")
        terminal.shows("Step 2 of")


def test_setting_the_terminal_is_tried_again_if_it_is_interrupted(monkeypatch):
    termios = pytest.importorskip("termios")
    interrupted = termios.error(errno.EINTR, "as on macOS, after bg and fg")
    setting = Mock(side_effect=[interrupted, None])
    monkeypatch.setattr(termios, "tcsetattr", setting)
    typing_in._apply(0, termios.TCSANOW, [])
    assert setting.call_count == 2


def test_an_attempt_stops_with_us_and_is_not_charged_for_it(write, tmp_path):
    ticks, go_on = tmp_path / "ticks", tmp_path / "go on"
    waits = f"""
        import time
        while not os.path.exists({str(go_on)!r}):
            with open({str(ticks)!r}, "a") as file: file.write(".")
            time.sleep(0.01)
        return None
    """
    with on_a_terminal(
        "judge", write(correct_but(waits)), "--time-limit=1.5"
    ) as terminal:
        while not ticks.exists():
            assert terminal.process.poll() is None
        terminal.process.send_signal(signal.SIGTSTP)
        os.waitpid(terminal.process.pid, os.WUNTRACED)
        time.sleep(0.2)
        before = ticks.read_text()
        time.sleep(1.6)
        assert ticks.read_text() == before
        go_on.touch()
        terminal.process.send_signal(signal.SIGCONT)
        assert "Wrong answer" in terminal.shows("Stuck?")


def test_the_trace_of_an_endless_loop_shows_its_progress(write):
    attempt = write(correct_but("import time\nwhile True: time.sleep(0.01)"))
    with on_a_terminal("judge", attempt, "--watch", "--time-limit=0.1") as terminal:
        terminal.shows("q quit", press="s")
        terminal.shows("Tracing")


@pytest.mark.parametrize(("width", "height"), [(69, 22), (119, 12), (49, 8), (119, 48)])
@pytest.mark.parametrize(
    "name", ["causes/true_division", "wrong/slash_index", "wrong/class_state"]
)
def test_the_verdict_and_its_reason_stay_at_any_size(name, width, height, judged):
    report = judged(sample(name))
    out = screen(report, height, width)
    assert fits(out, height, width)
    assert out.startswith(report.verdict.replace("_", " ").capitalize())
    assert unwrapped(report.reasons[0]) in unwrapped(out)
    assert out.endswith("Stuck?")


def test_the_picture_gives_way_before_the_story(judged):
    out = screen(judged(SLIP), height=14)
    assert ("─┼─" in out, "b = (r / 3, c / 3)" in out) == (False, True)


def test_a_tall_screen_shows_no_line_twice(judged):
    out = screen(judged(sample("causes/three_names_one_dict")), height=48, width=119)
    assert out.count("rows = cols = boxes = defaultdict(set)") == 1
    assert out.count("v = board[r][c]") == 2  # once for each digit
    assert "return False" not in out
