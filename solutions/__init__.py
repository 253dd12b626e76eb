"""One standalone file for each approach to Valid Sudoku."""
