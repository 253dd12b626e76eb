"""The story of a wrong solver: which kind of failure it is, and where that began."""

import ast
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from sudoku_kata.board import BLANK, CELLS, DIGITS, PEERS, UNITS, Cell, digits_of
from sudoku_kata.catalog import Puzzle
from sudoku_kata.story import causes
from sudoku_kata.story.picks import Pick, Point, Rank, noted, picked
from sudoku_kata.watching.events import Act, Event, Run, of_act
from sudoku_kata.watching.syntax import Node, variables_in

_A_FEW = 3  # events, to show what a call did about its cell
_THREE_UNITS = 27  # cells


class Search:
    """A run, with the digits that stood on the board at first and after each write."""

    def __init__(self, run: Run, puzzle: Puzzle) -> None:
        self._run, self._solution = run, digits_of(puzzle.solution)
        self._setters = [node for node in run.outline.nodes if _sets_a_cell(node)]
        self._writes = [event for event in run.events if event.wrote]
        self._left: dict[Cell, Any] = digits_of(puzzle.board)
        self._boards = {run.events[0]: self._left}
        for write in self._writes:
            cells = {**self._left, **write.wrote}.items()
            self._left = self._boards[write] = {x: d for x, d in cells if d != BLANK}

    def story(self) -> list[Pick]:
        """That of the first kind that fits."""
        if self._run.events[-1].error:
            return causes.of_the_ending(self._run)
        return (
            [*self._write_that_missed()]
            or [*self._solution_undone()]
            or [*self._illegal_write()]
            or [*self._true_too_soon()]
            or [*self._guess_left_behind()]
            or [*self._right_digit_passed_over()]
        )

    def _write_that_missed(self) -> Iterator[Pick]:
        """It compared where it meant to assign, or it worked on a copy."""
        events = [] if self._writes else self._run.events
        board = {*self._run.events[0].variables}
        drops = of_act(events, Act.DROP)
        compared = [e for e in drops if isinstance(e.node.value, ast.Compare)]
        stored = [
            e for e in events if e.node in self._setters and e.result in [*DIGITS]
        ]
        renamed = [e for e in of_act(events, Act.BIND) if board.intersection(e.given)]
        for event in compared[-1:] + stored[-1:] + renamed[-1:]:
            yield noted(event, Point.NOT_THE_BOARD)

    def _solution_undone(self) -> Iterator[Pick]:
        run, writes = self._run, pairwise(self._writes)
        undone = [pair for pair in writes if self._boards[pair[0]] == self._solution]
        for solving, undoing in undone[:1]:
            yield from [noted(solving, Point.SOLVED), noted(undoing, Point.UNDID)]
            between = pairwise(run.events[solving.number : undoing.number + 1])
            news = [event for event, after in between if _passes_on_news(event, after)]
            firsts = {(e.node, bool(e.result)): e for e in reversed(news)}
            yield from picked(firsts.values(), Rank.TELLING)
            yield from picked(of_act(firsts.values(), Act.DROP, Act.BIND))
            for event in [*news[:1], undoing]:
                yield from causes.what_chose(run, event)

    def _illegal_write(self) -> Iterator[Pick]:
        """The last to the cells that the verdict is about."""
        marked = self._run.outcome.marked
        writes = [(w, cell) for w in self._writes for cell in marked if cell in w.wrote]
        for write, cell in writes[-1:]:
            if rivals := [other for other in marked if other != cell]:
                yield from self._check_before(write, cell, rivals[0])
            elif cell in self._left:
                yield from [Pick(write), *causes.of_event(self._run, write)]

    def _check_before(self, write: Event, cell: Cell, rival: Cell) -> Iterator[Pick]:
        """How the check of a digit treated the cell that it clashes with."""
        run, (turn, *_) = self._run, [*of_act(write.around(), Act.TURN), write]
        check = run.events[turn.number : write.number]
        if not of_act(check, Act.TEST):  # It was given digits that seemed to fit.
            first = run.turns_like(turn)[0]
            giver = run.events[first.number - 1].call  # a helper, or this very call
            start = giver if giver and giver.within is turn.within else turn.within
            check = run.events[start.number + 1 : first.number + 1]
        readers = [event for event in check if rival in event.reads]
        lookups = [e for e in of_act(check, Act.TEST) if e.keys and not e.reads]
        if not readers and not lookups and any(event.reads for event in check):
            yield noted(write, Point.UNCHECKED, cell=rival)
            yield from self._reads_of_the_unit(check, cell, rival)
            for early in filter(Event.turns, of_act(check, Act.RETURN)):
                yield noted(early, Point.LEFT_A_LOOP, line=early.turns()[0].line)
            return
        yield noted(write, Point.CLASHES, cell=rival)
        yield from causes.what_chose(run, write)
        for event in readers[-2:] or lookups[-3:] or [write]:
            rest = [other for other in causes.beside(run, event) if not other.reads]
            yield from picked([event, *rest])
            yield from causes.of_event(run, event, Rank.TELLING)
        stores = of_act([] if readers else run.before(write), Act.STORE, Act.DROP)
        for store in [e for e in stores if e.in_hand == rival and not e.wrote][:3]:
            yield noted(store, Point.FOR_A_CELL, cell=rival)

    def _reads_of_the_unit(
        self, check: list[Event], cell: Cell, rival: Cell
    ) -> Iterator[Pick]:
        """By each test that is not seen to go through another of the cell's units."""
        own = [unit for unit in UNITS if cell in unit.cells]
        unit = next(unit for unit in own if rival in unit.cells)
        for last in {event.node: event for event in check if event.reads}.values():
            read = {x for e in check if e.node is last.node for x in e.reads}
            if not any(read >= {*other.cells} - {cell} for other in own):
                cells = sorted(read.intersection(unit.cells))
                yield noted(last, Point.READ_OF_THE_UNIT, unit=unit, cells=cells)
                yield from picked(last.turns(), Rank.TELLING)
                yield from causes.of_event(self._run, last, Rank.TELLING)

    def _true_too_soon(self) -> Iterator[Pick]:
        """After its last write, the search said that it was done."""
        run, blanks = self._run, [cell for cell in CELLS if cell not in self._left]
        events = run.events[[*self._boards][-1].number :]
        claims = [e for e in events if self._ends_a_search(e) and e.result is True]
        for claim in claims[:1] if blanks else []:
            yield noted(claim, Point.BLANK_LEFT, cell=blanks[0])
            yield from causes.of_event(run, claim, Rank.TELLING)
            yield from self._last_look(events[: events.index(claim)])
            for call in of_act(claim.around(), Act.CALL):
                if tuple(call.variables.values())[-2:] == blanks[0]:
                    yield from picked([call, *run.inside(call)[:_A_FEW]], Rank.TELLING)

    def _guess_left_behind(self) -> Iterator[Pick]:
        """A call gave up, and did not take back a digit that is not the solution's."""
        standing: dict[Cell, Event] = {}
        for event in self._run.events:
            standing |= dict.fromkeys(event.wrote, event)
            if not self._ends_a_search(event) or event.result:
                continue
            for cell, write in standing.items():
                digit, is_its_own = write.wrote[cell], event.call in write.around()
                if is_its_own and digit not in (BLANK, self._solution[cell]):
                    yield noted(event, Point.GUESS_LEFT, digit=digit, cell=cell)
                    turn = self._run.inside(write.within)
                    rest = turn[turn.index(write) :]
                    yield from picked(e for e in rest if e.act is not Act.CALL)
                    return

    def _right_digit_passed_over(self) -> Iterator[Pick]:
        """At the blank that came next, on its fullest board with no wrong digit."""
        run, boards, solution = self._run, self._boards, self._solution
        right = (event for event in boards if boards[event].items() <= solution.items())
        best = max(right, key=lambda event: len(boards[event]))
        later = [write for write in self._writes if write.number > best.number]
        events = run.events[best.number : later[0].number if later else None]
        loops = self._loops_over_digits()
        turns = [turn for turn in of_act(events, Act.TURN) if turn.node in loops]
        for turn in turns[:1]:
            if blank := self._blank_of(turn, solution.keys() - boards[best]):
                yield from self._tries_at(blank, turn)
                return
        yield from self._giving_up(events)

    def _blank_of(self, turn: Event, blanks: set[Cell]) -> Cell | None:
        """The one that this loop tries digits for, if that is sure."""
        turns = set(self._run.turns_like(turn))
        written = [x for w in self._writes if turns & {*w.around()} for x in w.wrote]
        named = [event.result for event in self._run.inside(turn.call)]
        only_one = blanks if len(blanks) == 1 else ()
        signs = [*written[:1], turn.in_hand, *named, *only_one]
        return next((sign for sign in signs if sign in [*blanks]), None)

    def _tries_at(self, blank: Cell, first: Event) -> Iterator[Pick]:
        """The right digit was not among them, or a test refused it."""
        run, digit = self._run, self._solution[blank]
        turns = _by_digit(run.turns_like(first))
        if digit not in turns:
            yield noted(first, Point.NEVER_TRIED, digit=digit, blank=blank)
            yield from causes.of_event(run, first)
            last = run.inside([*turns.values()][-1])[-1:]
            for event in of_act(last, Act.RETURN, Act.JUMP):
                yield from causes.early_exit(run, event)
            return
        tests = of_act(run.inside(turns[digit]), Act.TEST)
        if tests and not any(turns[digit] in write.around() for write in self._writes):
            yield noted(tests[-1], Point.REFUSED, digit=digit, blank=blank)
            for pick in causes.of_event(run, tests[-1]):
                yield self._with_its_fault(pick, blank)
        else:
            yield from self._giving_up(run.events[first.number :])

    def _loops_over_digits(self) -> set[Node]:
        """Those whose digit is the one written or, with no write, the one to write."""
        agrees: dict[Node, bool] = {}
        for write, digit in ((w, d) for w in self._writes for d in w.wrote.values()):
            for turn in of_act(write.around(), Act.TURN)[:1] if digit != BLANK else []:
                is_its_own = _by_digit(self._run.turns_like(turn)).get(digit) is turn
                agrees[turn.node] = agrees.get(turn.node, True) and is_its_own
        for setter in self._setters:
            if isinstance(loop := self._run.outline.loop_around(setter), ast.For):
                uses = {*variables_in(loop, ast.Store)} & {*variables_in(setter.value)}
                agrees.setdefault(loop, bool(uses))
        return {loop for loop in agrees if agrees[loop]}

    def _with_its_fault(self, pick: Pick, blank: Cell) -> Pick:
        """A cause of a refusal may be a cell that is no peer, or no longer there."""
        event, digit = pick.event, self._solution[blank]
        for cell in event.reads if len(event.reads) == 1 and not pick.rank else ():
            if self._solution[cell] == digit and cell not in (blank, *PEERS[blank]):
                return noted(event, Point.NO_PEER, cell=cell, blank=blank)
        stores = of_act(self._run.inside(event.within), Act.STORE)
        alike = [e for e in stores if [*e.keys.values()] == [*event.keys.values()]]
        match [written for store in stores for written in store.wrote.items()]:
            case [(cell, _), *_] as both if both == [(cell, digit), (cell, BLANK)]:
                if alike == [event]:
                    return noted(event, Point.NOT_UNDONE, cell=cell, digit=digit)
        return pick

    def _giving_up(self, events: list[Event]) -> Iterator[Pick]:
        run = self._run
        answers = [event for event in run.events if isinstance(event.node, ast.Return)]
        is_ignored = of_act(run.events[-2:], Act.DROP)  # as a search's result is
        last = answers[-1] if answers and is_ignored else run.events[-1]
        yield from [*self._last_look(events), Pick(last, Rank.USEFUL)]
        yield from causes.of_event(run, last, Rank.TELLING)
        uncalled = causes.never_ran(run, run.outline.uncalled)
        unwritten = causes.never_ran(run, self._setters[:1])
        yield from uncalled or [replace(pick, rank=Rank.USEFUL) for pick in unwritten]

    def _last_look(self, events: list[Event]) -> Iterator[Pick]:
        """What it did about the last blank that it found, or else where it looked."""
        run, readers = self._run, [event for event in events if event.reads]
        looks = [test for test in of_act(events, Act.TEST) if _finds_a_blank(test)]
        if readers and not looks:
            yield from picked(readers[-1].turns(), Rank.TELLING)
        for look in looks[-1:]:
            turn = run.inside(look.within)
            returns = [e for e in of_act(run.events, Act.RETURN) if e.call in turn]
            for event in turn[turn.index(look) :] + returns:
                if event.act is not Act.CALL:
                    yield Pick(event, Rank.TELLING)
                    yield from causes.of_event(run, event, Rank.TELLING)
            if look.in_hand:
                check = [e for e in readers if look.within in e.around()]
                yield from self._strangers_in(check, look.in_hand)

    def _strangers_in(self, check: list[Event], blank: Cell) -> list[Pick]:
        """Stores of the right digit from no peer, unless it stores all the board."""
        stores = of_act(check, Act.STORE)
        if len({cell for store in stores for cell in store.reads}) > _THREE_UNITS:
            return []
        picks = (self._with_its_fault(Pick(store), blank) for store in stores)
        return [pick for pick in picks if pick.point is Point.NO_PEER]

    def _ends_a_search(self, event: Event) -> bool:
        searches = self._run.outline.recursive
        return event.act is Act.RETURN and event.call.node in searches


def _passes_on_news(event: Event, after: Event) -> bool:
    """As a result or a flag does, and a return that nothing waits for does not."""
    if event.act is Act.RETURN:
        return after.act is not Act.EFFECT
    return event.act is Act.DROP or (event.act is Act.BIND and event.result is True)


def _finds_a_blank(test: Event) -> bool:
    constants = (getattr(part, "value", None) for part in ast.walk(test.node))
    return BLANK in constants and BLANK in test.values.values()


def _by_digit(turns: list[Event]) -> dict[str, Event]:
    """A loop that starts at 0 counts its digits from there."""
    values = [next(iter(turn.variables.values()), None) for turn in turns]
    digits = range(1, len(turns) + 1) if values == [*range(len(turns))] else values
    return dict(zip(map(str, digits), turns, strict=True))


def _sets_a_cell(node: Node) -> bool:
    match node:
        case ast.Assign([ast.Subscript(ast.Subscript())], value):
            return not isinstance(value, ast.Constant)
    return False
