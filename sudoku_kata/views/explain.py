"""One board with its conflicts, or a list of the invalid boards among many."""

from rich.console import RenderableType
from rich.segment import Segment, Segments
from rich.text import Text

from sudoku_kata.explain import Explanation
from sudoku_kata.views.grid import marked_grid
from sudoku_kata.views.text import paragraph
from sudoku_kata.wording import conflict_sentences, counted, unit_name


def explanations_view(explanations: list[Explanation]) -> list[RenderableType]:
    if len(explanations) == 1:
        return [*_one_board(explanations[0])]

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
        sentences = ["No row, column or box holds a digit twice."]
    reasons = [line for sentence in sentences for line in paragraph(sentence)]
    return [verdict, Text(), *marked_grid(explanation.board, marked), Text(), *reasons]


def _summary(explanation: Explanation) -> str:
    first, *others = explanation.conflicts
    unit = unit_name(first.unit, first.index)
    more = f", and {counted(len(others), 'more conflict')}" if others else ""
    return f"line {explanation.line}: {first.digit} repeats in {unit}{more}"
