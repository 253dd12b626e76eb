"""One board with its conflicts, or a list of the invalid boards among many."""

from rich.console import RenderableType
from rich.segment import Segment, Segments
from rich.text import Text

from sudoku_kata.explain import Explanation, Explanations
from sudoku_kata.views.grid import marked_grid
from sudoku_kata.views.text import one_line, paragraph
from sudoku_kata.wording import conflict_sentences, counted, listed, unit_name

_MOST_STRETCHES = 4


def explanations_view(explanations: Explanations) -> list[RenderableType]:
    boards = explanations.boards
    view = _one_board(boards[0]) if len(boards) == 1 else _many_boards(boards)
    return [*view, *_skipped(explanations.skipped)]


def _skipped(stretches: list[list[int]]) -> list[Text]:
    if not stretches:
        return []
    names = [f"{a}" if a == b else f"{a}-{b}" for a, b in stretches[:_MOST_STRETCHES]]
    if more := len(stretches) - len(names):
        names.append(f"{more:,} more (see --json)")
    is_one_line = stretches[0][0] == stretches[-1][1]
    return [
        one_line(f"Skipped line{'' if is_one_line else 's'} {listed(names)}.", "dim")
    ]


def _many_boards(explanations: list[Explanation]) -> list[RenderableType]:
    invalid = [explanation for explanation in explanations if not explanation.valid]
    totals = Text(
        f"{counted(len(explanations), 'board')}: "
        f"{len(explanations) - len(invalid):,} valid, {len(invalid):,} invalid.",
        "bold red" if invalid else "bold green",
    )
    # These lines are ours and they fit, and laying out thousands of them is slow.
    listing = Segments(Segment(f"{_summary(board)}\n") for board in invalid)
    return [listing, totals]


def _one_board(explanation: Explanation) -> list[Text]:
    conflicts = explanation.conflicts
    marked = {cell for conflict in conflicts for cell in conflict.cells}
    if conflicts:
        verdict = Text(f"Invalid: {counted(len(conflicts), 'conflict')}.", "bold red")
        sentences = conflict_sentences(conflicts)
    else:
        verdict = Text("Valid.", "bold green")
        sentences = [
            "No row, column or box holds a digit twice.",
            "That is all that valid means: it need not be solvable.",
        ]
    reasons = [line for sentence in sentences for line in paragraph(sentence)]
    return [verdict, Text(), *marked_grid(explanation.board, marked), Text(), *reasons]


def _summary(explanation: Explanation) -> str:
    first, *others = explanation.conflicts
    unit = unit_name(first.unit, first.index)
    more = f", and {counted(len(others), 'more conflict')}" if others else ""
    return f"line {explanation.line}: {first.digit} repeats in {unit}{more}"
