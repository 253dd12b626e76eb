"""Beyond an interview: bytes methods do all the looping over cells, in C.

Give each cell a one-byte key for its row: the row's number, then the digit, so
a 5 in row 2 is 0x25. Do the same for its column and its box. Two 5s in row 2
have the same row key but different column keys. To find such a pair, store each
column key in a table under its row key, then read them all back:

    row keys       25 23 25
    column keys    05 13 75    the 75 overwrites the 05
    read back      75 13 75    so the first cell comes back wrong

For an n x n board: time O(n²), space O(n²). A key fits a byte only for n < 16.
Why this speed: translate() and one big OR take the place of Python's loops.
"""

# A blank has every bit on, so all its keys are 0xFF and it always reads back right.
CELL_TO_BYTE = bytes.maketrans(b"123456789.", bytes([*range(1, 10), 0xFF]))

# Looked up once: at this speed, finding a method is a cost that shows.
bytes_to_int, make_table = int.from_bytes, bytes.maketrans

# Each is 81 bytes read as one integer, with a cell's unit in its byte's top half.
CELLS = [(r, c) for r in range(9) for c in range(9)]
ROWS = bytes_to_int(r << 4 for r, c in CELLS)
COLUMNS = bytes_to_int(c << 4 for r, c in CELLS)
BOXES = bytes_to_int((r // 3 * 3 + c // 3) << 4 for r, c in CELLS)


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        r0, r1, r2, r3, r4, r5, r6, r7, r8 = board
        cells = "".join([*r0, *r1, *r2, *r3, *r4, *r5, *r6, *r7, *r8])
        digits = bytes_to_int(cells.encode().translate(CELL_TO_BYTE))

        # One OR of two big integers makes 81 keys at once.
        row_keys = (ROWS | digits).to_bytes(81)
        column_keys = (COLUMNS | digits).to_bytes(81)
        if row_keys.translate(make_table(row_keys, column_keys)) != column_keys:
            return False  # a repeat in a row
        if column_keys.translate(make_table(column_keys, row_keys)) != row_keys:
            return False  # a repeat in a column

        # The rows are clean by now, so a repeat in a box lies in two different rows.
        box_keys = (BOXES | digits).to_bytes(81)
        return box_keys.translate(make_table(box_keys, row_keys)) == row_keys
