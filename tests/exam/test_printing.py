"""The papers and the key, as Chromium really prints them."""

import io
import re

import pytest
from pypdf import PdfReader

from kurs._tools import browser
from kurs._tools.content.book import current_book
from kurs._tools.exam import choosing

pytestmark = pytest.mark.slow
HEADER = re.compile(r"Wersja (\d+), stron[ay] (?:(\d+)–)?(\d+) z (\d+)")
LONG = f"""\
- name: dlugie
  title: Długie
  statement: {"To zadanie ma bardzo długą treść. " * 160}
  rubric:
    - {{points: 1, text: Odpowiedź.}}
"""


@pytest.fixture
def printed(program, tmp_path):
    def pages(name):
        pdf = browser.print_page(program(*browser.ON_PATH), tmp_path / "out" / name, draft=True)
        return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]

    return pages


def assert_each_version_has_its_own_sheets(pages):
    count = len(pages) // 2
    assert count % 2 == 0
    for place, page in enumerate(pages):
        version, first, last, total = HEADER.search(page).groups()
        assert (int(version), int(total)) == (place // count + 1, count)
        assert int(first or last) <= place % count + 1 <= int(last)
        assert "Imię i nazwisko" in page


def test_the_whole_bank_fits_the_pages_that_were_planned(exam, printed):
    book = current_book()
    names = [template.name for template in choosing.public_templates(book, book.chapters)]
    exam(f"--problems {' '.join(names)} --quiz {len(book.masters)} --versions 2 --seed 1", "out")
    assert_each_version_has_its_own_sheets(printed("do-druku.html"))


@pytest.mark.chapter(4)
def test_a_problem_longer_than_a_page_keeps_the_headers_and_the_sheets(exam, private, printed):
    private(LONG)
    exam("--problems dlugie 04-pary 04-wykres --templates moje --versions 2 --seed 1", "out")
    assert_each_version_has_its_own_sheets(printed("do-druku.html"))
    summary, *solutions = printed("klucz.html")
    named = [re.search(r"Klucz, wersja (\d)", page)[1] for page in solutions]
    assert "Klucz, wszystkie wersje" in summary
    assert named == sorted(named) and named.count("1") == named.count("2") > 1
