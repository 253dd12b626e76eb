"""The sudoku-kata command: the only part that prints or exits."""

import errno
import os
import sys
from collections.abc import Sequence

from sudoku_kata.files import InputError

_BAD_INPUT = 2
_INTERRUPTED = 130  # Both as a shell reports the signal.
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    _stand_in_for_closed_streams()
    try:
        return _run(argv)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # As after `| head`, which Windows reports as EINVAL, or a closed terminal.
        if error.errno not in (errno.EPIPE, errno.EINVAL, errno.EIO):
            raise
        # Python would fail again when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED


def _stand_in_for_closed_streams() -> None:
    """In this order each gets its own descriptor back, where a child will want it."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            descriptor = os.open(os.devnull, os.O_RDWR)
            os.set_inheritable(descriptor, True)
            setattr(sys, name, os.fdopen(descriptor, mode))


def _run(argv: Sequence[str] | None) -> int:
    # Imported late, so that Ctrl-C in the first moments is as quiet as any other.
    from sudoku_kata.cli.arguments import build_parser
    from sudoku_kata.cli.suspending import handling_signals
    from sudoku_kata.cli.terminal import show_error

    try:
        arguments = build_parser().parse_args(argv)
        with handling_signals():
            return 0 if arguments.run(arguments) else 1
    except InputError as error:
        show_error(error)
        return _BAD_INPUT
    finally:
        sys.stdout.flush()
