"""`kurs moodle`: plan the weeks, write the course's backup, and say what to do with it."""

from pathlib import Path

from kurs._core import polish
from kurs._tools import saving
from kurs._tools.backup import archive, timetable
from kurs._tools.backup.course import CoursePlan
from kurs._tools.backup.timetable import Meeting
from kurs._tools.content.address import site_address
from kurs._tools.content.book import Book
from kurs.errors import KursError

HOW_TO_RESTORE = (
    "W swoim kursie w Moodle wybierz „Odtwórz”, prześlij ten plik i scal kopię z kursem. "
    "Zrób to raz, bo każde odtworzenie dodaje wszystko od nowa. Nie wybieraj usunięcia "
    "zawartości kursu, bo to wypisuje z niego studentów."
)
NO_ADDRESS = (
    "Nie znam adresu książki, dlatego w kopii nie ma odsyłaczy do rozdziałów ani slajdów. "
    "Jeśli mają w niej być, podaj adres w poleceniu publish (opcja --url) i zapisz kopię "
    "jeszcze raz, zanim ją odtworzysz."
)


def plan(book: Book, chosen: list[Path], start: str, skip: list[str]) -> dict[Path, Meeting]:
    """Return a meeting for each of the `chosen` chapters, in the order that `book` has them.

    `start` and `skip` are the options' dates, as they were typed.
    """
    chapters = [chapter for chapter in book.chapters if chapter in chosen]
    if not chapters:
        raise KursError("To wydanie nie ma rozdziałów. Dopisz je do pliku _toc.yml.")
    first, skipped = timetable.typed_day(start, "--start"), timetable.typed_days(skip, "--skip")
    return dict(zip(chapters, timetable.meetings(first, len(chapters), skipped), strict=True))


def check_target(out: Path) -> None:
    """Stop unless a backup may be written at `out`. One that Moodle made holds people's work."""
    if out.suffix.lower() != ".mbz" or out.is_dir():
        raise KursError("W opcji --out podaj plik z rozszerzeniem .mbz, na przykład kurs.mbz.")
    if out.exists() and not archive.is_ours(out):
        raise KursError(f"Plik {out} już istnieje i nie pochodzi z tego polecenia. Podaj inny.")


def write(book: Book, site: Path, meetings: dict[Path, Meeting], out: Path) -> None:
    """Save at `out` the course of these `meetings`, from `book` and its built `site`."""
    address = site_address(book)
    saving.save(out, archive.course_backup(CoursePlan(book, site, address).course(meetings)))
    print("\nRozdział  Zajęcia     Termin oddania arkusza")
    for chapter, meeting in meetings.items():
        due = f"{meeting.due:%d.%m.%Y, %H:%M}" if book.master_of(chapter) else "bez arkusza"
        print(f"{book.numbers[chapter]:>8}  {meeting.day:%d.%m.%Y}  {due}")
    megabytes = polish.trimmed(out.stat().st_size / 1e6, 2)
    print(f"\nZapisano {out} ({megabytes} MB). {HOW_TO_RESTORE}")
    print(f"Odsyłacze prowadzą do {address}/" if address else NO_ADDRESS)
