"""How long work says how far it has got."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]  # what is being done, how much, of how much


def no_progress(task: str, done: int, total: int) -> None:
    """For callers that show none."""
