"""The solutions and the cases that come with the kata."""

import json
import re
import tomllib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from sudoku_kata.board import Board, from_line, to_board
from sudoku_kata.files import MEGABYTE, InputError, read_text

# A wheel has both folders inside the package; a checkout has them beside it.
_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "cases").is_dir() else _PACKAGE.parent

CASE_FILE = _ROOT / "cases" / "valid_sudoku.json"
CASE_FORMAT = 1
SOLUTIONS = _ROOT / "solutions"
REFERENCE = SOLUTIONS / "single_pass_sets.py"  # what a learner would write
FOLLOW_UPS = SOLUTIONS / "follow_ups"


@dataclass(frozen=True)
class Case:
    name: str
    why: str
    board: Board
    expected: bool


class Puzzle(NamedTuple):
    board: Board
    solution: Board


class LadderEntry(NamedTuple):
    task: str
    of: list[str]  # the solutions whose names call it up
    rungs: dict[str, str]  # by file, what it changes


def solution_paths() -> dict[str, Path]:
    """Every solution's file, by name."""
    paths = sorted(SOLUTIONS.glob("[!_.]*.py"))
    return {path.stem: path for path in paths}


def follow_up_paths() -> dict[str, Path]:
    return {path.stem: path for path in sorted(FOLLOW_UPS.glob("[!_.]*.py"))}


def solver_paths() -> dict[str, Path]:
    paths = follow_up_paths().items()
    return {
        name: path for name, path in paths if b"def solveSudoku" in path.read_bytes()
    }


def load_prompts() -> dict[str, Any]:
    return tomllib.loads(read_text(_PACKAGE / "tasks" / "prompts.toml"))


def load_ladders() -> list[LadderEntry]:
    path = SOLUTIONS / "ladder" / "ladders.toml"
    text = read_text(path)
    try:
        tables = tomllib.loads(text).get("ladders")
        if not isinstance(tables, list):
            raise ValueError("each ladder must start with [[ladders]]")
        return [_to_ladder(table, n) for n, table in enumerate(tables, start=1)]
    except ValueError as error:
        raise InputError(f"{path.name}: {error}") from None


def _to_ladder(table: object, number: int) -> LadderEntry:
    match table:
        case {"task": str(task), "of": list(names), "rungs": dict(rungs)} if rungs:
            if all(isinstance(text, str) for text in [*names, *rungs.values()]):
                return LadderEntry(task, names, rungs)
    raise ValueError(
        f'ladder {number} needs task = "NAME", of = ["NAME"] and [ladders.rungs], '
        'with a line "FILE" = "CHANGE" for each rung'
    )


def load_puzzles(kind: str) -> list[Puzzle]:
    puzzles = json.loads(read_text(_ROOT / "cases" / "puzzles.json"))[kind]
    return [Puzzle(*map(from_line, lines)) for lines in puzzles]


def load_timed_puzzles() -> dict[str, list[Board]]:
    """By kind. Unlike the judge's, they were not chosen to suit any search."""
    puzzles = json.loads(read_text(_ROOT / "cases" / "timed_puzzles.json"))
    return {kind: [*map(from_line, puzzles[kind])] for kind in ("ordinary", "hard")}


def load_cases(path: Path = CASE_FILE) -> list[Case]:
    """The file's cases, or an InputError that names the first faulty one."""
    text = read_text(path, 32 * MEGABYTE)
    cases: dict[str, Case] = {}
    try:
        for number, entry in enumerate(_entries(text), start=1):
            case = _to_case(entry, number)
            if cases.setdefault(case.name, case) is not case:
                raise ValueError(f"case {case.name!r}: an earlier case has this name")
    except ValueError as error:
        raise InputError(f"{path.name}: {error}") from None
    return list(cases.values())


def _entries(text: str) -> list[object]:
    try:
        document = json.loads(text, object_pairs_hook=_without_repeated_keys)
    except RecursionError:
        raise ValueError("bad JSON: the brackets are nested too deeply") from None
    except json.JSONDecodeError as error:
        names = re.findall(r'"name"\s*:\s*"(.*?)"', text[: error.pos])
        near = f", in or after case {names[-1]!r}" if names else ""
        raise ValueError(
            f"bad JSON on line {error.lineno}{near}: {error.msg}"
        ) from None
    match document:
        case {"format": version} if version != CASE_FORMAT:
            raise ValueError(f'"format" is {version!r}, but must be {CASE_FORMAT}')
        case {"format": _, "cases": [_, *_] as entries}:
            return list(entries)
    raise ValueError('expected {"format": 1, "cases": [...]} with at least one case')


def _without_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # JSON would keep the last value, and two cases run together would lose one.
    entry = dict(pairs)
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            where = f"case {entry['name']!r}: " if "name" in entry else ""
            raise ValueError(f'{where}"{key}" is given twice')
    return entry


def _to_case(entry: object, number: int) -> Case:
    if not isinstance(entry, dict):
        raise ValueError(f"case {number}: expected an object in braces")
    try:
        for key in ("name", "why", "board", "expected"):
            if key not in entry:
                raise ValueError(f'"{key}" is missing')
        for key in ("name", "why"):
            if not isinstance(entry[key], str) or not entry[key].strip():
                raise ValueError(f'"{key}" must be some text')
            if re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", entry[key]):
                raise ValueError(f'"{key}" has a control character in it')
        if not isinstance(entry["expected"], bool):
            raise ValueError('"expected" must be true or false, without quotes')
        board = to_board(entry["board"])
    except ValueError as error:
        raise ValueError(f"case {entry.get('name') or number!r}: {error}") from None
    return Case(entry["name"], entry["why"], board, entry["expected"])
