"""The sudoku-kata command: the only part that prints or exits."""

import os
import sys
from collections.abc import Sequence

from sudoku_kata.files import InputError

_BAD_INPUT = 2
_INTERRUPTED = 130  # Both as a shell reports the signal.
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    if os.name != "posix":
        print("sudoku-kata needs Linux or macOS. On Windows, use WSL.", file=sys.stderr)
        return _BAD_INPUT
    try:
        return _run(argv)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # As after `| head`. Python would fail again when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED


def _run(argv: Sequence[str] | None) -> int:
    # Imported late, so that Ctrl-C in the first moments is as quiet as any other.
    from sudoku_kata.cli.arguments import build_parser
    from sudoku_kata.cli.terminal import show_error

    try:
        arguments = build_parser().parse_args(argv)
        succeeded = arguments.run(arguments)
    except InputError as error:
        show_error(error)
        return _BAD_INPUT
    sys.stdout.flush()
    return 0 if succeeded else 1
