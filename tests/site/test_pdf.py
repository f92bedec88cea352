"""The PDF, read back with Poppler, and what happens when it cannot be made."""

import re
import subprocess

import numpy as np
import pytest
from bs4 import BeautifulSoup
from PIL import Image

from kurs._core import paths
from kurs._tools import browser
from kurs._tools.cli import main
from kurs._tools.content.book import Book
from kurs._tools.content.quiz import read_quiz
from kurs._tools.site.builder import build
from kurs._tools.site.pdf.document import make_pdf
from kurs.errors import KursError

CHAPTERS = Book(paths.ROOT).chapters
slow = pytest.mark.slow


@pytest.fixture(scope="module")
def chromium(program):
    program(*browser.ON_PATH)
    return browser.find_browser()


@pytest.fixture(scope="module")
def poppler(program, chromium, request):
    """Run one of Poppler's tools on the real book's PDF."""
    program("pdftotext")
    pdf = make_pdf(Book(paths.ROOT), request.getfixturevalue("site"), chromium)

    def run(tool, *options, prefix="-"):
        command = [program(tool), *options, pdf, *([prefix] if tool.startswith("pdfto") else [])]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout

    return run


@pytest.fixture(scope="module")
def pages(poppler):
    return poppler("pdftotext", "-layout").split("\f")[:-1]


def squeeze(text):
    return "".join(text.split())


@slow
def test_the_contents_give_each_heading_its_page(pages):
    end = next(n for n, page in enumerate(pages) if page.split()[:2] == ["Wstęp", "Model"])
    contents = "".join(pages[1:end])
    entries = re.findall(r"^ *(\S.*?) {2,}(\d+)$", contents, re.M)
    assert [e for e in entries if squeeze(e[0]) not in squeeze(pages[int(e[1]) - 1])] == []
    numbered = [title.split()[0] for title, _ in entries if title[0].isdigit()]
    expected = []
    for chapter in CHAPTERS:
        number = Book(paths.ROOT).numbers[chapter]
        sections = re.findall(r"^## ", chapter.read_text(encoding="utf-8"), re.M)
        expected += [f"{number}.", *(f"{number}.{n}." for n, _ in enumerate(sections, 1))]
    assert numbered == expected


@slow
def test_every_page_but_the_first_has_its_number(pages):
    assert [page.split()[-1] for page in pages[1:]] == [str(n + 1) for n in range(1, len(pages))]


@slow
def test_the_index_leads_to_pages_that_use_its_terms(pages, poppler):
    start = next(n for n, page in enumerate(pages) if page.split()[0] == "Skorowidz")
    text = poppler("pdftotext", "-raw", "-f", str(start + 1)).replace(",\n", ", ")
    entries = dict(re.findall(r"^(\D[^,\n]*)((?:, \d+)+)$", text, re.M))
    glossary = (paths.ROOT / "pages" / "slownik.md").read_text(encoding="utf-8")
    terms = set(re.findall(r"^(\S.*)\n  \S", glossary, re.M))
    is_whole = len(CHAPTERS) == len(list(paths.ROOT.glob("chapters/*.md")))
    assert set(entries) == terms if is_whole else set(entries) <= terms  # an edition uses fewer
    for term in ["softmax", "AUC", "log-loss"]:  # words that inflection leaves whole
        numbers = [int(number) for number in entries[term].split(", ")[1:]]
        assert numbers == sorted(set(numbers))
        assert all(term[:-1].casefold() in squeeze(pages[n - 1]).casefold() for n in numbers)


@slow
def test_nothing_wide_has_made_the_browser_shrink_the_book(poppler):
    """The contents' page numbers end at the right margin, 185 mm from the sheet's left edge."""
    words = poppler("pdftotext", "-bbox", "-f", "2", "-l", "2")
    ends = [float(end) * 25.4 / 72 for end in re.findall(r'xMax="([\d.]+)"[^>]*>\d+<', words)]
    assert np.median(ends) == pytest.approx(185, abs=0.5)


@slow
def test_no_page_is_left_half_empty_inside_a_chapter(pages, poppler, tmp_path):
    poppler("pdftoppm", "-gray", "-r", "12", prefix=tmp_path / "page")
    footers = [page.strip().splitlines()[-1].rstrip("0123456789 ") for page in pages]
    short = []
    for number, file in enumerate(sorted(tmp_path.glob("page-*"))[1:-1], 1):
        body = np.asarray(Image.open(file))[10:128]  # the rows between the margins
        filled = (np.flatnonzero((body < 250).any(axis=1))[-1] + 1) / len(body)
        if footers[number] == footers[number + 1] != "" and filled < 0.6:
            short.append(number + 1)
    assert short == []


@slow
def test_the_guide_fits_on_one_page(pages):
    footers = [page.strip().splitlines()[-1] for page in pages]
    assert sum("Od pytania do miary" in footer for footer in footers) == 1


@slow
def test_letters_are_polish_and_formulas_typeset(pages, poppler):
    text = "".join(pages)
    assert set("ąćęłńóśźżĆŹŻ„”∑") <= set(text)
    unprinted = (
        r"\\[(\[]|\\(?:frac|text|color)|\ufffd|Pokaż (?:kod|importy)|Pobierz notatnik|Details"
    )
    assert re.findall(unprinted, text) == []
    fonts = poppler("pdffonts").splitlines()[2:]
    assert {line.split()[-5] for line in fonts} == {"yes"}  # all embedded


@slow
def test_figures_solutions_and_quizzes_are_all_there(pages, poppler, site):
    files = [*site.glob("chapters/*.html"), *site.glob("pages/*.html")]
    html = "".join(page.read_text(encoding="utf-8") for page in files)
    soup, text = BeautifulSoup(html, "html.parser"), "".join(pages)
    assert soup.select("figure:has(.explorer-data) img")
    images = re.findall(r"^[ \d]+ image ", poppler("pdfimages", "-list"), re.M)
    assert len(images) == len(soup.select("article img"))
    kinds = {"Rozwiązanie": "solution", "Podpowiedź": "hint", "Odpowiedź": "answer"}
    for title, kind in kinds.items():
        titles = re.findall(rf"^\s*(?:Ćwiczenie \S+ )?{title}$", text, re.M)
        assert len(titles) == len(soup.select(f".admonition.{kind}"))
    assert text.count("# Importy i ustawienia") == html.count("# Importy i ustawienia")
    # A chapter's answers follow its last question.
    counts = [len(read_quiz(page)) for page in Book(paths.ROOT).pages]
    assert re.findall(r"^\s*(Pytanie|Odpowiedź) \d+\b", text, re.M) == [
        word for count in counts for word in ["Pytanie"] * count + ["Odpowiedź"] * count
    ]
    assert text.count(": Dobrze.") == sum(counts)


@slow
def test_an_exercise_points_to_its_answer_which_follows_the_chapter(pages):
    pointer = r"(?:Rozwiązanie|Podpowiedź|Odpowiedź): s\. \d+"
    parts = re.findall(rf"Ćwiczenie (\w+\.\d+) +\(|({pointer})", "".join(pages))
    exercise, pointed = "", set()
    for number, text in parts:
        exercise = number or exercise
        if text:
            kind, page = text.split(": s. ")
            assert squeeze(f"Ćwiczenie {exercise}. {kind}") in squeeze(pages[int(page) - 1])
            pointed.add(exercise)
    assert "1.1" in pointed
    # Once a chapter has given an answer, it sets no further exercise.
    answered = set()
    for chapter, answer in re.findall(r"Ćwiczenie (\w+)\.\d+(?: +\(|(\. [ROP]))", "".join(pages)):
        assert answer or chapter not in answered
        if answer:
            answered.add(chapter)


@slow
def test_a_broken_formula_or_picture_stops_the_print(tiny_book, chromium):
    tiny_book.edit("# Próba\n", "# Próba\n\nWzór $\\frac{a}$.\n")
    site = build(tiny_book.root, tiny_book.root)
    with pytest.raises(KursError, match="nie da się złożyć wzoru"):
        make_pdf(Book(tiny_book.root), site, chromium)

    tiny_book.edit("\\frac{a}", "\\frac{a}{b}", site / "chapters" / "01-proba.html")
    assert make_pdf(Book(tiny_book.root), site, chromium).read_bytes().startswith(b"%PDF")

    next(site.glob("_images/*")).unlink()
    with pytest.raises(KursError, match="brakuje rysunku"):
        make_pdf(Book(tiny_book.root), site, chromium)


@pytest.mark.parametrize(
    ("setting", "message"),
    [("", "potrzebna jest przeglądarka Chrome"), ("nie-ma-takiej", "takiego programu nie ma")],
)
def test_a_missing_browser_is_explained_at_once(setting, message, monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv(browser.SETTING, setting)
    monkeypatch.setattr(browser, "_usual_places", list)
    assert main(["book", "--pdf"]) == 1
    out, err = capsys.readouterr()
    assert out == ""
    assert message in err


def test_a_browser_that_prints_nothing_is_reported(program, tmp_path):
    with pytest.raises(KursError, match="nie zapisała pliku PDF"):
        browser.print_page(program("false"), tmp_path / "page.html")
