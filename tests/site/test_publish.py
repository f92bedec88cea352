"""`kurs publish` on the sample book, in a folder as untidy as a lecturer's."""

import json
import subprocess
import zipfile
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from kurs._tools import browser
from kurs._tools.build.generate import generate
from kurs._tools.build.workspace import copy_notebooks
from kurs._tools.cli import main
from kurs._tools.content.address import site_address
from kurs._tools.content.book import Book
from kurs._tools.publish.command import publish
from kurs._tools.site.pdf.printable import read_site
from kurs.errors import KursError

slow = pytest.mark.slow
URL = "https://example.org/~ala/kurs"
SECRET = "ściśle-tajne-7391"
PRIVATE = [
    *["wyniki/04/oceny.csv", "wzorce/kolokwium.md", "egzamin/klucz.html", "prace.zip"],
    *["exercises/kolokwium.md", "exercises/07-zapis.md", "exams/poprawka.yml", "data/lista.csv"],
    *["pages/odpowiedzi.md", "chapters/99-szkic.md", "chapters/notatki.txt", "notatki.md"],
    *["zalaczniki/niepodlinkowany.pdf", "notebooks/praca.ipynb", "_build/html/stary.html"],
    "_build/publikacja/stary.html",
]
OWN_PAGE = """# Moja

% hasło: ściśle-tajne-7391
% 100% ściśle-tajne-7391

:::{container} course-zip
Zapytaj o adres.

% ściśle-tajne-7391
:::

```{include} wstawka.md
```

[Regulamin *zajęć*](<../zalaczniki/Mój regulamin.pdf>), {download}`plan <plan.pdf>`,
{download}`plan.pdf` i [notatnik](../zalaczniki/dodatkowy.ipynb).
"""
ATTACHED = ["Mój regulamin.pdf", "pages/plan.pdf", "pages/plan.pdf", "dodatkowy.ipynb"]


@pytest.fixture(scope="module")
def published(shared_sample):
    """Without chapter 7, which chapter 8 mentions."""
    sample = shared_sample
    sample.edit("_toc.yml", "      - file: chapters/07-zapis\n", "")
    sample.edit("_toc.yml", "pages/slownik\n", "pages/slownik\n      - file: pages/moja\n")
    sample.edit("chapters/07-zapis.md", "żyrafa", SECRET)
    sample.write("pages/moja.md", OWN_PAGE)
    sample.write("pages/wstawka.md", f"Wstawka.\n\n% {SECRET}\n")
    for name in ("zalaczniki/Mój regulamin.pdf", "pages/plan.pdf", "zalaczniki/dodatkowy.ipynb"):
        sample.write(name, "jawne")
    for name in PRIVATE:
        (sample.root / name).parent.mkdir(parents=True, exist_ok=True)
        sample.write(name, f"# {SECRET}\n")
    publish(Book(sample.root), sample.root / "strona", f"{URL}/", with_pdf=False)
    return sample.root / "strona"


@pytest.fixture(scope="module")
def unpacked(published, tmp_path_factory):
    folder = tmp_path_factory.mktemp("student")
    with zipfile.ZipFile(published / "kurs.zip") as archive:
        archive.extractall(folder)
    return folder / "kurs"


def links_in(page, selector):
    links = BeautifulSoup(page.read_bytes(), "html.parser").select(f"{selector} a[href]")
    return [unquote(link["href"]) for link in links]


@slow
def test_nothing_private_is_in_the_folder_or_in_the_zip(published, unpacked):
    files = [path for top in (published, unpacked) for path in top.rglob("*") if path.is_file()]
    words = [SECRET.encode(), SECRET[-10:].encode(), str(published.parents[1]).encode()]
    assert len(files) > 300
    assert [path for path in files if any(word in path.read_bytes() for word in words)] == []
    assert [path.name for path in (unpacked / "exercises").iterdir()] == ["08-po.md"]


@slow
def test_the_pages_and_every_notebook_link_the_zip(published):
    assert links_in(published / "pages/moja.html", ".course-zip") == ["../kurs.zip"]
    assert "kurs.zip" in links_in(published / "index.html", ".bd-footer-content")
    notebooks = list(published.glob("notebooks/**/*.ipynb"))
    assert len(notebooks) == 7
    assert all(f"]({URL}/kurs.zip)" in path.read_text(encoding="utf-8") for path in notebooks)
    assert site_address(Book(published.parent)) == URL


@slow
def test_attachments_open_from_the_site_a_download_and_the_working_folder(published, unpacked):
    links = links_in(published / "pages/moja.html", "article section > p")
    assert links == [f"../zalaczniki/{name}" for name in ATTACHED]
    copy_notebooks(Book(unpacked), working := unpacked / "moje-notatniki")
    for top, notebook, start in [
        (published, "notebooks/dodatki/moja.ipynb", URL),
        (working, "dodatki/moja.ipynb", ".."),
    ]:
        text = unquote((top / notebook).read_text(encoding="utf-8"))
        for name in ATTACHED:
            assert f"]({start}/zalaczniki/{name})" in text
            assert (top / "zalaczniki" / name).read_bytes() == b"jawne"


@slow
def test_the_pdf_prints_and_links_an_attachments_address(sample, program, monkeypatch):
    program(*browser.ON_PATH)
    sample.write("zalaczniki/Mój regulamin.pdf", "jawne")
    sample.write("chapters/06-przed.md", "# A\n\n[Zasady](<../zalaczniki/Mój regulamin.pdf>)\n")
    sample.edit("_toc.yml", "      - file: chapters/07-zapis\n", "")
    monkeypatch.chdir(sample.root)
    for words, file in [
        (["publish", "--out", "strona", "--url", URL], "strona/ksiazka.pdf"),
        (
            ["book", "--pdf"],
            "_build/klasyfikacja-probabilistyczna.pdf",
        ),  # the address is remembered
    ]:
        (sample.root / file).unlink(missing_ok=True)
        assert main(words) == 0
        text = subprocess.check_output([program("pdftotext"), file, "-"], encoding="utf-8")
        assert f"Zasady ({URL}/zalaczniki/Mój%20regulamin.pdf)" in text
        notes = [note for page in PdfReader(file).pages for note in page.annotations or []]
        links = [note["/A"]["/URI"] for note in notes if "/A" in note]
        assert f"{URL}/zalaczniki/M%C3%B3j%20regulamin.pdf" in links


@slow
@pytest.mark.parametrize("address", ["", URL])
def test_the_pdf_links_the_sites_files_only_if_it_knows_where_they_are(published, address):
    pages = {page.title: page for _, pages in read_site(published, address) for page in pages}
    links = [unquote(link["href"]) for link in pages["Moja"].article.select("a")]
    files = ["kurs.zip", *(f"zalaczniki/{name}" for name in ATTACHED)]
    assert links == ([f"{URL}/{name}" for name in files] if address else [])
    assert "Regulamin zajęć" in pages["Moja"].article.text


@slow
def test_the_zips_sources_give_the_same_notebooks(unpacked):
    for path, notebook in generate(unpacked).items():
        stored = json.loads(path.read_bytes())["cells"]
        assert ["".join(cell["source"]) for cell in stored] == [c.source for c in notebook.cells]


@slow
def test_a_slip_is_named_in_polish_and_nothing_is_published(sample):
    sample.write(
        "chapters/06-przed.md", "# Przed\n\n(ramki-2)=\n### Za nisko\n\n```pyton\n1\n```\n"
    )
    with pytest.raises(KursError) as error:
        publish(Book(sample.root), sample.root / "strona", with_pdf=False)
    heading, language = str(error.value).splitlines()[1:]
    assert heading.startswith(
        "chapters/06-przed.md:4: po nagłówku poziomu 1 stoi nagłówek poziomu 3"
    )
    assert language.startswith("chapters/06-przed.md:6: nieznany język kodu „pyton”")
    assert not (sample.root / "strona").exists()


@slow
def test_a_page_needs_a_title(sample):
    sample.write("chapters/06-przed.md", "Sam tekst.\n")
    with pytest.raises(KursError, match="chapters/06-przed.md:1: strona nie ma tytułu"):
        sample.build()


@pytest.mark.parametrize(
    ("markup", "message"),
    [
        ("[a](brak.pdf)", "odnośnik „brak.pdf” nie prowadzi do strony książki ani do pliku"),
        ("{download}`brak.pdf`", "nie ma pliku brak.pdf"),
        ("{download}`../exercises/08-po.md`", "nie ma pliku ../exercises/08-po.md, który można"),
        ("[a](../../obcy.pdf)", "plik ../../obcy.pdf leży poza książką"),
        ("[a](mój plik.pdf)", r"nazwę pliku ze spacją ujmij w nawiasy: \(<mój plik.pdf>\)"),
    ],
)
def test_a_wrong_attachment_is_named_by_file_and_line(sample, markup, message):
    (sample.root.parent / "obcy.pdf").touch()
    sample.write("chapters/06-przed.md", f"# Przed\n\n{markup}\n")
    with pytest.raises(KursError, match=f"chapters/06-przed.md:3: {message}"):
        sample.notebook("06")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--out", "."], "leżą źródła książki"),
        (["--out", ".."], "leżą źródła książki"),
        (["--out", "pages/www"], "wśród plików kursu"),
        (["--out", "_build/html"], "wśród plików kursu"),
        (["--out", "index.md"], "jest plikiem"),
        (["--out", "cudza"], "index.html"),
        (["--out", "strona", "--url", "example.org"], "https://"),
        (["--out", "strona"], "--no-pdf"),
    ],
)
def test_what_cannot_work_is_refused_before_the_build(sample, words, message, monkeypatch, capsys):
    sample.write("cudza/index.html", "moja strona domowa")
    monkeypatch.chdir(sample.root)
    monkeypatch.setenv("KURS_BROWSER", "nie-ma-takiej")
    assert main(["publish", *words]) == 1
    assert message in capsys.readouterr().err and not (sample.root / "_build").exists()
