"""The idea of byte_tables, with Python's loops to make the keys and check them."""

# A blank has every bit on, so all its keys are 0xFF and it always reads back right.
CELL_TO_BYTE = bytes.maketrans(b"123456789.", bytes([*range(1, 10), 0xFF]))

# Each has a byte for each cell, with the cell's unit in its top half.
CELLS = [(r, c) for r in range(9) for c in range(9)]
ROWS = bytes(r << 4 for r, c in CELLS)
COLUMNS = bytes(c << 4 for r, c in CELLS)
BOXES = bytes((r // 3 * 3 + c // 3) << 4 for r, c in CELLS)


def keys_of(units: bytes, digits: bytes) -> bytes:
    return bytes([unit | digit for unit, digit in zip(units, digits, strict=True)])


def read_back(keys: bytes, values: bytes) -> bytes:
    """Store each value under its key, then read them all back."""
    table = bytearray(256)
    for key, value in zip(keys, values, strict=True):
        table[key] = value
    return bytes([table[key] for key in keys])


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        r0, r1, r2, r3, r4, r5, r6, r7, r8 = board
        cells = "".join([*r0, *r1, *r2, *r3, *r4, *r5, *r6, *r7, *r8])
        digits = cells.encode().translate(CELL_TO_BYTE)

        row_keys = keys_of(ROWS, digits)
        column_keys = keys_of(COLUMNS, digits)
        if read_back(row_keys, column_keys) != column_keys:
            return False  # a repeat in a row
        if read_back(column_keys, row_keys) != row_keys:
            return False  # a repeat in a column

        # The rows are clean by now, so a repeat in a box lies in two different rows.
        box_keys = keys_of(BOXES, digits)
        return read_back(box_keys, row_keys) == row_keys
