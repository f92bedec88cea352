import random
from datetime import UTC, date, datetime, timedelta

import pytest

from kurs._tools.backup.timetable import meetings, typed_day, typed_days, typed_sitting
from kurs.errors import KursError


def test_a_holiday_moves_the_classes_and_the_deadline_before_it():
    weeks = meetings(date(2026, 12, 16), 3, typed_days(["21.12.2026,", "2027-01-03"], "--skip"))
    assert [(f"{week.day:%d.%m}", f"{week.due:%d.%m %H:%M}") for week in weeks] == [
        ("16.12", "05.01 23:59"),
        ("06.01", "12.01 23:59"),
        ("13.01", "19.01 23:59"),
    ]


def test_classes_are_weekly_apart_from_the_skipped_weeks():
    rng = random.Random(3)
    for _ in range(100):
        start = date(2026, 1, 1) + timedelta(rng.randrange(800))
        skipped = [start + timedelta(rng.randrange(7, 60)) for _ in range(rng.randrange(4))]
        free = {day.isocalendar()[:2] for day in skipped}
        every = (start + timedelta(weeks=number) for number in range(20))
        expected = [day for day in every if day.isocalendar()[:2] not in free][:11]
        weeks = meetings(start, 10, skipped)
        assert [week.day for week in weeks] == expected[:10]
        assert [week.due.date() + timedelta(1) for week in weeks] == expected[1:]


@pytest.mark.parametrize(
    ("day", "message"),
    [("15.03.2027", "tydzień pierwszych"), ("10.03.2027", "poza"), ("5.04.2027", "poza")],
)
def test_a_skip_that_cannot_be_meant_is_refused(day, message):
    with pytest.raises(KursError, match=message):
        meetings(date(2027, 3, 17), 2, [typed_day(day, "--skip")])


@pytest.mark.parametrize(
    "text", ["22.02.27", "02/03/2027", "2027-02-30", "22.02", "", "9999-12-31"]
)
def test_an_unclear_date_is_not_guessed(text):
    with pytest.raises(KursError, match="--start.*2027-02-22"):
        typed_day(text, "--start")


@pytest.mark.parametrize(
    ("opens", "closes"),
    [
        (["2027-06-14", "9:00"], ["10:30"]),
        (["14.06.2027, 09.00"], ["14.6.2027", "10.30"]),
    ],
)
def test_an_exams_hours_are_polish(opens, closes):
    sitting = typed_sitting(opens, closes, None)
    assert sitting.opens == datetime(2027, 6, 14, 7, tzinfo=UTC)
    assert sitting.closes - sitting.opens == timedelta(minutes=90)


@pytest.mark.parametrize(
    ("opens", "closes", "minutes", "message"),
    [
        ("2027-06-14 10:00", "", None, "początku i końca"),
        ("", "", 90, "początku i końca"),
        ("2027-06-14", "11:30", None, "--opens podaj dzień i godzinę"),
        ("10:00", "11:30", None, "--opens podaj dzień i godzinę"),
        ("2027-06-14 10:00", "15.06", None, "--closes podaj dzień i godzinę"),
        ("2027-06-14 10:00", "25:00", None, "--closes podaj dzień i godzinę"),
        ("2027-06-14 10:00", "9:00", None, "po jego początku"),
        ("2027-06-14 10:00", "11:30", 91, "od 1 do 90"),
    ],
)
def test_an_impossible_sitting_is_refused(opens, closes, minutes, message):
    with pytest.raises(KursError, match=message):
        typed_sitting(opens.split(), closes.split(), minutes)
