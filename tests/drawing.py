"""A board as a failure shows it."""

from rules import conflicts, digits_of


def drawing(rows):
    """Brackets mark the conflicts or, if there are none, a lone digit's cells."""
    digits = digits_of(rows)
    marked = {cell for pair in conflicts(rows) for cell in pair}
    if not marked and len(set(digits.values())) == 1:
        marked = set(digits)

    lines = []
    for r, row in enumerate(rows):
        if r in (3, 6):
            lines.append("---------+---------+---------")
        cells = [f"[{d}]" if (r, c) in marked else f" {d} " for c, d in enumerate(row)]
        lines.append("|".join("".join(cells[left : left + 3]) for left in (0, 3, 6)))
    return "\n".join(lines)
