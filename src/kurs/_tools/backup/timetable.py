"""The dates that a lecturer types, and the weeks that follow from them. Times are Polish."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from kurs._tools.backup.contents import Sitting
from kurs.errors import KursError

POLAND = ZoneInfo("Europe/Warsaw")
DAY, WEEK = timedelta(days=1), timedelta(weeks=1)
DUE_AT = time(23, 59)
YEARS = range(2000, 2100)


@dataclass
class Meeting:
    day: date
    due: datetime  # of its worksheet: the evening before the next class


def meetings(start: date, count: int, skipped: list[date]) -> list[Meeting]:
    """Return `count` weekly meetings from `start`, none in the week of a `skipped` day.

    A week runs from Monday to Sunday.
    """
    free = {_monday(day) for day in skipped}
    if _monday(start) in free:
        raise KursError(
            f"Opcja --skip pomija tydzień pierwszych zajęć ({start:%d.%m.%Y}). "
            "Jeśli zaczynają się później, zmień datę w opcji --start."
        )
    days: list[date] = []
    day = start
    while len(days) <= count:  # one more, for the last deadline
        if _monday(day) not in free:
            days.append(day)
        day += WEEK
    if outside := [day for day in skipped if not start < day < days[-1]]:
        raise KursError(
            f"Dzień {outside[0]:%d.%m.%Y} z opcji --skip wypada poza kursem, który trwa "
            f"od {start:%d.%m.%Y} do {days[-1] - DAY:%d.%m.%Y}. Popraw tę datę albo ją usuń."
        )
    return [
        Meeting(day, datetime.combine(following - DAY, DUE_AT, POLAND))
        for day, following in zip(days, days[1:], strict=False)
    ]


def typed_day(text: str, option: str) -> date:
    """Return the day in `text`, as 2027-02-22 or 22.02.2027. An error names the `option`."""
    for form in ("%Y-%m-%d", "%d.%m.%Y"):
        try:
            day = datetime.strptime(text.strip(), form).date()
        except ValueError:
            continue
        if day.year in YEARS:
            return day
    raise KursError(
        f"„{text}” w opcji {option} nie jest datą, którą umiem odczytać. "
        "Zapisz ją tak: 2027-02-22 albo 22.02.2027."
    )


def typed_days(words: list[str], option: str) -> list[date]:
    """Return the days in the `words` of this `option`, which spaces or commas separate."""
    return [typed_day(text, option) for text in _parts(words)]


def typed_sitting(opens: list[str], closes: list[str], minutes: int | None) -> Sitting | None:
    """Return an exam's time, or None if none of it was given.

    `opens` holds a day and an hour. `closes` may leave out the day if it is the same. `minutes`
    limits one attempt.
    """
    if not opens and not closes and minutes is None:
        return None
    if not opens or not closes:
        raise KursError(
            "Egzamin w Moodle potrzebuje początku i końca, na przykład: "
            "--opens 2027-06-14 10:00 --closes 11:30"
        )
    start = _typed_moment(opens, "--opens", None)
    end = _typed_moment(closes, "--closes", start.date())
    if end <= start:
        raise KursError("Koniec egzaminu (--closes) musi wypadać po jego początku (--opens).")
    whole = int(end.timestamp() - start.timestamp()) // 60
    if minutes is not None and not 1 <= minutes <= whole:
        raise KursError(f"W opcji --minutes podaj liczbę od 1 do {whole}, bo tyle trwa egzamin.")
    return Sitting(start, end, minutes)


def _typed_moment(words: list[str], option: str, day: date | None) -> datetime:
    *before, last = _parts(words) or [""]
    hour = re.fullmatch(r"([01]?\d|2[0-3])[:.]([0-5]\d)", last)
    if len(before) == 1:
        day = typed_day(before[0], option)
    elif "." in last:  # alone, 15.06 may be a day as well as an hour
        hour = None
    if not hour or not day or len(before) > 1:
        raise KursError(f"W opcji {option} podaj dzień i godzinę: {option} 2027-06-14 10:00")
    return datetime.combine(day, time(int(hour[1]), int(hour[2])), POLAND)


def _parts(words: list[str]) -> list[str]:
    return re.findall(r"[^\s,;]+", " ".join(words))


def _monday(day: date) -> date:
    return day - day.weekday() * DAY
