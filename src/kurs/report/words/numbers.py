"""Write numbers with as many digits as their size needs."""

import math
from collections.abc import Mapping

from kurs.style import comma

MAX_DECIMALS = 9


def decimals_for(value: float, significant: int = 3) -> int:
    if not 0 < abs(value) < math.inf:
        return significant
    return min(MAX_DECIMALS, max(0, significant - 1 - math.floor(math.log10(abs(value)))))


def number(value: float, decimals: int | None = None) -> str:
    """A value under 0.01 gets a fourth digit: for rare events a model differs little from none."""
    if math.isnan(value):
        return "brak"
    if decimals is None:
        value = round(value, 12)
        decimals = decimals_for(value, 3 + (1 <= abs(value) < 10 or 0 < abs(value) < 0.01))
    return comma(value, decimals).replace("inf", "∞")


def percent(share: float) -> str:
    return f"{number(100 * share, max(1, decimals_for(round(100 * share, 10), 2)))}%"


def count(value: float) -> str:
    return f"{value:,.0f}".replace(",", "\xa0") if value >= 100 or value % 1 == 0 else number(value)


def short(value: float) -> str:
    return f"{value:z.6g}".replace(".", ",").replace("-", "−")


def p_value(value: float) -> str:
    return "< 0,001" if value < 0.001 else number(value, 3)


def estimate(found: Mapping[str, float]) -> tuple[str, str]:
    """Write a value and its interval with the same digits, enough to show the interval's width."""
    value = next(
        found[name] for name in ("value", "auc", "difference", "prevalence") if name in found
    )
    low, high = found["low"], found["high"]
    if math.isnan(low):
        return number(value), ""
    decimals = max(
        decimals_for(round(max(abs(low), abs(high)), 12)), decimals_for(round(high - low, 12), 2)
    )
    return number(value, decimals), f"[{number(low, decimals)}; {number(high, decimals)}]"


def with_interval(found: Mapping[str, float]) -> str:
    return " ".join(filter(None, estimate(found)))
