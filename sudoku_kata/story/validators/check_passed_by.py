"""A statement reads the board to check it, but a digit never comes to it.

for r in range(8):  # Row 8 is left out.
    if board[r][c] in seen:
"""

from collections import defaultdict
from dataclasses import dataclass

from sudoku_kata.board import Cell
from sudoku_kata.recording.events import THE_BOARD, Act, Event, Run, of_act
from sudoku_kata.recording.syntax import Node, line_of
from sudoku_kata.story import causes, claims
from sudoku_kata.story.picks import Pick, Rank
from sudoku_kata.story.validators.digit_not_found import making_of_values
from sudoku_kata.story.validators.miss import Miss, Site, callers_of
from sudoku_kata.story.validators.needs import has_a_blank
from sudoku_kata.story.validators.right_turn import loops_at_the_right_turn

_MANY_READS = 3  # more than just those of the two digits


@dataclass(frozen=True)
class _Statement:
    """With its events, for one chain of calls that leads to it."""

    node: Node
    events: list[Event]

    def reads(self) -> set[Cell]:
        return {cell for event in self.events for cell in event.reads}

    def values(self) -> list[object]:
        return [value for event in self.events for value in _values_of(event)]

    def checks(self) -> list[Event]:
        """Its events that read the board, unless it cannot be a check."""
        is_a_print = bool(of_act(self.events, Act.EFFECT))
        # If it holds none, its reads are left over from a line that raised.
        holds_cells = any(type(value) in (str, list, tuple) for value in self.values())
        if is_a_print or not holds_cells:
            return []
        return [event for event in self.events if event.reads]


def _values_of(event: Event) -> list[object]:
    return [*event.values.values(), *event.variables.values()]


def check_passed_by(miss: Miss) -> list[Pick]:
    statements = _statements_of(miss.run)
    in_the_caught_run = _statements_of(miss.caught.run) if miss.caught else {}
    for site in _likeliest_first(statements, miss):
        statement = statements[site]
        is_the_check = _may_be_the_check(statement, in_the_caught_run.get(site), miss)
        unseen = _unseen_by(statement, miss) if is_the_check else []
        if not unseen:
            continue
        # A helper's statement may have seen those digits in a call from elsewhere.
        uses = [use for use in statements.values() if use.node is statement.node]
        if all(_unseen_by(use, miss) == unseen for use in uses):
            return _told(miss, statement, claims.NeverSaw(unseen, None))
        if line := _line_that_sets_apart(statement, uses):
            return _told(miss, statement, claims.NeverSaw(unseen, line))
    return []


def _told(miss: Miss, statement: _Statement, claim: claims.NeverSaw) -> list[Pick]:
    deepest = max(reversed(statement.checks()), key=lambda event: len(event.turns()))
    whole = Event(Act.CODE, statement.node, deepest.number)
    cell = claim.cells[0]
    why = loops_at_the_right_turn(miss.run, deepest, statement.events, cell)
    values = making_of_values(miss.run, deepest, Rank.TELLING, since=deepest)
    return [Pick(whole, Rank.ESSENTIAL, claim), *why, *_skips(miss, statement), *values]


def _skips(miss: Miss, statement: _Statement) -> list[Pick]:
    """A jump that keeps a turn from the statement, for the sake of some other cell."""
    run, checks = miss.run, statement.checks()
    loop = run.outline.loop_around(statement.node)
    for jump in _each_jumps_first_time(run):
        is_in_its_loop = run.outline.loop_around(jump.node) is loop
        is_above_it = jump.line < line_of(statement.node)
        if not (is_in_its_loop and is_above_it):
            continue
        is_for_its_cells = all(_is_read_above(run, each, jump.line) for each in checks)
        if not is_for_its_cells:
            return [Pick(jump), *causes.what_chose(run, jump)]
    return []


def _each_jumps_first_time(run: Run) -> list[Event]:
    """The jump that was taken last comes first."""
    latest_first = reversed(of_act(run.events, Act.JUMP))
    earliest_by_node = {jump.node: jump for jump in latest_first}
    return list(earliest_by_node.values())


def _is_read_above(run: Run, event: Event, line: int) -> bool:
    """In the event's turn, one of its cells was also read by that line or before."""
    above = [other for other in run.inside(event.within) if other.line <= line]
    return any(cell in event.reads for other in above for cell in other.reads)


def _statements_of(run: Run) -> dict[Site, _Statement]:
    events_of = defaultdict(list)
    for event in run.events:
        code = event.site if event.act is Act.CALL else event.node
        if node := run.outline.statement_of(code):
            events_of[node, callers_of(event)].append(event)
    return {site: _Statement(site[0], events) for site, events in events_of.items()}


def _likeliest_first(statements: dict[Site, _Statement], miss: Miss) -> list[Site]:
    """Statements that go through the board lead, and of equals the last to begin."""

    def likelihood(site: Site) -> tuple[int, bool]:
        statement = statements[site]
        reads = min(len(statement.reads()), _MANY_READS)
        return reads, not _works(statement, miss)

    return sorted(statements, key=likelihood)[::-1]


def _works(statement: _Statement, miss: Miss) -> bool:
    steps = of_act(statement.events, Act.TEST, Act.STORE)
    return any(map(miss.is_in_a_working_check, steps))


def _may_be_the_check(
    statement: _Statement, where_caught: _Statement | None, miss: Miss
) -> bool:
    if not statement.checks():
        return False
    if not miss.caught:
        return not _works(statement, miss)
    if not where_caught:
        return False
    read_both = where_caught.reads().issuperset(miss.caught.cells)
    return read_both or any(map(miss.is_in_its_own_check, where_caught.events))


def _unseen_by(statement: _Statement, miss: Miss) -> list[Cell]:
    """Holding the board's rows is not seeing their cells. Holding a copy may be."""
    names_the_board = any(value is THE_BOARD for value in statement.values())
    has_changed_it = any(event.changed_the_board for event in miss.run.events)
    trusts_its_reads = names_the_board and not has_changed_it
    seen = statement.reads()
    for event in statement.events:
        tests_a_digit = event.act is Act.TEST and not has_a_blank(event)
        acts_on_a_digit = tests_a_digit or miss.needs.is_swayed(event)
        if acts_on_a_digit or miss.digit in _values_of(event) or not trusts_its_reads:
            seen |= miss.needs.of(event)
    known = (cell for cell in miss.cells if cell in miss.needs.followed_to_the_end)
    return [cell for cell in known if cell not in seen]


def _line_that_sets_apart(statement: _Statement, uses: list[_Statement]) -> int | None:
    """The line of a call that leads to this use of a helper, and to no other."""

    def calling_lines(use: _Statement) -> list[int]:
        return [line_of(site) for site in callers_of(use.events[0]) if site]

    others = {n for use in uses if use is not statement for n in calling_lines(use)}
    return next((line for line in calling_lines(statement) if line not in others), None)
