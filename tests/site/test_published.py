"""What the built site holds: its links, its downloads, and nothing that it should not."""

import json
import re
import shutil
from urllib.parse import unquote, urljoin, urlsplit

import nbformat
import pytest
from bs4 import BeautifulSoup

from kurs._core import paths
from kurs._tools.build import cells
from kurs._tools.build.generate import regenerate
from kurs._tools.content.book import Book
from kurs._tools.site.builder import build
from kurs._tools.worksheets import install_cell
from kurs.errors import KursError

pytestmark = pytest.mark.slow
ADDRESS = "https://github.com/konto/kurs"


def parse(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


def chapter_links(site):
    links = parse(site / "chapters" / "01-proba.html").select(".chapter-links a, footer p a")
    return [link["href"] for link in links]


def test_every_link_within_the_site_has_its_target(site):
    pages = {path: parse(path) for path in [*site.glob("*.html"), *site.glob("[!_]*/*.html")]}
    ids = {path: {tag["id"] for tag in page.select("[id]")} for path, page in pages.items()}
    dead = []
    for path, page in pages.items():
        for tag in page.select("[href], [src]"):
            url = urlsplit(tag.get("href") or tag["src"])
            target = (path.parent / unquote(url.path)).resolve() if url.path else path
            if not url.scheme and not (
                target.is_file() and unquote(url.fragment) in {"", *ids.get(target, ())}
            ):
                dead.append(f"{path.name}: {url.geturl()}")
    assert dead == []


def test_no_source_hidden_cell_or_cdn_is_published(site):
    assert list(site.rglob("*.md")) == []
    for path in [*site.rglob("*.html"), *site.rglob("*.ipynb"), site / "search-index.js"]:
        text = path.read_text(encoding="utf-8")
        assert [word for word in ("thebe", "jsdelivr") if word in text] == []
        if path.stem not in ("pakiet", "search-index"):  # the package's page documents the module
            assert "kurs.claims" not in text, path


def test_each_chapter_offers_the_notebooks_that_it_has(site):
    for chapter in Book(paths.ROOT).chapters:
        names = [f"notebooks/{chapter.stem}.ipynb", f"notebooks/zadania/{chapter.stem}.ipynb"]
        links = parse(site / "chapters" / f"{chapter.stem}.html").select(".chapter-links a")
        has_slides = re.search(r"<!-- slide|\{slide\}", chapter.read_text(encoding="utf-8"))
        assert [link["href"] for link in links] == [
            *(f"../{name}" for name in names if (paths.ROOT / name).is_file()),
            *[f"../slajdy/{chapter.stem}.html"] * bool(has_slides),
        ]


def test_the_bibliography_is_alphabetical(site):
    entries = parse(site / "pages" / "bibliografia.html").select(".citation > p")
    texts = [entry.get_text().casefold() for entry in entries]
    assert texts
    assert texts == sorted(texts)


def test_search_gives_no_quiz_answer_away(site):
    assert ": Dobrze." not in (site / "search-index.js").read_text(encoding="utf-8")


def test_an_address_adds_links_and_an_install_cell(tiny_book, monkeypatch):
    master = tiny_book.root / "exercises" / "01-proba.md"
    master.parent.mkdir()
    shutil.copy(paths.ROOT / "tests/grading/masters/01-proba.md", master)
    tiny_book.edit("02-log-loss.md", "01-proba.md#próba", master)
    monkeypatch.setenv("KURS_SITE", "https://example.org/kurs/")
    monkeypatch.setenv("KURS_REPOSITORY", f"{ADDRESS}.git")
    monkeypatch.setenv("KURS_REVISION", "abc123")
    site = build(tiny_book.root, tiny_book.root)

    colab = "https://colab.research.google.com/github/konto/kurs/blob/notatniki"
    binder = "https://mybinder.org/v2/gh/konto/kurs/notatniki?labpath="
    assert chapter_links(site) == [
        "../notebooks/01-proba.ipynb",
        f"{colab}/01-proba.ipynb",
        f"{binder}01-proba.ipynb",
        "../notebooks/zadania/01-proba.ipynb",
        f"{colab}/zadania/01-proba.ipynb",
        f"{binder}zadania%2F01-proba.ipynb",
        "../slajdy/01-proba.html",
        ADDRESS,
    ]
    requirement = (site / "notebooks/requirements.txt").read_text(encoding="utf-8").strip()
    assert requirement == f"git+{ADDRESS}@abc123"
    notebook = nbformat.read(site / "notebooks/zadania/01-proba.ipynb", 4)
    assert cells.code_cells(notebook)[0].source == install_cell.source(requirement)

    assert "(https://example.org/kurs/chapters/01-proba.html)" in notebook.cells[0].source

    monkeypatch.delenv("KURS_REPOSITORY")
    master.unlink()
    regenerate(tiny_book.root)
    build(tiny_book.root, tiny_book.root)
    assert chapter_links(site) == ["../notebooks/01-proba.ipynb", "../slajdy/01-proba.html"]
    (published,) = (site / "notebooks").iterdir()
    downloaded = nbformat.read(published, 4)
    downloaded.cells.remove(first := cells.code_cells(downloaded)[0])
    assert first.source == install_cell.source("")
    assert downloaded == nbformat.read(tiny_book.notebook, 4)


def test_a_downloaded_notebook_links_to_no_file(site):
    notebooks = list(site.glob("notebooks/**/*.ipynb"))
    assert len(notebooks) == len(Book(paths.ROOT).pages + Book(paths.ROOT).masters)
    for path in notebooks:
        assert not re.search(r"\]\((?!http)[^)]*\.(ipynb|md)", path.read_text(encoding="utf-8"))


def test_a_malformed_address_is_refused(tiny_book, monkeypatch):
    monkeypatch.setenv("KURS_REPOSITORY", "konto/kurs")
    with pytest.raises(KursError, match="KURS_REPOSITORY ma mieć postać"):
        build(tiny_book.root, tiny_book.root)


def test_every_published_page_is_one_of_the_books(site):
    book = Book(paths.ROOT)
    pages = {f"{book.name(page)}.html" for page in [book.front, *book.pages]} | {"search.html"}
    published = [*site.glob("*.html"), *site.glob("chapters/*.html"), *site.glob("pages/*.html")]
    assert {path.relative_to(site).as_posix() for path in published} == pages


def test_an_appendix_has_its_letter_in_its_title_and_in_the_contents(site):
    contents = [link.text for link in parse(site / "index.html").select(".bd-docs-nav a")]
    for page in site.glob("pages/[A-Z]-*.html"):
        title = parse(page).select_one("article h1").text.removesuffix("#")
        assert title.startswith(f"{page.name[0]}. ")
        assert title in contents


def test_every_link_to_a_term_statement_or_formula_has_its_preview(site):
    script = (site / "previews-data.js").read_text(encoding="utf-8")
    previews = json.loads(script.removeprefix("const PREVIEWS = ").removesuffix(";\n"))["previews"]
    cited = {
        urljoin(path.relative_to(site).as_posix(), link["href"])
        for path in site.glob("[cp]*/*.html")
        for link in parse(path).select("article a.reference[href]")
        if re.search("#(term|thm|def|equation)-", link["href"])
    }
    assert cited
    assert cited - previews.keys() == set()
    assert all(preview["title"] and preview["html"] for preview in previews.values())
