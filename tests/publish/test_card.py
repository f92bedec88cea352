"""The course card follows the edition's chapters, and opens in a word processor."""

import shutil
import subprocess
import zipfile
from xml.etree import ElementTree

import pytest

from kurs._core import paths
from kurs._tools.cli import main
from kurs._tools.content.book import Book
from kurs._tools.content.course_card import CourseCard
from kurs._tools.content.labels import Labels
from kurs._tools.site.builder import build

WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


@pytest.fixture
def book(tmp_path, monkeypatch):
    """Chapters 2, 3, 15 and 16, of which the first two have worksheets, in the current folder."""
    files = {
        "chapters/02-a.md": "# Strata & <ryzyko>\n\n{cite:p}`brier1950,hastie2009`\n",
        "chapters/03-b.md": "# Potok\n",
        "chapters/15-c.md": "# Projekt\n\n{cite:t}`elkan2001`\n",
        "chapters/16-d.md": "# Teoria\n",
        "exercises/02-a.md": "Arkusz zajmuje około 40 minut.\n",
        "exercises/03-b.md": "Arkusz.\n",
        "_toc.yml": "format: jb-book\nroot: index\nchapters:\n- glob: chapters/*\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    (tmp_path / "pages").mkdir()
    for name in ("_config.yml", "references.bib", "pages/karta.yml", "pages/karta.md"):
        shutil.copy(paths.ROOT / name, tmp_path / name)
    for name in ("prowadzacy", "plany"):
        (tmp_path / "pages" / f"{name}.md").write_text("# Strona\n", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    return Book(tmp_path)


def paragraphs(document):
    with zipfile.ZipFile(document) as archive:
        parts = {name: ElementTree.fromstring(archive.read(name)) for name in archive.namelist()}
    return [
        "".join(text.text for text in paragraph.iter(f"{WORD}t"))
        for paragraph in parts["word/document.xml"].iter(f"{WORD}p")
    ]


def test_hours_come_from_the_chapters_and_include_the_exam(book):
    assert CourseCard(Labels(book), book.chapters[:2]).hours() == {
        "Zajęcia z quizami, 2 × 90 minut": 3,
        "Lektura z uruchamianiem kodu": 2.5,
        "Ćwiczenia z rozdziałów, w domu": 1.5,
        "Arkusze": 2,
        "Przygotowanie do egzaminu": 1,
        "Egzamin": 1.5,
    }


def test_the_whole_book_gets_a_semester_and_an_edition_all_of_its_chapters(book):
    card = CourseCard(Labels(book))
    assert card.numbers == [2, 3, 15] and card.hours()["Projekt i rozmowa o nim"] == 14.5
    toc = "format: jb-book\nroot: index\nchapters:\n- file: chapters/03-b\n- file: chapters/16-d\n"
    (book.root / "_toc.yml").write_text(toc, encoding="utf-8")
    assert CourseCard(Labels(Book(book.root))).numbers == [3, 16]


def test_the_document_holds_only_what_those_chapters_give(book):
    assert main(["card", "--chapters", "2-3", "--out", "karta.docx"]) == 0
    lines = paragraphs("karta.docx")
    text = "\n".join(lines)
    assert "Probabilistic Classification" in text and "4 godziny lekcyjne" in text
    assert "Strata & <ryzyko>" in lines and lines[lines.index("Razem") + 1] == "11,5"
    assert [line for line in lines if line[1:].isdigit()] == ["W1", "W2", "U1", "U2"]
    assert "The Elements of Statistical Learning" in text and "Elkan" not in text
    assert "projekt" not in text.lower() and "run.py" not in text


def test_an_edited_card_is_never_replaced(book, capsys):
    (book.root / "karta.docx").write_bytes(b"mine")
    assert main(["card", "--out", "karta.docx"]) == 1
    assert (book.root / "karta.docx").read_bytes() == b"mine"
    assert "już istnieje" in capsys.readouterr().err


def retype(book, old, new, encoding="utf-8"):
    text = (paths.ROOT / "pages/karta.yml").read_text(encoding="utf-8")
    assert old in text
    (book.root / "pages/karta.yml").write_text(text.replace(old, new), encoding=encoding)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("project_chapter: 15", 'project_chapter: "15"'),
        ("exam: 90", "exam: 090"),
        ("reading: 80", "Reading: 080"),
        ("[1, 3]", '["1", "3"]'),
        ("[2, 3, 4, 5]", "2, 3, 4, 5"),
        ("[2, 3, 4, 5]", "[02; 03; 04; 05]"),
        ("    project:", "    Project:"),
        ("text: różnicę między", "text: |\n      różnicę\n      między"),
        ("Klasyfikacja probabilistyczna:", "Klasyfikacja Probabilistyczna:"),
        ("A-powtorka.md", "pages/a-powtorka"),
        ("elkan2001, fawcett2006", "elkan2001 fawcett2006"),
    ],
)
def test_data_as_people_type_them_give_the_same_card(book, old, new):
    (book.root / "pages/A-powtorka.md").write_text("# Powtórka\n", encoding="utf-8")
    with (book.root / "_toc.yml").open("a", encoding="utf-8") as toc:
        toc.write("- file: pages/A-powtorka\n")
    assert main(["card", "--out", "czysta.docx"]) == 0
    retype(book, old, new, "utf-8-sig")
    assert main(["card", "--out", "karta.docx"]) == 0
    assert paragraphs("karta.docx") == paragraphs("czysta.docx")
    assert "Powtórka ze statystyki" in paragraphs("karta.docx")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("  exam:", "  egzamin:", "część „minutes” ma nieznane pole „egzamin”"),
        ("  exam: 90", "", "część „minutes” nie ma pola „exam”"),
        ("  exam: 90", "  exam: 90\n  exam: 120", "powtarza „exam”"),
        ("  class: 90", "\tclass: 90", "sprawdź wcięcia"),
        ("class: 90", "class: 1,5", "minutes, class: „1,5”"),
        ("class: 90", "class: -90", "minutes, class: „-90”"),
        ("exam: 90", "exam:", "minutes, exam: „”"),
        ("[2, 3, 4, 5]", "[2-5]", "efekt 2 w części „knowledge”, chapters: „2-5”"),
        ("[2, 3, 4, 5]", "[]", "efekt 2 w części „knowledge” ma puste pole"),
        ("project: decyzja", "projekt: decyzja", "„skills” ma nieznane pole „projekt”"),
        ("elkan2001", "elkan2010", "w references.bib nie ma pozycji „elkan2010”"),
    ],
)
def test_a_slip_in_the_cards_data_is_named(book, capsys, old, new, cause):
    retype(book, old, new)
    assert main(["card", "--out", "karta.docx"]) == 1
    said = capsys.readouterr().err
    assert said.startswith("pages/karta.yml") and cause in said


def test_data_in_a_windows_code_page_are_refused_in_polish(book, capsys):
    retype(book, "", "", "cp1250")
    assert main(["card", "--out", "karta.docx"]) == 1
    assert "w kodowaniu UTF-8" in capsys.readouterr().err


@pytest.mark.slow
def test_the_page_shows_the_same_card(book):
    (book.root / "index.md").write_text("# Książka\n", encoding="utf-8")
    with (book.root / "_toc.yml").open("a", encoding="utf-8") as toc:
        toc.write("- file: pages/karta\n")
    for master in book.root.glob("exercises/*"):
        master.unlink()
    page = (build(book.root, book.root) / "pages/karta.html").read_text(encoding="utf-8")
    assert "<strong>28,5</strong>" in page and "Elkan C." in page


@pytest.mark.slow
def test_libreoffice_opens_it(book, program):
    assert main(["card", "--out", "karta.docx"]) == 0
    profile = f"-env:UserInstallation={(book.root / 'profile').as_uri()}"
    command = [program("lowriter"), profile, "--headless", "--convert-to", "html", "karta.docx"]
    subprocess.run(command, check=True, capture_output=True)
    page = (book.root / "karta.html").read_text(encoding="utf-8")
    assert page.count("<table") == 5 and page.count("<h2") == 6
