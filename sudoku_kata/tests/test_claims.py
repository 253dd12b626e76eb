"""Whatever a story claims was so in a plain run, for validators and for solvers.

There is a check here for each class in `story/claims.py`, under the same name.
"""

import ast
import math
import re
from dataclasses import dataclass
from itertools import pairwise
from random import Random

import pytest
from drafts import drafts
from helpers import correct_but, sample
from plain_run import PlainRun

from sudoku_kata.board import BLANK, CELLS, DIGITS, PEERS, is_valid, to_lists
from sudoku_kata.catalog import load_puzzles
from sudoku_kata.story import Step, claims
from sudoku_kata.tasks import TASKS

DRAFTS = drafts()
LINES_OF_A_LONG_RUN = 6000


@dataclass
class Checks:
    run: PlainRun
    step: Step

    def SameObject(self, claim):
        same = f"{code_of(claim.place)} is {code_of(claim.other)}"
        return any(self.run.value(same, moment) for moment in self.moments())

    def ChangedTheBoard(self, _):
        return any(before != after for before, after in self.boards())

    def NeverRan(self, _):
        code = self.statement()
        first = code.body[0] if isinstance(code, ast.FunctionDef) else code
        return not self.run.at(first.lineno)

    def LeftALoop(self, claim):
        loop = self.statement(claim.line)
        is_inside = loop.lineno < self.step.line <= loop.end_lineno
        return isinstance(loop, ast.For | ast.While) and is_inside and self.moments()

    def RanFor(self, claim):
        def has(values, start):
            return values == tuple(start.variables[name] for name in claim.names)

        starts = [start for start, values in self.laps() if self.is_as_told(values)]
        return all(any(has(each, start) for start in starts) for each in claim.values)

    def SameArguments(self, _):
        return any(
            (call.name, call.arguments) == (outer.name, outer.arguments)
            for call in self.run.calls[:50]
            if call.called_from == self.step.line
            for outer in call.and_callers()[1:]
        )

    def NotReached(self, _):
        return not set(self.moments()) & set(self.late_moments())

    def Unmoved(self, _):
        told = re.findall(r"(\w+) is (\d+)", self.step.text)
        late = set(self.moments()) & set(self.late_moments())
        return late and all(
            moment.variables[name] == int(value)
            for moment in late
            for name, value in told
        )

    def Searching(self, _):
        return self.late_recursion() and any(call.end for call in self.run.calls)

    def Descending(self, _):
        calls = self.late_recursion()
        return calls and all(call.result is None for call in calls)

    def NeverSaw(self, claim):
        code = self.statement()
        has_a_block = isinstance(code, ast.If | ast.For | ast.While)
        lines = (
            [code.lineno] if has_a_block else range(code.lineno, code.end_lineno + 1)
        )

        def own_moments(run):
            def is_its_own(moment):
                callers = [call.called_from for call in moment.call.and_callers()]
                return moment.line in lines and claim.called_from in callers

            pairs = pairwise(moment for moment in run.moments if moment.call)
            return [(moment, after) for moment, after in pairs if is_its_own(moment)]

        def branches(run):
            return [
                after.line for _, after in own_moments(run) if after.line not in lines
            ]

        without = to_lists(self.run.given)
        for r, c in claim.cells:
            without[r][c] = BLANK
        other = PlainRun(self.run.text, self.run.method, without)
        reads = {cell for moment, _ in own_moments(self.run) for cell in moment.reads}
        is_the_same = not isinstance(code, ast.If) or branches(self.run) == branches(
            other
        )
        return reads.isdisjoint(claim.cells) and is_the_same

    def GaveTrue(self, _):
        value = ast.unparse(self.statement().value)
        return any(self.run.value(value, moment) is True for moment in self.moments())

    def Solved(self, _):
        return any(is_solved(new) and not is_solved(old) for old, new in self.boards())

    def Undid(self, _):
        return any(is_solved(old) and not is_solved(new) for old, new in self.boards())

    def Clashes(self, claim):
        y, x = claim.rival
        return any(
            before[r][c] != after[r][c] == after[y][x]
            for before, after in self.boards()
            for r, c in PEERS[claim.rival]
        )

    def DidNotRead(self, claim):
        reads = [self.reads_in(call) for call in self.returns()]
        return any(cells and claim.cell not in cells for cells in reads)

    def ReadOfTheUnit(self, claim):
        reads = (self.reads_in(call, self.step.line) for call in self.run.calls)
        return any(cells & {*claim.unit.cells} == {*claim.cells} for cells in reads)

    def ForACell(self, claim):
        return claim.cell in map(cell_in_hand, self.moments())

    def NoPeer(self, claim):
        r, c = claim.blank
        is_read = any(claim.cell in moment.reads for moment in self.moments())
        is_blank = self.run.given[r][c] == BLANK
        return is_read and is_blank and claim.cell not in PEERS[claim.blank]

    def ForNoPeer(self, claim):
        return self.ForACell(claim) and claim.cell not in PEERS[claim.blank]

    def Refused(self, claim):
        r, c = claim.blank
        for moment in self.moments():
            digit = moment.variables.get("digit") or moment.variables.get("n")
            if (cell_in_hand(moment), str(digit)) == (claim.blank, claim.digit):
                later = self.run.moments[self.run.moments.index(moment) :]
                boards = (m.board for m in later if m.board != moment.board)
                if next(boards, moment.board)[r][c] != claim.digit:
                    return self.belongs(claim)
        return False

    def NeverTried(self, claim):
        laps = [v for start, v in self.laps() if cell_in_hand(start) == claim.blank]
        is_left_out = any(claim.digit not in map(str, values) for values in laps)
        return is_left_out and self.belongs(claim)

    def DigitLeft(self, claim):
        r, c = claim.cell
        for call in self.returns():
            *earlier, last = (moment.board[r][c] for moment in self.run.during(call))
            if last == claim.digit and set(earlier) != {last}:
                return True
        return False

    def LeftChanged(self, claim):
        place = code_of(claim.place)
        for call in self.returns():
            first, *_, last = self.run.during(call)
            # The place may be named by a variable that the call has yet to set.
            with_names = first.variables
            found = eval(place, self.run.names | last.variables | with_names)
            if (found, self.run.value(place, last)) == (claim.before, claim.after):
                return True
        return False

    def BlankLeft(self, claim):
        r, c = claim.cell
        ends = [self.run.moments[call.end] for call in self.returns()]
        return any(end.board[r][c] == BLANK for end in ends)

    def NoForcedBlank(self, _):
        board = self.run.left
        blanks = [(r, c) for r, c in CELLS if board[r][c] == BLANK]
        taken = [{board[r][c] for r, c in PEERS[blank]} for blank in blanks]
        return blanks and all(len(set(DIGITS) - digits) > 1 for digits in taken)

    def NotTheBoard(self, _):
        given = to_lists(self.run.given)
        return self.moments() and all(m.board == given for m in self.run.moments)

    def moments(self):
        return self.run.at(self.step.line)

    def late_moments(self):
        return self.run.moments[len(self.run.moments) // 2 :]

    def late_recursion(self):
        name = self.statement().name
        calls = [moment.call for moment in self.run.moments if moment.kind == "call"]
        calls = calls[len(calls) // 2 :]
        return [c for c in calls if [x.name for x in c.and_callers()].count(name) > 1]

    def boards(self):
        return self.run.boards_around(self.step.line)

    def returns(self):
        """The calls that ended on the step's line, with the arguments that it tells."""
        calls = self.run.returning_at(self.step.line)
        simple = re.match(r"\w+\(([\w', -]*)\) ", self.step.text)
        if not simple:
            return calls
        told = re.findall(r"'.'|-?\b\d+", simple[1])
        return [
            call
            for call in calls
            if told == [repr(a) for a in call.arguments if type(a) in (int, str)]
        ]

    def reads_in(self, call, line=None):
        moments = self.run.during(call) if call.end else []
        own = [m for m in moments if not line or (m.line, m.call) == (line, call)]
        return {cell for moment in own for cell in moment.reads}

    def statement(self, line=None):
        statements = (n for n in ast.walk(self.run.tree) if isinstance(n, ast.stmt))
        return next(n for n in statements if n.lineno == (line or self.step.line))

    def belongs(self, claim):
        """The puzzle is one of ours, with some of its blanks filled in."""
        given, (r, c) = self.run.given, claim.blank
        for _, solution in load_puzzles("ordinary"):
            if all(given[y][x] in (BLANK, solution[y][x]) for y, x in CELLS):
                return given[r][c] == BLANK and solution[r][c] == claim.digit
        return False

    def laps(self):
        """Each time that the step's loop ran: where that began, and its values."""
        loop = self.statement()
        head = loop.target if isinstance(loop, ast.For) else loop.test
        name = next(n.id for n in ast.walk(head) if isinstance(n, ast.Name))
        body, laps = range(loop.lineno + 1, loop.end_lineno + 1), []
        for call in self.run.calls:
            own = [m for m in self.run.moments if (m.call, m.kind) == (call, "line")]
            for before, moment in pairwise([None, *own]):
                if moment.line == loop.lineno and not (before and before.line in body):
                    laps.append((moment, []))
                elif moment.line in body and before.line == loop.lineno:
                    laps[-1][1].append(moment.variables[name])
        return laps

    def is_as_told(self, values):
        told = re.sub(r" \(for .*|, but never .*", "", self.step.text)
        if took := re.search(r" took (\w+) turns?$", told):
            return len(values) == (0 if took[1] == "no" else int(took[1]))
        listed = told.rpartition(" ran with ")[2].rpartition(" = ")[2]
        first, to, last = listed.partition(" to ")
        return values == (
            [*range(int(first), int(last) + 1)] if to else eval(f"[{listed}]")
        )

    def returns_as_told(self):
        """True of any step that tells of no return, or of a longer value."""
        told = re.match(
            r"\w+\(.*?\) (?:returned|gave) (True|False|None)\b", self.step.text
        )
        is_of_a_statement = told and ", which is not used" in self.step.text
        if (
            not told
            or is_of_a_statement
            or isinstance(self.step.claim, claims.GaveTrue)
        ):
            return True
        return any(call.result is eval(told[1]) for call in self.returns())

    def is_a_whole_loop(self):
        """A comprehension's turns are all on one line, where a plain run sees none."""
        is_a_loop = re.match(r"(for|while) .* (ran with|took) ", self.step.text)
        return is_a_loop and self.step.code.startswith(self.step.text[:8])


def code_of(place):
    return place.name + "".join(f"[{key!r}]" for key in place.keys)


def cell_in_hand(moment):
    """Every style calls its cell r and c."""
    return moment.variables.get("r"), moment.variables.get("c")


def is_solved(board):
    cells = [cell for row in board for cell in row]
    return all(cell in list(DIGITS) for cell in cells) and is_valid(board)


@pytest.fixture
def check_claims(judged):
    """Checks each claim and each loop of an attempt's story, and gives the claims."""

    def check_claims(text):
        task = TASKS["solver" if "solveSudoku" in text else "valid-sudoku"]
        stages = [next(task.stages())] if task.name == "solver" else None
        report = judged(text, 0.3, task, stages)
        steps, made = report.story.steps, set()
        if not steps:
            return made
        lines = {step.line + below for step in steps for below in (0, 1)}
        if report.story.claims(claims.LeftChanged):
            lines.add("calls")
        is_endless = report.verdict == "time_limit"
        most_lines = LINES_OF_A_LONG_RUN if is_endless else math.inf
        method = task.interface.main_method
        run = PlainRun(text, method, report.evidence.board, lines, most_lines)
        for step in steps:
            checks = Checks(run, step)
            assert is_endless or checks.returns_as_told(), step
            if checks.is_a_whole_loop():
                assert any(checks.is_as_told(values) for _, values in checks.laps()), (
                    step
                )
            elif isinstance(step.claim, claims.RanFor):
                continue
            if step.claim:
                assert getattr(checks, type(step.claim).__name__)(step.claim), step
                made.add(type(step.claim))
        return made

    return check_claims


@pytest.mark.parametrize("name", Random(26).sample(sorted(DRAFTS), 30))
def test_each_claim_about_a_draft_was_so(name, check_claims):
    check_claims(DRAFTS[name])


# For each claim, an attempt whose story makes it.
EXAMPLES = {
    claims.SameObject: sample("wrong/aliased_flags").text,
    claims.ChangedTheBoard: sample("claims/pops_from_the_board").text,
    claims.NeverRan: DRAFTS["solver_scans-3-0"],
    claims.LeftALoop: DRAFTS["helpers-9-1"],
    claims.RanFor: sample("claims/box_range_ends_at_three").text,
    claims.SameArguments: DRAFTS["solver_options-23-3"],
    claims.NotReached: DRAFTS["whiles-14-0"],
    claims.Unmoved: sample("claims/counts_the_wrong_name").text,
    claims.Searching: correct_but(
        """
        def wander(depth):
            for _ in range(9):
                if depth: wander(depth - 1)
        wander(30)
        """
    ),
    claims.Descending: "import time\n"
    + correct_but(
        """
        def deeper():
            time.sleep(0.005)
            deeper()
        deeper()
        """
    ),
    claims.NeverSaw: sample("causes/stops_a_row_short").text,
    claims.GaveTrue: DRAFTS["helpers-3-0"],
    claims.Solved: DRAFTS["solver_scans-13-2"],
    claims.Undid: DRAFTS["solver_scans-16-2"],
    claims.Clashes: DRAFTS["solver_masks-15-1"],
    claims.DidNotRead: DRAFTS["solver_scans-24-0"],
    claims.ReadOfTheUnit: DRAFTS["solver_options-3-0"],
    claims.ForACell: DRAFTS["solver_sets-23-0"],
    claims.NoPeer: DRAFTS["solver_options-3-2"],
    claims.ForNoPeer: DRAFTS["solver_masks-15-0"],
    claims.Refused: DRAFTS["solver_flags-10-0"],
    claims.NeverTried: sample("solver/puts_the_givens").text,
    claims.DigitLeft: sample("solver/never_resets").text,
    claims.LeftChanged: DRAFTS["solver_masks-30-0"],
    claims.BlankLeft: DRAFTS["solver_scans-15-2"],
    claims.NoForcedBlank: sample("solver/never_guesses_and_loops").text,
    claims.NotTheBoard: DRAFTS["solver_sets-22-2"],
}


@pytest.mark.parametrize(
    "kind", claims.Claim.__subclasses__(), ids=lambda k: k.__name__
)
def test_each_kind_of_claim_is_made_and_was_so(kind, check_claims):
    assert kind in check_claims(EXAMPLES[kind])
