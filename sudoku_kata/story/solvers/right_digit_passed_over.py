"""A blank's right digit is never tried, or a test refuses it.

for digit in range(1, 9):  # never 9
    if fits(r, c, digit):
"""

from sudoku_kata.board import Cell
from sudoku_kata.recording.events import Act, Event, of_act
from sudoku_kata.story import causes, claims
from sudoku_kata.story.picks import Pick, Rank, claiming
from sudoku_kata.story.solvers.digit_loops import blank_of, digit_loops, turns_by_digit
from sudoku_kata.story.solvers.no_peer import no_peer
from sudoku_kata.story.solvers.search import Search


def right_digit_passed_over(search: Search) -> list[Pick]:
    """This looks at the next blank of the fullest board that had no wrong digit."""
    loops = digit_loops(search)
    events, blanks = search.best_board

    # A solver that writes only on success goes deeper with the board as it was.
    while turns := [e for e in of_act(events, Act.TURN) if e.node in loops]:
        blank = blank_of(search, turns[0], blanks)
        if not blank:
            break
        by_digit = turns_by_digit(turns[0], loops[turns[0].node])
        right_turn = by_digit.get(search.solution[blank])
        if not right_turn:
            return _never_tried(search, blank, turns[0])
        events = search.run.all_inside(right_turn)
        if any(event.wrote for event in events):
            break
        if not any(map(search.starts_a_search, events)):
            return _refused(search, blank, right_turn)
        blanks = [other for other in blanks if other != blank]
    return []


def _never_tried(search: Search, blank: Cell, turn: Event) -> list[Pick]:
    run = search.run
    picks = [claiming(turn, claims.NeverTried(search.solution[blank], blank))]
    picks += causes.of_event(run, turn)
    picks += no_peer(search, search.making_of_its_items(turn), blank)
    last_turn = run.inside(turn.fellow_turns()[-1])
    if last_turn and last_turn[-1].act in (Act.RETURN, Act.JUMP):
        picks += causes.early_exit(run, last_turn[-1])
    return picks


def _refused(search: Search, blank: Cell, turn: Event) -> list[Pick]:
    events = search.run.inside(turn)
    tests = of_act(events, Act.TEST)
    if not tests:
        return []
    test = tests[-1]
    rest = events[events.index(test) + 1 :]
    if any(event.act not in (Act.JUMP, Act.RETURN) for event in rest):
        return []  # The test let the digit through to something.
    # Only the last lookup or read is what refused it, with the stores behind that.
    behind_it = causes.of_event(search.run, test)
    decisive = [pick.event for pick in behind_it if pick.rank >= Rank.TELLING]
    check = [e for e in search.run.all_inside(turn) if e is test or e in decisive]
    refusal = claiming(test, claims.Refused(search.solution[blank], blank))
    return [refusal, *no_peer(search, check, blank), *behind_it]
