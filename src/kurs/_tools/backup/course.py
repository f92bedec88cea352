"""An edition as a Moodle course. Its notebooks are the ones that the built site hands out."""

from datetime import datetime, time
from pathlib import Path
from urllib.parse import quote

from babel.dates import format_date

from kurs._tools.backup.contents import (
    Activity,
    AssignmentActivity,
    CourseSection,
    FileActivity,
    LinkActivity,
    MoodleCourse,
    QuizActivity,
    StoredFile,
)
from kurs._tools.backup.timetable import POLAND, Meeting
from kurs._tools.build.moodle import quiz_bank
from kurs._tools.content.book import Book, notebook_path
from kurs._tools.content.labels import Labels
from kurs._tools.content.master_file import read_master

GENERAL_PAGES = ["pages/zajecia", "pages/instalacja"]
ABOUT_A_WORKSHEET = (
    "<p>Pobierz arkusz albo otwórz go w swoim folderze roboczym, w podfolderze "
    "<code>zadania</code>. Zacznij od wpisania numeru albumu, bo od niego zależą twoje dane.</p>"
    "<p>Przed oddaniem zrestartuj jądro, wykonaj wszystkie komórki i zapisz notatnik. "
    "Prześlij tutaj jeden plik <code>.ipynb</code>.</p>"
)
ABOUT_A_QUIZ = (
    "<p>Sprawdź, co zostało z lektury rozdziału. Możesz podchodzić dowolnie wiele razy, "
    "a po każdym podejściu zobaczysz wyjaśnienia. Pytania ze znakiem ★ dotyczą części "
    "z gwiazdką, które przy pierwszej lekturze można pominąć.</p>"
)


class CoursePlan:
    """Lays out `book`, which was built in the folder `site` and is published at `address`.

    With no address there is nothing to link to, and the course has everything but the links.
    """

    def __init__(self, book: Book, site: Path, address: str) -> None:
        self.book, self.site, self.address = book, site, address
        self.labels = Labels(book)

    def course(self, meetings: dict[Path, Meeting]) -> MoodleCourse:
        """Return the course with a section for each chapter that has one of the `meetings`."""
        links = self._link(f"Podręcznik: {self.book.title}", "index.html")
        for page in self.book.pages:
            if self.book.name(page) in GENERAL_PAGES:
                links += self._link(self._title(page), f"{self.book.name(page)}.html")
        sections = [CourseSection("", "", links)]
        sections += [self._section(chapter, meeting) for chapter, meeting in meetings.items()]
        start = min(meeting.day for meeting in meetings.values())
        return MoodleCourse(self.book.title, datetime.combine(start, time(), POLAND), sections)

    def _section(self, chapter: Path, meeting: Meeting) -> CourseSection:
        number, page = self.book.numbers[chapter], f"{self.book.name(chapter)}.html"
        activities = self._link(f"Rozdział {number}", page)
        slides = f"slajdy/{quote(chapter.stem)}.html"
        if slides in (self.site / page).read_text(encoding="utf-8"):
            activities += self._link(f"Slajdy do rozdziału {number}", f"slajdy/{chapter.stem}.html")
        activities.append(FileActivity(f"Notatnik do rozdziału {number}", self._notebook(chapter)))
        if categories := quiz_bank(self.book, [chapter]).categories:
            activities.append(QuizActivity(f"Quiz {number}", ABOUT_A_QUIZ, categories))
        if master := self.book.master_of(chapter):
            points = sum(task.points for task in read_master(master).tasks)
            activities.append(
                AssignmentActivity(
                    f"Arkusz {number}",
                    ABOUT_A_WORKSHEET,
                    self._notebook(master),
                    points,
                    meeting.due,
                )
            )
        day = format_date(meeting.day, "full", locale="pl")
        name = f"{number}. {self._title(chapter)}"
        return CourseSection(name, f"<p>Zajęcia: {day}.</p>", activities)

    def _link(self, name: str, path: str) -> list[Activity]:
        return [LinkActivity(name, f"{self.address}/{quote(path)}")] if self.address else []

    def _notebook(self, source: Path) -> StoredFile:
        """A master gives the student's worksheet, named as the site's download is."""
        path = notebook_path(source)
        return StoredFile("-".join(path.parts), (self.site / "notebooks" / path).read_bytes())

    def _title(self, page: Path) -> str:
        return self.labels.of(page)[0].title or page.stem
