"""The page that JupyterLab opens first: what to do, and each week's chapter and worksheet."""

import re
from pathlib import Path
from urllib.parse import quote

from kurs._core import paths
from kurs._tools.content.book import Book, notebook_path

NAME = Path("START.md")
TEXT = """\
# Zacznij tutaj

1. Otwórz rozdział z tabeli. Czytaj go od góry i wykonuj komórki klawiszami **Shift+Enter**.
2. Potem otwórz jego arkusz. W pierwszej komórce z kodem wpisz numer albumu i rozwiązuj zadania.
3. Na koniec zapisz arkusz (**Ctrl+S**) i wykonaj jego ostatnią komórkę, która sprawdzi \
zapisany plik. Oddajesz jeden plik z folderu `zadania`.

| Rozdział | Arkusz do oddania |
|---|---|
{rows}

Pracujesz na kopiach i aktualizacja kursu nie nadpisze tych, które zmienisz.{doctor}

{others}
"""
DOCTOR = """ Gdy coś nie działa, \
wykonaj w terminalu, w folderze kursu, `python3 run.py doctor` (w Windows `py run.py doctor`)."""


def text(book: Book) -> str:
    rows = []
    for chapter in book.chapters:
        number, master = book.numbers[chapter], book.master_of(chapter)
        sheet = _link(f"Arkusz {number}", master) if master else "brak"
        rows.append(f"| {_link(f'{number}. {_title(chapter)}', chapter)} | {sheet} |")
    others = [_link(_title(page), page) for page in book.student_pages if page not in book.chapters]
    doctor = "" if paths.INSTALLED else DOCTOR  # a wheel has no run.py
    return TEXT.format(rows="\n".join(rows), doctor=doctor, others=" · ".join(others))


def _title(page: Path) -> str:
    """Not through the MyST parser, which would add seconds to each start."""
    heading = re.search(r"^# (.+)", page.read_text(encoding="utf-8-sig"), re.MULTILINE)
    return heading[1] if heading else page.stem


def _link(words: str, page: Path) -> str:
    escaped = re.sub(r"[\[\]|]", r"\\\g<0>", words)
    return f"[{escaped}]({quote(notebook_path(page).as_posix())})"
