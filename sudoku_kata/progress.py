"""How long work says how far it has got."""

from collections.abc import Callable

# What is being done, how much of it, and of how much if that is known.
Progress = Callable[[str, int, int | None], None]


def no_progress(work: str, done: int, total: int | None) -> None:
    """For callers that show none."""
