"""Boards as people have them are read right, and the rest are refused."""

import json
import re
from collections import Counter
from random import Random
from unittest.mock import patch

import pytest
from forms import (
    FORMS,
    PUZZLE_FORMS,
    UNKNOWN_FORMS,
    banded,
    blanked,
    cells,
    framed,
    joined,
    lines,
    markdown,
    sheet,
)
from helpers import ROOT, boards
from hypothesis import example, given, settings, strategies

from sudoku_kata import parse_boards
from sudoku_kata.board import EMPTY, to_board, to_lists
from sudoku_kata.files import InputError
from sudoku_kata.parsing.pieces import LONGEST_STRETCH
from sudoku_kata.parsing.spelling import without_comments
from sudoku_kata.samples import puzzle

SAMPLES = ROOT / "tests" / "tool" / "boards"
ANSWERS = {
    (answers.parent / name).relative_to(SAMPLES).as_posix(): expected
    for answers in sorted(SAMPLES.rglob("expected.json"))
    for name, expected in json.loads(answers.read_text()).items()
}

ROWS = (
    *("53..7....", "6..195...", ".98....6."),
    *("8...6...3", "4..8.3..1", "7...2...6"),
    *(".6....28.", "...419..5", "....8..79"),
)
LINE = "".join(ROWS)


@pytest.mark.parametrize("name", ANSWERS)
def test_samples(name):
    text = (SAMPLES / name).read_bytes().decode()
    assert ["".join(board) for board in parse_boards(text)] == ANSWERS[name]


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=5)
@example(written=[EMPTY, ROWS], between="\n", newline="\n")
@given(
    written=strategies.lists(boards, min_size=1, max_size=3),
    between=strategies.sampled_from(["\n", "\n\n", "\nNext one:\n"]),
    newline=strategies.sampled_from(["\n", "\r\n", "\r"]),
)
def test_each_form_reads_back(form, written, between, newline):
    text = between.join(map(FORMS[form], written)).replace("\n", newline)
    assert parse_boards(text) == parse_boards("\ufeff" + text) == written


@pytest.mark.parametrize("between", ["\n\n", "\n# next\n", "\nGrid 2\n"])
@pytest.mark.parametrize("sizes", [(8, 10), (10, 8), (9, 8, 9), (9, 10, 9)])
@pytest.mark.parametrize("form", FORMS)
def test_no_form_borrows_or_drops_rows(form, sizes, between):
    if form == "spaced" and between != "\nGrid 2\n":
        between += "\n"
    whole = between.join([FORMS[form](ROWS)] * len(sizes))
    assert parse_boards(whole) == [ROWS] * len(sizes)
    text = between.join(FORMS[form]((ROWS * 2)[:size]) for size in sizes)
    with pytest.raises(ValueError, match=r"^line \d+: "):
        parse_boards(text)


@pytest.mark.parametrize("form", PUZZLE_FORMS)
def test_each_form_of_puzzle_reads_back_among_others(form):
    rng = Random(form)
    for _ in range(10):
        written = [puzzle(rng, rng.randint(17, 60)) for _ in range(3)]
        forms = [PUZZLE_FORMS[form], rng.choice([*FORMS.values()]), PUZZLE_FORMS[form]]
        texts = [write(board) for write, board in zip(forms, written, strict=True)]
        assert parse_boards("\nNext one:\n".join(texts)) == written


@pytest.mark.parametrize("form", ["markdown", "framed-spaces", "hashes", "dashes"])
def test_a_nearly_empty_board_is_not_lost_beside_a_finished_grid(form):
    sparse, full = puzzle(Random(1), 3), puzzle(Random(2), 81)
    texts = ["=" * 9, lines(full), PUZZLE_FORMS[form](sparse), lines(full)]
    assert parse_boards("\n\n".join(texts)) == [full, sparse, full]


@pytest.mark.parametrize(
    ("form", "clues"),
    [("json-null", 17), ("python-none", 17), ("sheet-with-errors", 17), ("hashes", 3)],
)
def test_a_long_file_of_unusual_blanks_is_not_taken_for_a_wrong_one(form, clues):
    board = puzzle(Random(clues), clues)
    text = (FORMS | PUZZLE_FORMS)[form](board) + "\nNext one:\n"
    copies = LONGEST_STRETCH // len(text) + 2
    assert parse_boards(text * copies) == [board] * copies


def any_form(rng):
    """Most of the forms that this makes up are ones that nobody has thought of."""
    blank = rng.choice([*"#o?@%~+-*·☐_ ", "", "#N/A", "N/A", "blank", "<>", "--", "00"])
    between = rng.choice(
        [" ", ",", ", ", "\t", " & ", ":", "|", " + "] + [""] * 4 * bool(blank)
    )
    line = rng.choice(["{}", "# {}", "// {}", "> {}", "row = {}", "<p>{}</p>", "f({})"])
    row_end = rng.choice(["\n", "\n", "\n\n", " ; "])
    return lambda b: joined(b, blank, between, line).replace("\n", row_end)


@pytest.mark.parametrize("form", [*UNKNOWN_FORMS, *range(30)])
def test_a_board_in_an_unknown_form_is_read_or_refused_but_never_skipped(form):
    rng = Random(form)
    for _ in range(10):
        written = [puzzle(rng, rng.randint(17, 60)) for _ in range(3)]
        texts = [rng.choice([*FORMS.values()])(board) for board in written]
        place = rng.randrange(3)
        texts[place] = (UNKNOWN_FORMS.get(form) or any_form(rng))(written[place])
        try:
            found = parse_boards("\n\n".join(texts))
        except InputError as error:
            first = 1 + sum(text.count("\n") + 2 for text in texts[:place])
            line = int(re.match(r"line (\d+): ", str(error))[1])
            assert first - 2 <= line <= first + texts[place].count("\n"), texts[place]
        else:
            assert found == written, texts[place]


@pytest.mark.parametrize(
    "note",
    [
        "id 5d5b785e-7298-48e8-a6bd-364f7b5e83d4, seed 1234567890123456789",
        "sha 97d267e8b48d5d43c5fc3a433c2aefc5843df969",
        "created 2024-01-15T12:30:45Z, changed 2024-02-11 08:09:10, ED=11.9/11.9/3.4",
        "Givens: 25\nSingles: 45\nHidden singles: 11\nPairs: 0\nGuesses: 0",
        "Each of the 9 rows, 9 columns and 3 x 3 boxes may hold 1-9 once.\n"
        "Start with the 7 in box 2, then look for a 4 and a 5 along row 8.\n"
        "It took me 3 tries on 2 days, so I give it 4 stars out of 5.",
        "#########\n# - - - - - - - - - - - - - - - - - - - -\n# Puzzle 1 of 2",
        "#12345678",
        "-" * 81,
        ",".join(f"cell{n}" for n in range(81)),
        '"fixed": ' + json.dumps([[False] * 9, [True] + [False] * 8] * 4, indent=1),
    ],
    ids=lambda note: note[:20],
)
def test_titles_ids_ratings_and_notes_pass(note):
    text = lines([note, f"{LINE},25,45,11,0,0,Easy", note, *ROWS, note])
    assert parse_boards(text) == [ROWS, ROWS]


def test_a_margin_of_empty_columns_is_dropped():
    assert parse_boards(sheet(ROWS, end=",")) == [ROWS]


def with_row_3(row):
    return lines([*ROWS[:2], row, *ROWS[3:]])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the input is empty"),
        ("Hello there", "no board found"),
        (lines(ROWS[:8]), "line 1: the board that starts here has 8 rows"),
        (lines([*ROWS, ROWS[0]]), "line 1: the board that starts here has 10 rows"),
        (f"{lines(ROWS)}\n\n{lines(ROWS[1:])}\n\n{lines(ROWS)}", "line 11: the board"),
        (str(to_lists(ROWS * 2)), "has 18 rows"),
        (sheet([*ROWS, "." * 9]), "a row of empty fields is a row"),
        (sheet(["." + row[1:8] + "." for row in ROWS], end=","), "line 1: 10 cells"),
        (with_row_3(".98....6"), "line 3: 8 cells, but a row has 9"),
        (with_row_3(",9,8,,,,,6"), "line 3: 8 cells"),
        (with_row_3(",9,8,,,,,,6,"), "line 3: 10 cells"),
        (with_row_3(". 9 8 . 10 . . 6 ."), "line 3: '10' is not one cell"),
        (with_row_3(". 9 8 . 10 . . 6"), "line 3: '10' is not one cell"),
        (with_row_3(".98.a..6."), "line 3: 'a' is not a digit"),
        (with_row_3(".98.ab.6. 12345678"), "line 3: 'a' is not a digit"),
        (with_row_3(".98....6. my note"), "line 3: 'my' is not a digit"),
        (with_row_3("12 9 8 . . . . 6 ."), "line 3: '12' is not one cell (pencil"),
        (with_row_3("{1 2} 9 8 . . . . 6"), "line 3: '2}' is not one cell (pencil"),
        (str([[[1, 2], *[0] * 8]] + [[0] * 9] * 8), "line 1: "),
        (json.dumps([*ROWS[:8], "...8..79"], indent=1), "line 10: 8 cells"),
        (lines([LINE, LINE[1:], LINE]), "line 2: 80 cells, but a board has 81"),
        (lines([LINE, f"{LINE[:30]} rated hard"]), "line 2: 30 cells"),
        (f"{LINE},{LINE[1:]}", "line 1: 80 cells"),
        (lines([LINE, f"id7 {LINE[:-2]}ab"]), "line 2: 'a' is not a digit"),
        (lines([LINE, *(f"Row: {row}" for row in ROWS)]), "line 2: 'Row:' is not"),
        (f"{LINE}\n[[1,2,3,4],[0,0,0,0],[0,0,0,0],[0,0,0,0]]", "line 2: 4 cells"),
        ("[" * 200_000, "line 1: the brackets are nested too deeply"),
        ("\n" * 200_000 + LINE, "no board in the next 100,000 characters"),
        (f"{LINE}\n" + ",\n" * 100_001, "line 2: no board in the next 100,000"),
        ("1," * 100_000, "line 1: 200,000 characters, and no board"),
        (f"{LINE}\nPuzzle #2: {LINE[9:]}", "line 2: 72 cells"),
        (with_row_3(".98."), "line 3: 4 cells"),
        (sheet(ROWS).replace("5", "NaN", 1), "line 1: 'NaN' is not a digit"),
        (sheet(ROWS).replace("5", "#REF!", 1), "line 1: '#REF!' is not a digit"),
        (
            json.dumps(cells(ROWS, None, int), indent=1).replace("5", "NaN", 1),
            "line 2: 'NaN' is not a digit",
        ),
        (lines([LINE, *["// 186   72"] * 4]), "line 2: the comment '// 186"),
        (lines([LINE, f"# {LINE}"]), "line 2: the comment '# 53..7"),
        (with_row_3(". 9 8 . # . . 6 ."), "line 3: '#' is not a digit"),
        (
            with_row_3("-98----6-"),
            "line 3: '-' is not a digit, and the blank here is '.'",
        ),
        (joined(ROWS, "None").replace("9", "?", 1), "line 2: '?' is not a digit"),
        (joined(ROWS, "-", "").replace("-98", "98"), "line 3: 8 cells"),
        (lines(["123456789"] * 8 + ["12345678l"]), "line 9: 'l' is not a digit"),
        (json.dumps([["1,2", *"1234567"]] * 9).replace('"7"', '"7", "8"'), "'1,2'"),
        (
            banded(blanked(ROWS, "-"), "- - - | - - - | - - -"),
            "line 4: '- - - | - - - | - - -' could be a rule",
        ),
        (
            lines([*blanked(ROWS[:8], "-"), "-" * 9]),
            "line 9: '---------' could be a rule",
        ),
        (lines([LINE.replace(".", "-"), "-" * 81]), "line 2: '---"),
        (re.sub(" +", " ", framed(blanked(ROWS, " "))), "columns are unclear"),
        (
            framed(blanked(ROWS, " ")).replace("| 5 3 ", "|  53 "),
            "line 2: the digits of",
        ),
        (
            framed(blanked(ROWS, " ")).replace("5 3", "5 a"),
            "line 2: 'a' is not a digit",
        ),
        (markdown(ROWS).replace("| 9 | 8 |", "| 9 |"), "has 8 parts between its bars"),
        (
            markdown(ROWS).replace("| 9 | 8 |", "| 9 | 28 |"),
            "line 4: '28' is not one cell",
        ),
        (joined(ROWS, " "), "spaces are read as blanks only between bars"),
        (LINE.encode(), "expected the text as a str"),
    ],
    ids=lambda value: repr(value[-24:]),
)
def test_a_refusal_names_the_line_and_the_cause(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        parse_boards(text)


@pytest.mark.parametrize("line", ["# 1", "// 12 34", "x = 1  # step 2"])
def test_a_wrong_file_is_refused_before_all_its_comments_are_read(line):
    text = f"{line}\n" * 50_000
    spy = patch("sudoku_kata.parsing.text.without_comments", wraps=without_comments)
    with spy as cut, pytest.raises(ValueError, match=r"^line [12]: "):
        parse_boards(text)
    assert 0 < sum(len(call.args[0]) for call in cut.call_args_list) < len(text) / 10


@pytest.mark.parametrize("indent", [None, 1])
def test_a_long_file_with_comments_keeps_its_boards_and_line_numbers(indent):
    board = json.dumps(to_lists(ROWS), indent=indent).replace("], ", "],\n")
    count = 3000 // len(board.splitlines())  # enough for three batches of comments
    text = f"{board}\n".replace("\n", "  # seen\n") * count
    assert parse_boards(text) == [ROWS] * count
    last = text.count("\n") + 1
    with pytest.raises(ValueError, match=f"^line {last}: 80 cells"):
        parse_boards(text + LINE[1:])


FRAGMENTS = [*"05.x_a,;|-#[](){}'\" \t\n\\*", "10", "null", "<br>", "\ud800", ROWS[0]]


def test_damaged_text_gives_boards_or_our_error():
    rng, outcomes = Random(8), Counter()
    forms = [*FORMS.values(), *PUZZLE_FORMS.values()]
    for _ in range(1500):
        text = rng.choice(forms)(ROWS)
        at = rng.randrange(len(text))
        damage = "".join(rng.choices(FRAGMENTS, k=rng.randrange(3)))
        try:
            found = parse_boards(text[:at] + damage + text[at + rng.randrange(2) :])
        except InputError as error:
            assert re.match(r"line \d+: |no board found", str(error))
            outcomes["refused"] += 1
        else:
            assert list(map(to_board, found)) == found != []
            outcomes["read"] += 1
    assert min(outcomes["read"], outcomes["refused"]) > 300
