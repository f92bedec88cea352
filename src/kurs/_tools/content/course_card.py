"""The parts of the course card that follow from its chapters: topics, outcomes and hours."""

import re
from pathlib import Path
from typing import Any

from kurs._core import polish
from kurs._tools.content import references
from kurs._tools.content.card_data import read_card_data
from kurs._tools.content.labels import Labels
from kurs._tools.content.myst import Place

PAGE = Path("pages", "karta.md")
TO_FILL_IN = "do uzupełnienia"
HOURS_PER_CREDIT = (25, 30)
LESSON_MINUTES = 45


class CourseCard:
    """The card of a course that teaches `chapters` of the book that `labels` describe.

    With no chapters named, an edition's card has all of its own and the whole book's a semester.
    """

    def __init__(self, labels: Labels, chapters: list[Path] | None = None) -> None:
        self.labels, self.book = labels, labels.book
        self.data = read_card_data(self.book.root)
        self.chapters = chapters or self._usual_chapters()
        self.numbers = [self.book.numbers[chapter] for chapter in self.chapters]
        self.has_project = self.data.project_chapter in self.numbers
        self._parts = {
            "course": self._course(),
            "topics": self._topics(),
            "knowledge": self._outcomes("knowledge", "egzamin, quizy, arkusze"),
            "skills": self._outcomes("skills", "arkusze"),
            "attitudes": self._outcomes("attitudes", "zadania opisowe w arkuszach"),
            "hours": self._workload(),
            "assessment": self._assessment(),
            "reading": self._reading(),
        }

    def part(self, name: str, place: Place) -> str:
        """Return the Markdown of the part called `name`, which the page asks for at `place`."""
        if name not in self._parts:
            raise place.error(f"karta nie ma części „{name}”; ma: {', '.join(self._parts)}")
        return self._parts[name]

    def hours(self) -> dict[str, float]:
        """Return the clock hours of each kind of work, rounded to a half."""
        minutes, count = self.data.minutes, len(self.chapters)
        has_refresher = any(
            polish.key(page.stem) == self.data.refresher for page in self.book.pages
        )
        work = {
            f"Zajęcia z quizami, {count} × {minutes['class']} minut": count * minutes["class"],
            "Lektura z uruchamianiem kodu": count * minutes["reading"],
            "Powtórka ze statystyki": minutes["refresher"] if has_refresher else 0,
            "Ćwiczenia z rozdziałów, w domu": count * minutes["exercises"],
            "Arkusze": sum(map(self._worksheet_minutes, self.chapters)),
            "Projekt i rozmowa o nim": minutes["project"] if self.has_project else 0,
            "Przygotowanie do egzaminu": count * minutes["revision"],
            "Egzamin": minutes["exam"],
        }
        return {name: polish.rounded(time / 30) / 2 for name, time in work.items() if time}

    def _usual_chapters(self) -> list[Path]:
        book = self.book
        if any(page not in book.pages for page in book.numbers):
            return book.chapters
        last = self.data.semester_ends_with
        return [page for page in book.chapters if book.numbers[page] <= last] or book.chapters

    def _worksheet_minutes(self, chapter: Path) -> int:
        master = self.book.master_of(chapter)
        if not master:
            return 0
        stated = re.search(r"zajmuje około (\d+) minut", self.labels.text(master).source)
        return int(stated[1]) if stated else self.data.minutes["worksheet"]

    def _course(self) -> str:
        english = self.data.english_titles.get(polish.key(self.book.title)) or TO_FILL_IN
        lessons = len(self.chapters) * self.data.minutes["class"] / LESSON_MINUTES
        length = polish.counted(
            lessons,
            "godzina lekcyjna",
            "godziny lekcyjne",
            "godzin lekcyjnych",
            "godziny lekcyjnej",
        )
        lines = [f"**Nazwa przedmiotu.** {self.book.title} (ang. *{english}*)"]
        if self.book.author:
            lines.append(f"**Osoba prowadząca.** {self.book.author}")
        lines.append(f"**Forma zajęć.** Laboratorium z elementami wykładu, {length}.")
        return "\n\n".join(lines)

    def _topics(self) -> str:
        rows = [
            [week, self.labels.of(chapter)[0].title, self.book.numbers[chapter]]
            for week, chapter in enumerate(self.chapters, 1)
        ]
        return _table(["Tydzień", "Temat", "Rozdział"], rows)

    def _outcomes(self, kind: str, usual_checks: str) -> str:
        rows = []
        for outcome in self.data.outcomes[kind]:
            taught = [number for number in outcome.chapters if number in self.numbers]
            if not taught:
                continue
            text, checks = outcome.text, usual_checks
            if taught != outcome.chapters:
                text += " (w zakresie podanych rozdziałów)"
            if self.has_project and outcome.project:
                checks += f"; projekt: {outcome.project}"
            rows.append([outcome.code, text, ", ".join(map(str, taught)), checks])
        if not rows:
            return f"*{TO_FILL_IN}*"
        return _table(["Kod", "Efekt uczenia się", "Rozdziały", "Weryfikacja"], rows)

    def _workload(self) -> str:
        hours = self.hours()
        total = sum(hours.values())
        rows = [[name, polish.trimmed(time)] for name, time in hours.items()]
        rows.append(["**Razem**", f"**{polish.trimmed(total)}**"])
        fewest, most = HOURS_PER_CREDIT
        return (
            f"{_table(['Rodzaj pracy', 'Godziny zegarowe'], rows)}\n\n"
            f"Przy {fewest}–{most} godzinach na punkt daje to od {polish.fixed(total / most, 1)} "
            f"do {polish.fixed(total / fewest, 1)} punktu ECTS."
        )

    def _assessment(self) -> str:
        if self.has_project:
            return "Arkusze dają 40% oceny, egzamin 40%, a projekt 20%."
        return "Arkusze dają 50% oceny, a egzamin drugie 50%."

    def _reading(self) -> str:
        texts = " ".join(self.labels.text(chapter).source for chapter in self.chapters)
        cited = set(re.findall(r"[^\s,]+", " ".join(re.findall(r"\{cite[:\w]*\}`(.*?)`", texts))))
        entries = references.load(self.book.root)
        keys = cited & set(self.data.reading)
        works = sorted((references.describe(entries[key]) for key in keys), key=polish.alphabetical)
        text = (
            f"**Podstawowa.** Książka internetowa „{self.book.title}”, z notatnikami i arkuszami."
        )
        if works:
            text += "\n\n**Uzupełniająca.**\n\n" + "\n".join(f"- {work}" for work in works)
        return text


def _table(header: list[str], rows: list[list[Any]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    cells = ([str(cell).replace("|", "\\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)
