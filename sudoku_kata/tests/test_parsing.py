"""Boards as people have them are read right, and the rest are refused."""

import json
import re
from collections import Counter
from contextlib import suppress
from difflib import ndiff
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
from sudoku_kata.parsing import read
from sudoku_kata.parsing.pieces import LONGEST_STRETCH
from sudoku_kata.parsing.spelling import without_comments
from sudoku_kata.samples import puzzle

SAMPLES = ROOT / "sudoku_kata" / "tests" / "boards"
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


def boards_and_skipped(text):
    reading = read(text)
    return [board for _, board in reading], reading.skipped()


def line_of(error):
    return int(re.match(r"line (\d+): ", str(error))[1])


@pytest.mark.parametrize(
    "name", sorted(ANSWERS.keys() - {"beside/side_by_side_lists.txt"})
)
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
    [
        ("json-null", 17),
        ("python-none", 17),
        ("sheet-with-errors", 17),
        ("hashes", 3),
        ("markdown-numbers", 20),
        ("framed-spaces", 17),
        ("java-joined", 30),
    ],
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
def test_a_board_in_an_unknown_form_is_read_refused_or_listed(form):
    rng = Random(form)
    for _ in range(10):
        written = [puzzle(rng, rng.randint(17, 60)) for _ in range(3)]
        texts = [rng.choice([*FORMS.values()])(board) for board in written]
        place = rng.randrange(3)
        texts[place] = (UNKNOWN_FORMS.get(form) or any_form(rng))(written[place])
        first = 1 + sum(text.count("\n") + 2 for text in texts[:place])
        last = first + texts[place].count("\n")
        try:
            found, skipped = boards_and_skipped("\n\n".join(texts))
        except InputError as error:
            assert first - 2 <= line_of(error) <= last, texts[place]
        else:
            if found != written:
                assert found == written[:place] + written[place + 1 :], texts[place]
                assert any(a <= last and first <= b for a, b in skipped), texts[place]


@pytest.mark.parametrize("form", ["labelled", "two-blanks", "sheet-with-other-errors"])
def test_nine_like_rows_that_cannot_be_read_are_refused(form):
    with pytest.raises(ValueError, match=r"^line 3: "):
        parse_boards(f"{LINE}\n\n{UNKNOWN_FORMS[form](ROWS)}")


def printed_set(digits):
    """A real set would come in another order in each run."""
    return "{" + ", ".join(map(repr, digits)) + "}"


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
        "n = m = 9\ndigits = set('123456789')\n0.004127502441406251",
        "_" * 81,
        "." * 72 + " [ 8%]\n" + "^" * 81,
        lines(f"r = {n} c = {n} v = 5" for n in range(9)),
        lines(f"2024-01-1{n}" for n in range(9)),
        lines(f"took 0.123456{n} s" for n in range(9)),
        lines(f"row {n}\n{list(row)}\nseen" for n, row in enumerate(ROWS)),
        "{" + ", ".join(f"{r}: {printed_set('396852174')}" for r in range(9)) + "}"
        f"[{', '.join([printed_set('36852174')] * 9)}]",
        f"# {LINE}",
        lines(f"| {n} | {n * 11} | 104 |" for n in range(1, 10)),
        lines(bin(256 + n) for n in range(9)),
        '"fixed": ' + json.dumps([[False] * 9, [True] + [False] * 8] * 4, indent=1),
    ],
    ids=lambda note: note[:20],
)
def test_what_stands_around_a_board_never_stops_the_reading(note):
    text = lines([note, f"{LINE},25,45,11,0,0,Easy", note, *ROWS, note])
    assert parse_boards(text) == [ROWS, ROWS]


def test_skipped_lines_are_those_that_say_something_and_hold_no_row():
    rows = [*ROWS[:3], "---+---", "# a note", *ROWS[3:]]
    text = lines(
        ["Title", "", "by me", *rows, "", "", ROWS[0], f"{LINE} easy", "_" * 81]
    )
    assert boards_and_skipped(text) == (
        [ROWS] * 2,
        [[1, 3], [8, 8], [17, 17], [19, 19]],
    )
    assert boards_and_skipped(json.dumps(to_lists(ROWS), indent=1))[1] == []


def test_a_board_in_a_comment_beside_another_is_listed():
    assert boards_and_skipped(f"{LINE} # was {LINE}") == ([ROWS], [[1, 1]])


def test_a_paste_that_missed_its_first_brackets_is_read():
    assert parse_boards(json.dumps(to_lists(ROWS))[2:]) == [ROWS]


def test_a_margin_of_empty_columns_is_dropped():
    assert parse_boards(sheet(ROWS, end=",")) == [ROWS]


@pytest.mark.parametrize(("above", "below"), [(1, 0), (0, 1), (2, 3)])
@pytest.mark.parametrize("title", ["", "Puzzle 12,,,,,,,,\n"])
def test_a_margin_of_empty_rows_is_dropped(title, above, below):
    rows = ["." * 9] * above + [*ROWS] + ["." * 9] * below
    assert parse_boards(title + sheet(rows)) == [ROWS]


@pytest.mark.parametrize("count", [7, 9, 11])
@pytest.mark.parametrize(
    "line",
    [
        '    assert is_clean("{}")',
        "    assert not repeats('{}'), 'a clean row'",
        '    assert "".join(row) == "{}"',
        '        self.assertTrue(is_clean(list("{}")))',
        '  expect(isClean("{}")).toBe(true);',
    ],
)
def test_assertions_about_rows_are_skipped(line, count):
    text = lines([LINE, *(line.format(row) for row in (ROWS * 2)[:count])])
    assert boards_and_skipped(text) == ([ROWS], [[2, count + 1]])


def test_a_board_within_an_assertion_is_read():
    for rows in str(to_lists(ROWS)), str(to_lists(ROWS)).replace("], ", "],\n"):
        assert parse_boards(f"assert is_valid({rows})") == [ROWS]
    text = lines(f"assert board[{r}] == {list(row)}" for r, row in enumerate(ROWS))
    assert parse_boards(text) == [ROWS]


def test_no_pattern_has_a_possessive_group():
    """Before Python 3.11.5, `re` can match one wrongly."""
    for path in (ROOT / "sudoku_kata").rglob("*.py"):
        assert not re.search(r"\)([*+?]|\{[\w{},]*\})\+", path.read_text("utf-8")), path


def with_row_3(row):
    return lines([*ROWS[:2], row, *ROWS[3:]])


def diff(old, new):
    return lines(ndiff(*([str(list(row)) for row in rows] for rows in (old, new))))


OTHER = puzzle(Random(3))
FRAMED = framed(blanked(ROWS, " "))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (lines(ROWS[:8]), 1, "8 rows"),
        (lines(ROWS[:3]), 1, "3 rows"),
        (lines([*ROWS, ROWS[0]]), 1, "10 rows"),
        (f"{lines(ROWS)}\n\n{lines(ROWS[1:])}\n\n{lines(ROWS)}", 11, "8 rows"),
        (lines([LINE, *ROWS[:4], "oops", *ROWS[5:]]), 2, "8 rows"),
        (lines([*ROWS[:4], "oops", *ROWS[4:]]), 5, "'oops'"),
        (str(to_lists(ROWS * 2)), 1, "18 rows"),
        (sheet(["." * 9, *ROWS[1:], "." * 9]), 1, "empty fields"),
        (sheet(["." * 9] * 10), 1, "empty fields"),
        (sheet(["." + row[1:8] + "." for row in ROWS], end=","), 1, "10 cells"),
        (with_row_3(".98....6"), 3, "8 cells"),
        (with_row_3(",9,8,,,,,6"), 3, "8 cells"),
        (with_row_3(",9,8,,,,,,6,"), 3, "10 cells"),
        (with_row_3(". 9 8 . 10 . . 6 ."), 3, "'10'"),
        (with_row_3(". 9 8 . 10 . . 6"), 3, "'10'"),
        (with_row_3(".98.a..6."), 3, "'a'"),
        (with_row_3(".98.ab.6. 12345678"), 3, "'a'"),
        (with_row_3(".98....6. my note"), 3, "'my'"),
        (with_row_3("12 9 8 . . . . 6 ."), 3, "'12'"),
        (with_row_3("{1 2} 9 8 . . . . 6"), 3, "'2}'"),
        (with_row_3(".98."), 3, "4 cells"),
        (with_row_3(". 9 8 . # . . 6 ."), 3, "'#'"),
        (with_row_3("-98----6-"), 3, "'-'"),
        (
            lines([*ROWS[:3], "8.?.6...3", *ROWS[4:], *ROWS[:4], "4.?8", *ROWS[5:]]),
            4,
            "'?'",
        ),
        (str([[[1, 2], *[0] * 8]] + [[0] * 9] * 8), 1, ""),
        (json.dumps([*ROWS[:8], "...8..79"], indent=1), 10, "8 cells"),
        (lines([LINE, LINE[1:], LINE]), 2, "80 cells"),
        (f"{LINE},{LINE[1:]}", 1, "80 cells"),
        (f"{LINE}\n{LINE[:36]} {LINE[36:]}", 2, repr(ROWS[3])),
        (lines([LINE, f"id7 {LINE[:-2]}ab"]), 2, "'a'"),
        (lines([LINE, *(f"Row: {row}" for row in ROWS)]), 2, "'Row:'"),
        (f"{LINE}\nPuzzle #2: {LINE[9:]}", 2, "72 cells"),
        (sheet(ROWS).replace("5", "NaN", 1), 1, "'NaN'"),
        (sheet(ROWS).replace("5", "#REF!", 1), 1, "'#REF!'"),
        (
            json.dumps(cells(ROWS, None, int), indent=1).replace("5", "NaN", 1),
            2,
            "'NaN'",
        ),
        (joined(ROWS, "None").replace("9", "?", 1), 2, "'?'"),
        (joined(ROWS, "-", "").replace("-98", "98"), 3, "8 cells"),
        (lines(["123456789"] * 8 + ["12345678l"]), 9, "'l'"),
        (json.dumps([["1,2", *"12345678"]] * 9), 1, "'1,2'"),
        (banded(blanked(ROWS, "-"), "- - - | - - - | - - -"), 4, "'- - - | - - -"),
        (lines([*blanked(ROWS[:8], "-"), "-" * 9]), 9, "'---------'"),
        (re.sub(" +", " ", FRAMED), 2, "'| 5 3 | 7 | |'"),
        (FRAMED.replace("| 5 3 ", "|  53 "), 2, "'|  53 "),
        (FRAMED.replace("5 3", "5 a"), 2, "'a'"),
        (markdown(ROWS).replace("| 9 | 8 |", "| 9 |"), 4, "8 parts"),
        (markdown(ROWS).replace("| 9 | 8 |", "| 9 | 28 |"), 4, "'28'"),
        (joined(ROWS, " "), 1, "spaces"),
        (f"Mine:\n# 2024-01-15\n# {LINE}", 3, "comment"),
        (joined(ROWS, ".", " ", "// {}"), 1, "comment"),
        (
            (SAMPLES / "beside" / "side_by_side_lists.txt").read_text(),
            1,
            "side by side",
        ),
        (
            lines(f"{list(a)} | {list(b)}" for a, b in zip(ROWS, OTHER, strict=True)),
            1,
            "side",
        ),
        (diff(ROWS, [row.replace("6", "5") for row in ROWS]), 2, "diff"),
        (diff(ROWS[:7], [*OTHER[:2], *ROWS[2:7]]), 2, "diff"),
        ("123 456 789 null", 1, ""),
        ("[" * 200_000, 1, "nested"),
        ("\n" * 200_000 + LINE, 1, "100,000"),
        (f"{LINE}\n" + ",\n" * 100_001, 2, "100,000"),
        ("set('123456789')\nand\nso\non\n" * 20_000, 1, "100,000"),
        ("1," * 100_000, 1, "100,000"),
    ],
    ids=lambda value: repr(str(value)[-24:]),
)
def test_a_refusal_names_the_line_and_the_cause(text, line, cause):
    with pytest.raises(ValueError, match=f"^line {line}: .*{re.escape(cause)}"):
        parse_boards(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("Hello there", "no board"),
        ("_" * 81, "no board"),
        (LINE.encode(), "bytes"),
    ],
)
def test_text_with_nothing_like_a_board_says_so(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_boards(text)


@pytest.mark.parametrize("line", ["# 1", "// 12 34", "x = 1  # step 2", "| a | # b"])
def test_a_wrong_file_is_refused_before_all_its_comments_are_read(line):
    text = f"{line}\n" * 1_000_000
    spy = patch("sudoku_kata.parsing.text.without_comments", wraps=without_comments)
    with spy as cut, pytest.raises(ValueError, match=r"^line 1: "):
        parse_boards(text)
    assert 0 < sum(len(call.args[0]) for call in cut.call_args_list) < len(text) / 10


@pytest.mark.parametrize("indent", [None, 1])
def test_a_long_file_with_comments_keeps_its_boards_and_line_numbers(indent):
    board = json.dumps(to_lists(ROWS), indent=indent).replace("], ", "],\n")
    count = 2 * LONGEST_STRETCH // len(board)  # It is read in several parts.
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


WORDS = [*FRAGMENTS, "123", "456 ", "1.5", "None", "nan", "//", "+", LINE, *ROWS]


@settings(max_examples=500)
@example("123 456 789 null")
@given(
    strategies.text() | strategies.lists(strategies.sampled_from(WORDS)).map("".join)
)
def test_any_text_gives_boards_or_a_value_error(text):
    with suppress(InputError):
        found = parse_boards(text)
        assert list(map(to_board, found)) == found != []
