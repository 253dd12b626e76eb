"""Wrong drafts: right code in many styles, each with one slip put into one line."""

import ast
import re
from contextlib import suppress
from pathlib import Path

STYLES = Path(__file__).parent / "styles"

# A pattern, and what a learner might write in its place.
SLIPS = [
    (r"range\(9\)", "range(8)"),
    (r"range\(9\)", "range(1, 9)"),
    (r"range\(3\)", "range(2)"),
    (r"range\(0, 9, 3\)", "range(0, 6, 3)"),
    (r"range\(0, 9, 3\)", "range(3)"),
    (r"range\(1, 10\)", "range(1, 9)"),
    (r"\(0, 3, 6\)", "(0, 3)"),
    (r"\w+ \+ 3\)", "3)"),
    (r"\+ 3\)", "+ 2)"),
    (r"< 9", "< 8"),
    (r"89\"", '8"'),
    (r"// 3 \* 3", "// 3"),
    (r"// 3", "% 3"),
    (r"// 3", "/ 3"),
    (r"\[(\w)\]\[(\w)\]", r"[\2][\1]"),
    (r"\[c\]", "[r]"),
    (r"continue", "break"),
    (r" or ", " and "),
    (r" and ", " or "),
    (r"\ball\(", "any("),
    (r"if not ", "if "),
    (r"> 1", "> 2"),
    (r"\|=", "="),
    (r"\] = ", "] == "),
    (r"return False", "return True"),
    (r"return True", "return False"),
    (r"^( +)(return \w+|\w \+= 1)$", r"\1    \2"),
    (r"^( +)([\w.]+[\[.(].*[^:]|\w+ = set\(\)|return \w+|\w \+= 1)$", r"\1pass"),
]


def drafts():
    """By name, as in "masks-12-3" for a slip in line 12. Some may still be right."""
    found = {}
    for style in sorted(STYLES.glob("*.txt")):
        lines = style.read_text("utf-8").splitlines()
        for at, line in enumerate(lines):
            for number, wrong in enumerate(with_a_slip(line)):
                text = "\n".join([*lines[:at], wrong, *lines[at + 1 :]])
                with suppress(SyntaxError):
                    ast.parse(text)
                    found[f"{style.stem}-{at + 1}-{number}"] = text
    return found


def with_a_slip(line):
    for pattern, replacement in SLIPS:
        for match in re.finditer(pattern, line):
            yield (
                line[: match.start()] + match.expand(replacement) + line[match.end() :]
            )
