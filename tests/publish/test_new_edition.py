"""`kurs edition` sets up the real book in one step. Nothing here builds it."""

import pytest

from kurs._tools.build.outlines import outlines
from kurs._tools.cli import main
from kurs._tools.content.attachments import attachments_of
from kurs._tools.content.book import Book, current_book
from kurs._tools.content.labels import Labels
from kurs._tools.content.mentions import mentions

pytestmark = pytest.mark.chapter(2, 3, 6)
AUTHOR = 'dr Żaneta "Zuza" O\'Neil-Łoś: Katedra #1'


@pytest.fixture(scope="module")
def edition(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    files = [home / "Regulamin [2] #1.pdf", home / "dane.csv"]
    for file in files:
        file.write_bytes(file.suffix.encode())
    words = ["--chapters", "2-3,", "6", "--author", AUTHOR, "--attach", *map(str, files)]
    assert main(["edition", str(home / "Mój kurs"), *words]) == 0
    return Book(home / "Mój kurs")


def test_it_has_the_chapters_the_name_and_none_of_the_lecturers_pages(edition, monkeypatch):
    monkeypatch.chdir(edition.root / "pages")
    book = current_book()
    assert [book.numbers[chapter] for chapter in book.chapters] == [2, 3, 6]
    assert book.author == AUTHOR and book.pages[0].name == "zajecia.md"
    assert not {"asystenci", "prowadzacy", "scenariusze"} & {page.stem for page in book.pages}


def test_the_own_page_links_the_attachments(edition):
    files = attachments_of(Labels(edition), edition.pages[:1])
    assert {name: file.read_bytes() for name, file in files.items()} == {
        "zalaczniki/Regulamin [2] -1.pdf": b".pdf",
        "zalaczniki/dane.csv": b".csv",
    }


def test_the_front_page_promises_no_absent_chapter_and_keeps_the_credits(edition):
    text = edition.front.read_text(encoding="utf-8")
    assert "[Zacznij od rozdziału 2](chapters/02-" in text and "CC BY 4.0" in text
    assert text.count("](chapters/") == 1


def test_an_exam_there_draws_on_the_edition(edition, monkeypatch, capsys):
    monkeypatch.chdir(edition.root)
    assert main(["exam", "--chapters", "4", "--list"]) == 1
    assert "nie ma rozdziału 4" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["nowy", "--attach", "brak.pdf"], "Nie ma pliku brak.pdf"),
        (["nowy", "--attach", "a.txt", "--attach", "a.txt"], "Dwa załączniki"),
        (["nowy", "--chapters", "1-99"], "nie ma rozdziału 99"),
        (["."], "już istnieje"),
    ],
)
def test_a_slip_writes_nothing(words, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.txt").touch()
    assert main(["edition", *words]) == 1
    assert message in capsys.readouterr().err and len(list(tmp_path.iterdir())) == 1


def test_outlines_give_each_mention_the_words_of_the_whole_page(edition):
    """Last, since it replaces the absent pages."""
    pages = [edition.front, *edition.pages, *edition.masters]

    def wording():
        labels = Labels(Book(edition.root))
        met = [(page, each) for page in pages for each in mentions(labels.text(page))]
        named = (labels.find(page, each.role, each.target) for page, each in met)
        return [label and (label.page, label.words("ref", ""), label.number) for label in named]

    before, stand_ins = wording(), outlines(Labels(edition), pages)
    for page in set(edition.sources) - set(edition.pages):
        page.unlink()
    for page, text in stand_ins.items():
        page.write_text(text, encoding="utf-8")
    assert wording() == before
    assert stand_ins and max(map(len, stand_ins.values())) < 3000
