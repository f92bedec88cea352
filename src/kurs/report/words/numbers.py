"""Choose how many digits a number of the report needs. `kurs._core.polish` writes them."""

import math
from collections.abc import Mapping

from kurs._core import polish

MAX_DECIMALS = 9
NO_INTERVAL = "bez przedziału"


def decimals_for(value: float, significant: int = 3) -> int:
    """Return the decimal places that show that many `significant` digits of `value`, up to nine."""
    return min(MAX_DECIMALS, polish.decimals_for(value, significant))


def number(value: float, decimals: int | None = None) -> str:
    """Write `value` with that many `decimals`, or else with three significant digits.

    A value under 0.01 gets a fourth digit: for rare events a model differs little from none.
    """
    if math.isnan(value):
        return "brak"
    if decimals is None:
        value = round(value, 12)
        needs_fourth = 1 <= abs(value) < 10 or 0 < abs(value) < 0.01
        decimals = decimals_for(value, 4 if needs_fourth else 3)
    return polish.fixed(value, decimals)


def side_by_side(first: float, second: float) -> tuple[str, str]:
    """Write the `first` and `second` of two numbers to be compared, with the same decimal places.

    These show three digits of the larger, two of the difference and one of the smaller.
    """
    smaller, larger = sorted([abs(first), abs(second)])
    digits = [(larger, 3), (first - second, 2), (smaller, 1)]
    decimals = max(decimals_for(round(value, 12), needed) for value, needed in digits)
    return number(first, decimals), number(second, decimals)


def percent(share: float) -> str:
    """Write a `share` as a percentage, with two significant digits at least."""
    return f"{number(100 * share, max(1, decimals_for(round(100 * share, 10), 2)))}%"


def count(value: float) -> str:
    """Write a count or a sum of weights, whose `value` is rounded if it is large."""
    return polish.fixed(value, 0, grouped=True) if value >= 100 or value % 1 == 0 else number(value)


def short(value: float) -> str:
    """Write a `value` that the user gave, such as a cost or a threshold, without trailing zeros."""
    if 0 < abs(value) < 10**-MAX_DECIMALS:
        return polish.with_comma(f"{value:.6g}")
    return polish.significant(value)


def p_value(value: float) -> str:
    """Write a p-`value` with three decimal places."""
    return "< 0,001" if value < 0.001 else number(value, 3)


def estimate(figures: Mapping[str, float]) -> tuple[str, str]:
    """Write the value and the interval in `figures`, with digits that show the interval's width."""
    value = next(
        figures[name] for name in ("value", "auc", "difference", "prevalence") if name in figures
    )
    low, high = figures["low"], figures["high"]
    if math.isnan(low):
        return number(value), f"({NO_INTERVAL})" if math.isfinite(value) else ""
    decimals = max(
        decimals_for(round(max(abs(low), abs(high)), 12)), decimals_for(round(high - low, 12), 2)
    )
    return number(value, decimals), f"[{number(low, decimals)}; {number(high, decimals)}]"


def with_interval(figures: Mapping[str, float]) -> str:
    """Write the value in `figures` followed by its interval."""
    return " ".join(filter(None, estimate(figures)))
