"""The sudoku-kata command: the only part that prints or exits."""

import os
import sys
from collections.abc import Sequence

from sudoku_kata.cli.arguments import build_parser
from sudoku_kata.cli.terminal import show_error
from sudoku_kata.files import InputError

_BAD_INPUT = 2
_INTERRUPTED = 130  # Both as a shell reports the signal.
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = build_parser().parse_args(argv)
        succeeded = arguments.run(arguments)
        sys.stdout.flush()
    except InputError as error:
        show_error(error)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # As after `| head`. Python would fail again when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    return 0 if succeeded else 1
