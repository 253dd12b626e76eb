import sys

from sudoku_kata.cli import main

sys.exit(main())
