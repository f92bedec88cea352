"""A lecturer edits _toc.yml and _config.yml, and nothing else."""

import re
import subprocess

import pytest

from kurs._tools import browser
from kurs._tools.build.generate import regenerate
from kurs._tools.build.workspace import copy_notebooks
from kurs._tools.content.book import Book
from kurs._tools.site.pdf.document import make_pdf
from kurs.errors import KursError

slow = pytest.mark.slow
SEVEN = "      - file: chapters/07-zapis\n"
NOTEBOOKS = {
    *["06-przed", "08-po", "moj", "zadania/08-po"],
    *["dodatki/bibliografia", "dodatki/slownik", "dodatki/twierdzenia"],
}


def make_edition(sample):
    sample.edit("_toc.yml", SEVEN, "")
    sample.edit("_toc.yml", "08-po\n", "08-po\n      - file: chapters/moj\n")
    sample.write("chapters/moj.md", "# Mój\n\nCzy własny?\n\n:::{prf:definition}\nMoja.\n:::\n")
    config = (sample.root / "_config.yml").read_text(encoding="utf-8")
    config = re.sub(r"(?m)^title:.*", "title: Ćwiczenia z prognoz", config)
    sample.write("_config.yml", re.sub(r"(?m)^author:.*", "author: Katedra & Spółka", config))
    return sample


@pytest.fixture(scope="module")
def edition(shared_sample):
    """Built over the whole book, whose files must not linger."""
    return make_edition(shared_sample.build()).build()


def names_in(folder):
    return {p.relative_to(folder).with_suffix("").as_posix() for p in folder.rglob("*.ipynb")}


@slow
def test_nothing_of_an_absent_chapter_is_left(edition):
    files = [path for path in edition.site.rglob("*") if path.is_file()]
    assert [path for path in files if "07-zapis" in path.name or "obraz" in path.name] == []
    texts = [path for path in files if path.suffix in (".html", ".ipynb") or "search" in path.name]
    gone = re.compile("07-zapis|żyrafa|przemienność|1950")
    assert [path for path in texts if gone.search(path.read_text(encoding="utf-8"))] == []
    assert names_in(edition.site / "notebooks") == NOTEBOOKS
    cards = edition.page("index").select(".course-map a")
    assert [card.text for card in cards] == ["6. Przed", "8. Po", "9. Mój"]


@slow
def test_a_mention_is_plain_text_and_the_rest_keeps_its_numbers(edition):
    assert edition.page("chapters/08-po").select("article h1 ~ p a") == []
    text = edition.words("chapters/08-po")
    assert "Rozdział 7 ma Twierdzenie 7.1, wzór (7.1), rys. 7.1, przykład 7.1, część Ramki" in text
    for words in ("8. Po", "8.1. Własne", "Twierdzenie 8.1 (łącz", "wzór (8.1)", "Ćwiczenie 8.1"):
        assert words in text
    assert "8. Po" in edition.page("chapters/06-przed").select_one(".bd-docs-nav").text
    assert "Twierdzenie 8.1" in edition.words("slajdy/08-po")


@slow
def test_a_glossary_entry_names_an_absent_section_without_linking_it(edition):
    entry = edition.page("pages/slownik").select_one(".glossary dd")
    assert "Zobacz rozdział 7: Wzory i twierdzenia." in entry.text
    assert entry.select("a") == []


@slow
def test_ones_own_chapter_needs_no_worksheet_quiz_or_slides(edition):
    assert "Definicja 9.1" in edition.words("chapters/moj")
    links = edition.page("chapters/moj").select(".chapter-links a")
    assert [link["href"] for link in links] == ["../notebooks/moj.ipynb"]


@slow
def test_title_and_author_come_from_the_config(edition, program):
    assert edition.words("index").startswith("Ćwiczenia z prognoz")
    footer = edition.page("chapters/08-po").select_one(".bd-footer-content")
    assert "Wydanie: Katedra & Spółka" in footer.text
    assert edition.words("slajdy/08-po").startswith("Ćwiczenia z prognozWydanie: Katedra & Spółka")
    pdf = make_pdf(Book(edition.root), edition.site, program(*browser.ON_PATH))
    text = subprocess.check_output([program("pdftotext"), pdf, "-"], encoding="utf-8")
    assert " ".join(text.split()).startswith("Ćwiczenia z prognoz Wydanie: Katedra & Spółka")
    assert "Twierdzenie 8.1" in text and "żyrafa" not in text


@slow
def test_a_prose_edit_rewrites_its_page_and_its_notebook_and_no_other_chapter(edition):
    regenerate(edition.root)
    other = edition.build().site / "chapters" / "08-po.html"
    written = other.stat().st_mtime_ns
    edition.edit("chapters/06-przed.md", "początek", "słoń")
    edition.build()
    assert other.stat().st_mtime_ns == written
    for name in (
        "chapters/06-przed.html",
        "notebooks/06-przed.ipynb",
        "search-index.js",
        "index.html",
    ):
        assert "słoń" in (edition.site / name).read_text(encoding="utf-8"), name


@pytest.mark.parametrize("regenerated", [False, True])
def test_init_gives_only_what_remains(sample, tmp_path, regenerated):
    regenerate(sample.root)
    make_edition(sample)
    if regenerated:
        regenerate(sample.root)
        assert names_in(sample.root / "notebooks") == NOTEBOOKS
        bank = (sample.root / "quizzes" / "moodle.xml").read_text(encoding="utf-8")
        assert re.findall(r"top/(.*)<", bank) == ["Ćwiczenia z prognoz/08-po"]
    copy_notebooks(Book(sample.root), tmp_path / "praca")
    assert names_in(tmp_path / "praca") == NOTEBOOKS
    texts = {
        p.relative_to(tmp_path).as_posix(): p.read_text("utf-8")
        for p in tmp_path.glob("praca/**/*.ipynb")
    }
    assert "# 8. Po" in texts["praca/08-po.ipynb"] and "Rozdział 7 ma" in texts["praca/08-po.ipynb"]
    assert [name for name, text in texts.items() if "07-zapis" in text] == []


@slow
def test_an_edition_may_leave_out_the_glossary_and_the_bibliography(sample):
    sample.edit("_toc.yml", "      - file: pages/slownik\n      - file: pages/bibliografia\n", "")
    assert "Zobacz progi, Brier (1950)," in sample.build().words("chapters/07-zapis")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("      - file: chapters/09-brak\n", "wymienia „chapters/09-brak”"),
        ("      - file: chapters/08-drugi\n", "mają ten sam numer"),
        ("   - [\n", "_toc.yml ma błędny zapis"),
    ],
)
def test_a_faulty_table_of_contents_is_explained(sample, line, message):
    sample.write("chapters/08-drugi.md", "# Drugi\n")
    sample.edit("_toc.yml", SEVEN, line)
    with pytest.raises(KursError, match=message):
        regenerate(sample.root)
