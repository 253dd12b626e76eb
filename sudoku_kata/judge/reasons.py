"""Why a counterexample is one: sentences, and the cells that they speak of."""

from collections import Counter

from sudoku_kata.board import Board, Cell, count_digits, digits_of, find_conflicts
from sudoku_kata.judge.shrinking import Counterexample
from sudoku_kata.judge.solvable import dead_cell, is_proven_unsolvable
from sudoku_kata.running.faults import Fault
from sudoku_kata.wording import cell_name, conflict_sentences, counted, listed

Reasons = tuple[list[str], set[Cell]]


def reasons_for(example: Counterexample) -> Reasons:
    board, outcome = example.mistake.board, example.mistake.outcome
    marked = set(digits_of(board))
    if isinstance(outcome, Fault):
        sentences = [outcome.message]
    elif isinstance(outcome, str):
        sentences = [f"It returned {outcome}, which is not a bool: True or False."]
    elif outcome:
        sentences, marked = _why_invalid(board, shrunk=example.reproduces)
    else:
        sentences, marked = _why_valid(board)
    return _when_it_fails(example) + sentences, marked


def _when_it_fails(example: Counterexample) -> list[str]:
    if not example.reproduces:
        return [
            "This failure does not reproduce: run again, the same board can pass. "
            "Does the answer depend on chance or on the clock?"
        ]
    if not example.after:
        return []
    if example.after == (example.mistake.board,):
        others = "even after itself"
    else:
        others = f"here after {counted(len(example.after), 'board')}"
    return [
        f"This board passes alone and fails after others ({others}). State is kept "
        "between calls: look for a class attribute, a global or a default argument."
    ]


def _why_invalid(board: Board, shrunk: bool) -> Reasons:
    conflicts = find_conflicts(board)
    cells = conflicts[0].cells
    [sentence] = conflict_sentences(c for c in conflicts if c.cells == cells)
    if shrunk and count_digits(board) > len(cells):
        sentence += " The unmarked digits matter too: remove one and this failure goes."
    return [sentence], set(cells)


def _why_valid(board: Board) -> Reasons:
    digits = digits_of(board)
    if not digits:
        return ["The board is empty. Blanks may repeat, so it is valid."], set()

    no_repeats = "No row, column or box repeats a digit, so the board is valid."
    reminder = "but valid does not mean solvable."
    if cell := dead_cell(board):
        return [f"{no_repeats} No digit fits {cell_name(cell)}, {reminder}"], {cell}
    if is_proven_unsolvable(board):
        return [f"{no_repeats} It cannot be finished, {reminder}"], set(digits)

    match Counter(digits.values()).most_common():
        case [(digit, 2)]:
            sentence = (
                f"These two {digit}s, {listed(map(cell_name, digits))}, share no row, "
                "column or box, so the board is valid."
            )
            return [sentence], set(digits)
    return [no_repeats], set(digits)
