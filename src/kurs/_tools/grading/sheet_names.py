"""What a worksheet's name says: its number, and the letter of its version in a split class."""

import re
from collections.abc import Iterable

LETTERED = [  # 21a-test and 21-a-test; 21-test-a; 21-testA
    re.compile(r"(\d+)[-_ ]?([A-Za-z])([-_ ].*|)"),
    re.compile(r"(.+)[-_ ]([A-Za-z])()"),
    re.compile(r"(.*[a-z\d])([A-Z])()"),
]


def family(name: str) -> str:
    """Return what the sheet `name` shares with the names of its other versions."""
    match = _lettered(name)
    return match[1] + match[3] if match else name


def letter(name: str) -> str:
    """Return the version's letter in the sheet `name`, or A if it has none."""
    match = _lettered(name)
    return match[2].upper() if match else "A"


def share_number(first: str, second: str) -> bool:
    """Return whether the sheets named `first` and `second` begin with the same number."""
    one, other = re.match(r"\d+", first), re.match(r"\d+", second)
    return bool(one and other and int(one[0]) == int(other[0]))


def matching(typed: str, names: Iterable[str]) -> list[str]:
    """Return the `names` that fit what was `typed`: "2", "02" and "02-log-loss" alike.

    A name as it stands comes before its family's.
    """
    wanted = typed.strip().casefold().removesuffix(".md").removesuffix(".ipynb").lstrip("0")

    def fits(name: str) -> bool:
        return f"{name}-".casefold().lstrip("0").startswith(f"{wanted}-")

    return [name for name in names if fits(name)] or [n for n in names if fits(family(n))]


def _lettered(name: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.fullmatch(name) for pattern in LETTERED)), None)
