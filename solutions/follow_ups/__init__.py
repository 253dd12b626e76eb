"""One standalone answer for each question that follows Valid Sudoku."""
