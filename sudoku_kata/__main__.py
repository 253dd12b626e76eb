import sys

if not sys.flags.safe_path:
    # Python puts the current folder first, where a learner may have a random.py.
    sys.path.append(sys.path.pop(0))

from sudoku_kata.cli import main

sys.exit(main())
