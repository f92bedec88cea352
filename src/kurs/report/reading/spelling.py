"""What people's cells mean, however they are spelt: a gap, a class, a yes or a no."""

import re

from kurs._core import polish, tables
from kurs._core.tables import Column

MISSING = {"", "na", "n/a", "nan", "null", "none", "brak", "bd", "?", "-", "."}
MISSING |= {"<na>", "nat", "\\n", "(null)"}
YES = {"1", "tak", "t", "prawda", "true", "yes", "y"}
NO = {"0", "nie", "n", "fałsz", "falsz", "false", "f", "no"}


def gaps(column: Column) -> set[str]:
    """Return the cells of `column` that stand for no value. A spreadsheet's error is one."""
    # Numbers and dates, which may be a million different cells, are passed over at once.
    words = {cell for cell in column.cells if not cell[:1].isdigit()}
    return {
        cell
        for cell in words
        if polish.key(cell) in MISSING or tables.kind_of(cell) is tables.Kind.ERROR
    }


def class_name(cell: object) -> str:
    """Return the class in `cell`, spelt one way: "Tak " as "tak", "1,0" as "1", "0,50" as "0.5"."""
    name = polish.key(cell)
    number = re.fullmatch(r"(-?\d+)[.,](\d+)", name)
    return f"{number[1]}.{number[2]}".rstrip("0").rstrip(".") if number else name


def answer(cell: object) -> str:
    """Return "1" if `cell` says yes, "0" if it says no, and otherwise its `class_name`."""
    name = class_name(cell)
    if name in YES:
        return "1"
    return "0" if name in NO else name


def are_answers(names: set[str]) -> bool:
    """Tell whether class `names` spell yes and no, or only look so, as F, N and T do."""
    if not names <= YES | NO:
        return False
    sides = [names & YES, names & NO]
    letters = [{name for name in side if len(name) == 1 and name.isalpha()} for side in sides]
    one_letter_each = all(len(initials) == 1 for initials in letters)
    letters_start_words = all(
        name.startswith(letter)
        for side, initials in zip(sides, letters, strict=True)
        for letter in initials
        for name in side
    )
    return one_letter_each or letters_start_words
