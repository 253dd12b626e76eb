"""Ends the run if a solution hangs. To raise would not do: `except:` swallows that."""

import os
import threading
import time

from drawing import drawing

SECONDS = 3  # of processor time for one board, so that a busy machine fails nobody
SECONDS_ASLEEP = 10
TICK = 0.1


class Watchdog:
    def __init__(self):
        self.test = None  # the name of the one that is running
        self.is_on = True
        self.restart()

    def restart(self, rows=None):
        self.rows, self.started, self.ticks = rows, time.process_time(), 0

    def start(self):
        terminal = os.dup(2)  # While a test runs, pytest captures what goes to 2.
        threading.Thread(target=self.watch, args=[terminal], daemon=True).start()

    def watch(self, terminal):
        while self.is_on:
            worked, waited = time.process_time() - self.started, self.ticks * TICK
            if self.test and (worked > SECONDS or waited > SECONDS_ASLEEP):
                os.write(terminal, self.message().encode(errors="replace"))
                os._exit(1)
            self.ticks += 1
            time.sleep(TICK)

    def message(self):
        board = f"{drawing(self.rows)}\n" if self.rows else ""
        return (
            f"\n\n{self.test} ran out of time.\n{board}"
            "Is a loop endless? The run stops here, as other tests might hang too.\n"
        )


watchdog = Watchdog()
