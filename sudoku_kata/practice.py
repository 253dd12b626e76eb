"""What a learner starts from: the stub, and the hints."""

STUB = '''\
"""Valid Sudoku (LeetCode 36)

The board is nine lists of nine strings: "1" to "9", or "." for a blank.
Return False if some row, column or 3x3 box holds a digit twice, else True.
Only filled cells count, so a valid board need not be solvable.

    5 . . | . 7 . | . . .
    . . 5 | . . . | . . .     False: both 5s are in the top-left box.
    . . . | . . . | . 7 .     The two 7s share nothing, and are fine.
    ------+-------+------
    (six blank rows)

List, defaultdict, Counter and the like need no import, as on LeetCode.
"""


class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        pass
'''

HINTS = (
    "Leave the boxes aside for now. How would you tell whether one list of nine "
    "cells holds a digit twice? Remember that blanks may repeat.",
    "Rows, columns and boxes are 27 lists that all need that same test. So keep a "
    "set of seen digits for each. A cell belongs to three of them: look for its "
    "digit in all three, then add it to all three.",
    "The cell in row r and column c is in band r // 3 and stack c // 3. That pair "
    "names its box, and so does the single number r // 3 * 3 + c // 3, from 0 to 8.",
)
