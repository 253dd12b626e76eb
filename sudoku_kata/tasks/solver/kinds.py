"""The kinds of puzzle that a right solver may be too slow for, in the judge's order."""

ABOUT = {  # Each goes on from "such puzzles".
    "sparse": "start with three or more candidates in every blank",
    "forced": "need no guess, if the blanks are taken in the best order",
    "hard": "need many guesses",
}
