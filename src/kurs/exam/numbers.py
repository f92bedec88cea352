"""Put a version's numbers into a template's text, written the Polish way."""

import re
from collections.abc import Iterable
from numbers import Real
from typing import Any

GAP = re.compile(r"<<(.+?)>>")
DECIMALS = 4


def written(value: float, decimals: int | None = None) -> str:
    """Without `decimals`, give at most four, or four significant digits of a small number."""
    value *= 1 + 1e-12  # an exact half goes up, as on paper
    if decimals is None:
        most = DECIMALS + sum(0 < abs(round(value, 10)) < 10**-place for place in range(1, 5))
        text = f"{value:.{most}f}".rstrip("0").rstrip(".")
    else:
        text = f"{value:.{decimals}f}"
    return (text if float(text) else text.lstrip("-")).replace(".", ",").replace("-", "−")


def fill(text: str, scope: dict[str, Any]) -> str:
    """Replace each <<expression>>. A list gives a table's cells, or else an enumeration."""

    def value(gap: re.Match[str]) -> str:
        before = text[: gap.start()]
        in_formula = len(re.findall(r"(?<!\\)\$+", before)) % 2 == 1
        found = eval(gap[1], scope)
        if isinstance(found, Iterable) and not isinstance(found, str):
            in_table = before.rpartition("\n")[2].startswith("|") and not in_formula
            return (" | " if in_table else "; ").join(_one(item, in_formula) for item in found)
        shown = _one(found, in_formula)
        bound = re.search(r"([-+/]|\\cdot) *$", before) or text[gap.end() :].startswith("^")
        return f"({shown})" if in_formula and bound and shown.startswith("-") else shown

    return GAP.sub(value, text)


def _one(value: Any, in_formula: bool) -> str:
    if not isinstance(value, Real):
        return str(value)
    text = written(float(value))
    return text.replace(",", "{,}").replace("−", "-") if in_formula else text
