"""Tables and frames whose blanks are spaces, so that only position tells the column."""

import re
from collections import Counter
from collections.abc import Sequence

from sudoku_kata.parsing.cells import CELL_MARKS, SPACE, read_row
from sudoku_kata.parsing.pieces import Row, error_on, quoted

_BAR = re.compile("[|!¦│┃║┆┊╎]")
_DOUBLED_BAR = re.compile(rf"(?<={_BAR.pattern}){_BAR.pattern}")
_UNCLEAR = "so the frame's columns are unclear; write the blanks as dots"


def row_between_bars(line: int, text: str) -> Row | None:
    fields = _BAR.split(text)
    marks = CELL_MARKS if len(fields) >= 9 else "1-9"
    is_uneven = len({len(field) for field in fields[1:-1]}) > 1
    if len(fields) < 9 and is_uneven and re.search(r"\d\d", text):
        return None  # a table of numbers
    if len(fields) >= 3 and re.fullmatch(rf"[{marks}\s]*", "".join(fields)):
        return Row(line, "", SPACE, text)
    return None


def by_columns(rows: list[Row]) -> list[Row]:
    """The nine rows, with bars either around each cell or around each box."""
    table = _fields([row.text for row in rows])
    if {len(fields) for fields in table} != {9}:  # Then || is one bar, not a blank.
        table = _fields([_DOUBLED_BAR.sub("", row.text) for row in rows])
    wanted = 3 if len(table[4]) < 6 else 9
    for row, fields in zip(rows, table, strict=True):
        if len(fields) != wanted:
            cause = f"{len(fields)} parts between its bars, not {wanted}"
            raise error_on(row.line, f"{quoted(row.text)} has {cause}")
    if wanted == 3:
        table = _cells_in_boxes(rows, table)
    return [
        read_row(row.line, [field.strip() or SPACE for field in fields])
        for row, fields in zip(rows, table, strict=True)
    ]


def _fields(texts: list[str]) -> list[list[str]]:
    """Without what lies outside the frame."""
    table = [_BAR.split(text) for text in texts]
    left, right = (not any(row[end].strip() for row in table) for end in (0, -1))
    if len(table[4]) in (3, 9) and left != right:
        return table  # It has no outer bars, and one side is blank.
    return [fields[left : len(fields) - right] for fields in table]


def _cells_in_boxes(rows: list[Row], table: list[list[str]]) -> list[list[str]]:
    bars = [tuple(bar.start() for bar in _BAR.finditer(row.text)) for row in rows]
    [(usual, _)] = Counter(bars).most_common(1)
    for row, own in zip(rows, bars, strict=True):
        if own != usual:
            cause = f"the bars of {quoted(row.text)} are out of line"
            raise error_on(row.line, f"{cause}, {_UNCLEAR}")

    # An outer box may lack its outer bar, so line it up from the inner one.
    width = len(table[0][1])
    table = [[a.lstrip().rjust(width), b, c.rstrip().ljust(width)] for a, b, c in table]
    used = [
        {at for box in boxes for at, mark in enumerate(box) if mark != " "}
        for boxes in table
    ]
    counts = Counter(at for places in used for at in places)
    columns = _columns(sorted(at for at, _ in counts.most_common(3)), width)
    for row, boxes, places in zip(rows, table, used, strict=True):
        if not columns or not places <= {*columns} or len("".join(boxes)) > 3 * width:
            cause = f"the digits of {quoted(row.text)} are not in three even columns"
            raise error_on(row.line, f"{cause}, {_UNCLEAR}")
    return [[box[at] for box in boxes for at in columns] for boxes in table]


def _columns(used: list[int], width: int) -> Sequence[int]:
    """Where a box's cells stand: where the digits do, or else about its middle."""
    if len(used) < 3:
        middle, step = width // 2, (width + 1) // 3
        return [middle - step, middle, middle + step] if width % 2 and step else []
    first, middle, last = used
    step = middle - first
    fills_the_box = first <= step and width - 1 - last <= step
    return used if last - middle == step and fills_the_box else []
