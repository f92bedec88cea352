"""Read a column of dates as people write them, and never guess which part is the year."""

import datetime
import re
import sys
from collections import defaultdict
from dataclasses import replace

from kurs._core import polish
from kurs._core.tables import Column
from kurs.report.options import Options

YEARS = range(1600, 2200)  # any other is a misreading, as 2401 is of 240105
MONTHS = {
    name: number
    for names in [
        "sty lut mar kwi maj cze lip sie wrz paź lis gru",
        "jan feb mar apr may jun jul aug sep oct nov dec",
        "i ii iii iv v vi vii viii ix x xi xii",
    ]
    for number, name in enumerate(names.split(), 1)
} | {"paz": 10}
CLOCK = re.compile(r"(?:T|,?\s+(?:godz\.? *)?)\d{1,2}:\d\d.*|\s*r\.?$")
WORD = r"[^\W\d]+"
QUARTER = r"(?:q|kw\.?|kwart\w*\.?)"  # but not „kwi” or „kwietnia”
ONE_TO_FOUR = r"[1-4]|i{1,3}|iv"
# Forms that can be read only one way. A form may name a part twice, once with a capital.
# Quarters come first, or „1 kw. 2024” would be the first day of an unknown month.
FORMS = [
    rf"(?P<q>{ONE_TO_FOUR})\.? ?{QUARTER}[-/ ]?(?P<y>\d{{4}}|\d\d)",
    rf"{QUARTER} ?(?P<q>{ONE_TO_FOUR})[-/ ]?(?P<y>\d{{4}})",
    rf"(?P<y>\d{{4}})[-/ ]?(?:{QUARTER} ?(?P<q>{ONE_TO_FOUR})|(?P<Q>{ONE_TO_FOUR}) ?{QUARTER})",
    r"(?P<y>\d{4})[-./](?P<m>\d\d?)[-./](?P<d>\d\d?)",
    r"(?P<y>\d{4})(?P<m>\d\d)(?P<d>\d\d)",
    rf"(?P<d>\d\d?)[-./ ]*(?P<m>{WORD})[-./ ]*(?P<y>\d{{4}}|\d\d)",
    rf"(?P<m>{WORD})\.? (?P<d>\d\d?),? (?P<y>\d{{4}})",
    r"(?P<y>\d{4})[-./,m](?P<m>\d\d?)",
    r"(?P<y>\d{4})-?w(?P<w>\d\d)",
    rf"(?P<m>\d\d?|{WORD})[-./ ]+(?P<y>\d{{4}})|(?P<M>{WORD})[-. ](?P<Y>\d\d)",
]
# Three numbers whose order only the whole column, or the user, can tell.
UNORDERED = re.compile(r"(\d\d?)([-./])(\d\d?)\2(\d{4}|\d\d?)|(\d\d)()(\d\d)(\d\d)")
ORDERS = {  # those in use, by the separator
    "/": ["dmy", "mdy", "ymd"],
    "-": ["dmy", "ymd"],
    ".": ["dmy", "ymd"],
    "": ["ym", "ymd", "dmy"],
}
ABSURD_SPAN = datetime.timedelta(days=20 * 365)  # as days of the month give when read as years
MONTH_AS_FRACTION = re.compile(r"\d{4}[.,](\d\d?)")

Days = dict[str, datetime.date]  # by the cell


def without_clock(column: Column) -> Column:
    """Return `column` without the time of day, or the „r.”, after its dates."""
    days = {cell: sys.intern(CLOCK.sub("", cell)) for cell in set(column.cells)}
    return replace(column, cells=[days[cell] for cell in column.cells])


def read(column: Column, options: Options) -> Days:
    """Return the day that each different cell of `column` means; of a longer period, one in it."""
    days: Days = {}
    unordered: dict[str, dict[str, list[str]]] = defaultdict(dict)  # by the separator and the cell
    for cell in dict.fromkeys(column.cells):
        if match := UNORDERED.fullmatch(cell):
            first, separator, *rest = (part for part in match.groups() if part is not None)
            unordered[separator][cell] = [first, *rest]
        elif day := _one_way(cell):
            days[cell] = day
        else:
            raise column.error(column.cells.index(cell), _no_date(cell))
    days |= _octobers(column, days)
    for separator, numbers in unordered.items():
        days |= _in_one_order(column, numbers, separator, options)
    return days


def _no_date(cell: str) -> str:
    return f"„{cell[:40]}” nie wygląda na datę. Zapisz ją jako RRRR-MM-DD."


def _one_way(cell: str) -> datetime.date | None:
    if re.fullmatch(r"[2-6]\d{4}([.,]\d+)?", cell):  # Excel's count of days
        return datetime.date(1899, 12, 30) + datetime.timedelta(int(cell[:5]))
    if re.fullmatch(r"\d{10}(\d{3})?", cell):  # Unix time, in seconds or milliseconds
        return datetime.datetime.fromtimestamp(int(cell[:10]), datetime.UTC).date()
    for form in FORMS:
        if match := re.fullmatch(form, polish.key(cell)):
            return _date({name.lower(): part for name, part in match.groupdict().items() if part})
    return None


def _date(parts: dict[str, str]) -> datetime.date | None:
    """`parts` has the year, and a week, a quarter, or a month with perhaps its day."""
    year = int(parts["y"])
    if len(parts["y"]) == 2:
        year += 1900 if year > 68 else 2000
    if year not in YEARS:
        return None
    try:
        if "w" in parts:
            return datetime.date.fromisocalendar(year, int(parts["w"]), 1)
        name = parts.get("q") or parts["m"]
        number = int(name) if name.isdigit() else MONTHS.get(name) or MONTHS[name[:3]]
        return datetime.date(year, 3 * number if "q" in parts else number, int(parts.get("d", 1)))
    except (KeyError, ValueError):
        return None


def _in_one_order(
    column: Column, numbers: dict[str, list[str]], separator: str, options: Options
) -> Days:
    orders = [options.date_order] if options.date_order else ORDERS[separator]
    readings: dict[str, Days] = {}
    for order in orders:
        tried = {cell: _ordered(parts, order) for cell, parts in numbers.items()}
        readings[order] = {cell: day for cell, day in tried.items() if day}
    fitting = {order: days for order, days in readings.items() if len(days) == len(numbers)}
    if not fitting:
        best = max(readings.values(), key=len)
        cell = next(cell for cell in numbers if cell not in best)
        advice = f"Inną kolejność dnia, miesiąca i roku wskażesz {options.by('date_order')}."
        raise column.error(column.cells.index(cell), f"{_no_date(cell)} {advice}")

    days = next(iter(fitting.values()))
    if separator == "." and len(fitting) > 1 and _is_day_first(fitting["dmy"], fitting["ymd"]):
        return days
    differing = [cell for cell in days if any(days[cell] != d[cell] for d in fitting.values())]
    if differing:
        cell = differing[0]
        meanings = [
            f"{_in_words(other[cell], order)} ({options.named('date_order', order)})"
            for order, other in fitting.items()
        ]
        problem = f"„{cell}” może znaczyć {polish.listed(meanings, 'albo')}. Wskaż kolejność."
        raise column.error(column.cells.index(cell), problem)
    return days


def _is_day_first(day_first: Days, year_first: Days) -> bool:
    """With dots the day comes first in Polish. Trust that only if the other reading is absurd."""
    if all(day.year == 2001 for day in day_first.values()):  # or each is the first of its month
        return False
    return _span(year_first) > max(_span(day_first), ABSURD_SPAN)


def _ordered(numbers: list[str], order: str) -> datetime.date | None:
    if order == "ym":
        return _date({"y": numbers[0] + numbers[1], "m": numbers[2]})
    return _date(dict(zip(order, numbers, strict=True)))


def _in_words(day: datetime.date, order: str) -> str:
    return f"{day:%m.%Y}" if order == "ym" else f"{day:%d.%m.%Y}"


def _span(days: Days) -> datetime.timedelta:
    return max(days.values()) - min(days.values())


def _octobers(column: Column, days: Days) -> Days:
    """Return the cells such as 2024.1 that were 2024.10 until they were stored as numbers."""
    months = {cell: m[1] for cell in days if (m := MONTH_AS_FRACTION.fullmatch(cell))}
    doubtful = [cell for cell, month in months.items() if month == "1"]
    written = set(months.values())
    if not doubtful or "10" in written:  # October has kept its zero
        return {}
    has_zeros = any(month.startswith("0") for month in written)
    lacks_zeros = bool(written & set("23456789"))
    if has_zeros and not lacks_zeros:
        return {cell: days[cell].replace(month=10) for cell in doubtful}
    if lacks_zeros and not has_zeros and not written & {"9", "11", "12"}:  # far from October
        return {}
    raise column.error(
        column.cells.index(doubtful[0]),
        f"„{doubtful[0]}” może znaczyć styczeń albo październik, bo liczba gubi końcowe zero. "
        "Zapisz miesiące jako RRRR-MM.",
    )
