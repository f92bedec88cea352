"""A decimal result as patterns for Moodle's short-answer question, where `*` is any text.

Moodle's numerical question reads a comma by the language of the student's interface, and in
English 0,380 is 380. A pattern means the same in every language.
"""

import math
from collections.abc import Iterator

from kurs._core import polish


def spellings(value: float, tolerance: float, digits: int) -> list[str]:
    """Return the patterns of all numbers within `tolerance` of `value`, with a comma or a point.

    `digits`, at least 1, is how many decimals the student is asked for; more or fewer are matched
    too. The first pattern is `value` itself, which Moodle shows as the right answer.
    """
    centre = round(polish.rounded(value, digits) * 10**digits)
    reach = math.floor(tolerance * 10**digits + 1e-6)
    low, high = centre - reach, centre + reach
    patterns = [polish.for_programs(polish.fixed(value, digits))]
    if high >= 0:
        patterns += _between(max(low, 0), high, digits)
    if low < 0:
        patterns += [f"-{pattern}" for pattern in _between(max(-high, 0), -low, digits)]
    return list(dict.fromkeys(patterns + [pattern.replace(",", ".") for pattern in patterns]))


def rarer(patterns: list[str]) -> list[str]:
    """Return the less usual forms of these `patterns`: +0,5 and .5, and 1 250,5 with its space."""
    forms = []
    for pattern in patterns:
        sign = "-" if pattern.startswith("-") else ""
        size = pattern.removeprefix("-")
        if not sign:
            forms.append(f"+{size}")
        if size.startswith("0."):
            forms.append(sign + size[1:])
        whole = size.replace(".", ",").partition(",")[0]
        if len(whole) > 3:
            forms.append(sign + f"{int(whole):,}".replace(",", " ") + size[len(whole) :])
    return forms


def _between(low: int, high: int, digits: int) -> Iterator[str]:
    """Cover `low` to `high`, in units of the last digit, with the shortest beginnings that fit."""
    start = low
    while start < high:
        free = 0  # how many of the last digits may be anything
        while free < digits and _fits(start, 10 ** (free + 1), high):
            free += 1
        beginning = _written(start, digits)[: -free or None]
        yield f"{beginning}*"
        yield from _without_zeros(beginning)
        start += 10**free
    last = _written(high, digits)
    yield from (last, f"{last}0*", *_without_zeros(last))


def _fits(start: int, step: int, high: int) -> bool:
    return start % step == 0 and start + step <= high


def _written(units: int, digits: int) -> str:
    return polish.fixed(units / 10**digits, digits)


def _without_zeros(number: str) -> Iterator[str]:
    """2,00 may also be typed as 2,0 and as 2."""
    while "," in number and number.endswith(("0", ",")):
        number = number[:-1].removesuffix(",")
        yield number
