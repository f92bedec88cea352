"""What the build makes of quizzes and problems. tests/browser/test_practice.py uses the result."""

import json

import pytest
from bs4 import BeautifulSoup

from kurs._core import paths
from kurs._tools.content.book import Book
from kurs._tools.content.labels import Labels
from kurs._tools.content.quiz import read_quiz
from kurs._tools.content.sections import find_section
from kurs._tools.exam.choosing import public_templates
from kurs._tools.site.builder import build
from kurs._tools.site.pdf.printable import read_site
from kurs._tools.site.practice.items import question_id
from kurs.errors import KursError

BOOK = Book(paths.ROOT)


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def catalogue(site, name):
    page = BeautifulSoup((site / name).read_bytes(), "html.parser")
    return json.loads(page.select_one("#practice-catalogue").string)


def published(site):
    files = site.glob("_static/practice/versions/*")
    return {file.name: file.read_text(encoding="utf-8") for file in files}


@pytest.fixture(scope="module")
def root(copy_practice_book, tmp_path_factory):
    root = copy_practice_book(tmp_path_factory.mktemp("practice"))
    build(root, root)
    return root


def test_each_template_names_a_section_of_its_chapter():
    labels = Labels(BOOK)
    for chapter in BOOK.chapters:
        for template in public_templates(BOOK, [chapter]):
            assert find_section(labels, chapter, template.section, template.name)


@pytest.mark.chapter(1, 2, 3, 4, 5, 6)
def test_what_a_readers_saved_file_names_is_still_in_the_book():
    file = json.loads((paths.ROOT / "tests/released/progress-1.json").read_bytes())
    saved = {name for name in file["records"] if name.startswith(("question/", "problem/"))}
    present = {question_id(page, q) for page in BOOK.lessons for q in read_quiz(page)}
    present |= {f"problem/{template.name}" for template in public_templates(BOOK, BOOK.chapters)}
    assert len(saved) == 30 and saved - present == set()


@pytest.mark.slow
def test_the_parts_are_those_of_the_contents_and_each_link_has_its_target(root):
    site = root / "_build" / "html"
    parts = catalogue(site, "pages/trening.html")["parts"]
    names = {part["title"]: [lesson["name"] for lesson in part["lessons"]] for part in parts}
    assert names == {"Część I": ["01-sumy"], "Część II": ["03-iloczyny"]}
    items = {i["id"]: i for part in parts for lesson in part["lessons"] for i in lesson["items"]}
    assert {name for name in items if items[name]["starred"]} == {
        "question/01-sumy/szereg",
        "problem/01-dowod",  # by its section
    }
    assert items["problem/01-suma"]["section"]["title"] == "1.1. Dwie liczby"
    for item in items.values():
        file, _, anchor = item["section"]["href"].partition("#")
        target = BeautifulSoup((site / "pages" / file).read_bytes(), "html.parser")
        assert bool(anchor) == ("01-sumy" in file)
        assert not anchor or target.find("section", id=anchor)


@pytest.mark.slow
def test_print_slides_notebooks_and_search_hold_no_problem(root):
    site = root / "_build" / "html"
    pages = [page for _, pages in read_site(site) for page in pages]
    assert "Trening" not in [page.title for page in pages]
    texts = ["".join(str(page.article) for page in pages)]
    for name in ("slajdy/01-sumy.html", "notebooks/01-sumy.ipynb"):
        texts.append((site / name).read_text(encoding="utf-8"))
    assert all("Ile to dwie połowy?" in text for text in texts)
    texts.append((site / "search-index.js").read_text(encoding="utf-8"))
    for words in ("Suma ułamków", "do przećwiczenia", "od nowa", "practice-catalogue"):
        assert not any(words in text for text in texts), words


@pytest.mark.slow
def test_versions_are_drawn_again_only_when_their_sources_change(root):
    site = root / "_build" / "html"
    before = published(site)
    assert "Suma liczb parzystych" in "".join(before.values())
    assert "Suma liczb nieparzystych" not in "".join(before.values())  # it is for exams
    drawn = {file: file.stat().st_mtime_ns for file in root.glob("_build/practice/*/*")}
    edit(root / "chapters/01-sumy.md", "Najpierw dwie.", "Najpierw para.")
    edit(root / "quizzes/03-iloczyny.yml", "To znacznik.", "To koniec skryptu.")
    build(root, root)
    kept = [file.parent.name for file in drawn if file.is_file()]
    assert "01-sumy" in kept and "03-iloczyny" not in kept
    assert all(file.stat().st_mtime_ns == drawn[file] for file in drawn if file.is_file())
    after = published(site)
    (new,) = after.keys() - before.keys()
    assert len(after) == len(before) and "To koniec skryptu." in after[new]
    assert catalogue(site, "pages/trening.html")["parts"][1]["lessons"][0]["file"].endswith(new)


@pytest.mark.slow
def test_a_renamed_heading_stops_the_build_by_name(root):
    edit(root / "chapters/01-sumy.md", "## Dwie liczby", "## Para liczb")
    with pytest.raises(KursError, match=r"(?s)01-sumy.yml, „dwa”.*„Para liczb”.*„01-suma”"):
        build(root, root)
    edit(root / "chapters/01-sumy.md", "## Para liczb", "## Dwie liczby")
