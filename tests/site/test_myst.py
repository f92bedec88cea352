"""Ordinary MyST, in the book's four forms: notebook, site, slides and PDF."""

import subprocess

import nbformat
import pytest

from kurs._tools import browser
from kurs._tools.content.book import Book
from kurs._tools.site.pdf.document import make_pdf
from kurs.errors import KursError

slow = pytest.mark.slow


@pytest.fixture(scope="module")
def built(shared_sample):
    return shared_sample.build()


@pytest.mark.parametrize(
    "expected",
    [
        "przypis?<sup>1</sup> Zobacz [progi](dodatki/slownik.ipynb#cell-id=o-prog-decyzyjny),",
        "Brier (1950),",
        "`{term}` w kodzie, \\*gwiazdkę\\* oraz H<sub>2</sub>O.\n\n## Ramki",
        "> > **Ostrzeżenie**\n> > \n> > > **Wskazówka**\n> > > \n> > > Najgłębsza,\n> > > w dwóch",
        "> - Punkt z (7.1)\n>   i drugim wierszem.\n> \n>   > **Ważne**\n>   > \n>   > Na liście.",
        "<summary>Zwinięta (kliknij, aby rozwinąć)</summary>\n\nSchowana treść.\n\n</details>",
        "| $a \\mid b$ | Rys. 7.1 |",
        "$$\na + b = c \\tag{7.1}\n$$\n\n$$\na b = d \\tag{7.2}\n$$",
        "> #### Twierdzenie 7.1 (przemienność)\n> \n> Zawsze",
        "Dowód (kliknij, aby rozwinąć)</summary>\n\nWprost z "
        "[definicji 7.1](#cell-id=o-definicja-7-1-suma).",
        "> #### Przykład 7.1\n",
        "![Kwadrat.](attachment:obraz-1.png)\n\n**Rys. 7.1.** Rysunek z pliku.",
        "### Przypisy\n\n<sup>1</sup> Treść przypisu z (7.2).",
    ],
)
def test_the_notebook_needs_no_extension(shared_sample, expected):
    assert expected in shared_sample.markdown("chapters/07")


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        (":::{note}\n$$\na\n> b\n$$\n:::", "> $$ a > b $$"),
        (":::{note}\n$$\na\n$$ (eq-a)\n:::", "> $$ a \\tag{6.1} $$"),
        (":::{note}\n```{math}\n5\\% % uwaga\n+ b\n```\n:::", "> $$ 5\\%  + b $$"),
        ("::::{note}\n:::{tip}\n- Gdy $a +\n  b$,\n  to.\n:::\n::::", "Gdy $a + b$,\n> >   to."),
        ("> $$\n> a \\\\\n> b\n> $$", "> $$ a \\\\ b $$"),
        ("- > $$\n  > a\n  > $$", "- > $$ a $$"),
        (":::{note}\n```text\n$$\na\n$$\n```\n:::", "> $$\n> a\n> $$"),
        (":::{note}\nZa 5 $ i \\$\n\nalbo 6 $.\n:::", "\\$\n> \n> albo"),
        ("$$\na\n> b\n$$", "$$\na\n> b\n$$"),
    ],
)
def test_a_quotes_margin_stays_out_of_its_formulas(sample, markup, expected):
    sample.write("chapters/06-przed.md", f"# Przed\n\n(sec-przed)=\n## Raz\n\n{markup}\n")
    assert expected in sample.markdown("chapters/06")


def test_the_notebook_carries_its_picture_and_no_markup(shared_sample):
    notebook = shared_sample.notebook("chapters/07")
    nbformat.validate(notebook)
    (cell,) = [cell for cell in notebook.cells if "attachment:" in cell.source]
    assert cell.attachments["obraz-1.png"]["image/png"].startswith("iVBOR")
    text = shared_sample.markdown("chapters/07")
    assert [m for m in (":::", "```", ")=", "[^", "Uwaga autora", "slide") if m in text] == []


def test_a_notebook_cites_another_chapter(shared_sample):
    text = shared_sample.markdown("chapters/08")
    for link in [
        "[Twierdzenie 7.1](07-zapis.ipynb#cell-id=o-twierdzenie-7-1-przemiennosc)",
        "[(7.1)](07-zapis.ipynb#cell-id=o-wzory-i-twierdzenia)",
        "[Ramki](07-zapis.ipynb#cell-id=o-ramki)",
        "[kotwicę](07-zapis.ipynb#cell-id=o-ramki)",
        "[nagłówek](07-zapis.ipynb#cell-id=o-wzory-i-twierdzenia)",
        "[Zwykły MyST](07-zapis.ipynb)",
    ]:
        assert link in text


@pytest.mark.parametrize(
    ("markup", "message"),
    [
        (":::{margin}\nx\n:::", ":4: notatnik nie pokaże zapisu „:::{margin}”"),
        ("::::{note}\nRaz.\n\n:::{tab-set}\n:::\n::::", ":7: notatnik nie pokaże"),
        ("Raz,\ndwa {abbr}`x`.", ":5: notatnik nie pokaże zapisu „{abbr}`x`”"),
        ("| a |\n|---|\n| {eq}`brak` |", ":6: nieznana etykieta „brak”"),
        ("Zob. [to](99-brak.md).", ":4: odnośnik „99-brak.md” nie prowadzi"),
        ("Zob. [to](07-zapis.md#brak).", ":4: odnośnik"),
        ("Przypis[^brak].", r":4: przypis \[\^brak\] nie ma treści"),
        ("```{figure} brak.png\n```", ":4: nie ma pliku brak.png"),
        ("::::{note}\n```{code-cell}\n1\n```\n::::", ":5: komórka z kodem nie wykona się"),
        ("{{ zmienna }}", ":4: notatnik nie pokaże"),
        ("(ramki)=\n## Raz\n\n{ref}`ramki`", "etykieta „ramki” jest już w chapters/06-przed.md:4"),
    ],
)
def test_what_a_notebook_cannot_show_is_named_by_file_and_line(sample, markup, message):
    sample.write("chapters/06-przed.md", f"# Przed\n\n\n{markup}\n")
    with pytest.raises(KursError, match=message) as error:
        sample.notebook("chapters/06")
    assert "chapters/06-przed.md:" in str(error.value)


@slow
def test_the_site_numbers_folds_and_links(built):
    page = built.page("chapters/07-zapis")
    assert [title.text.strip() for title in page.select(".proof > .admonition-title")] == [
        *["Definicja 7.1  (suma)", "Twierdzenie 7.1  (przemienność)", "Przykład 7.1"]
    ]
    assert page.select_one(".folded-proof.dropdown > .admonition-title").text == "Dowód"
    assert page.select(".note .warning .tip") and page.select("aside.footnote")
    ids = [tag["id"] for tag in page.select("article [id]")]
    assert len(ids) == len(set(ids))
    links = built.page("chapters/08-po").select("article h1 ~ p a")
    assert {link.text: link["href"].removeprefix("07-zapis.html").strip("#") for link in links} == {
        "Rozdział 7": "",
        "Twierdzenie 7.1": "thm-przemiennosc",
        "(7.1)": "equation-eq-suma",
        "rys. 7.1": "fig-plik",
        "przykład 7.1": "exm-dwa",
        "Ramki": "ramki",
        "kotwicę": "ramki",
        "nagłówek": "wzory-i-twierdzenia",
        "Zwykły MyST": "",
    }
    assert {link["href"].partition("#")[2] for link in links} - {""} <= set(ids)


@slow
def test_a_notebook_names_boxes_as_the_site_does(built):
    titles = built.page("chapters/07-zapis").select(
        ":is(.note, .warning, .tip, .seealso) > p:first-child"
    )
    text = built.markdown("chapters/07")
    assert len(titles) == 5 and [t.text for t in titles if f"**{t.text}**" not in text] == []


@slow
def test_the_appendix_lists_definitions_and_theorems(built):
    listed = "Definicja 7.1. suma Twierdzenie 7.1. przemienność 8. Po Twierdzenie 8.1. łączność"
    assert built.words("pages/twierdzenia").endswith(f"7. Zwykły MyST {listed}")


@slow
def test_slides_keep_numbers_and_proofs(built):
    deck = built.words("slajdy/07-zapis")
    for words in ("(7.1)", "Definicja 7.1 (suma)", "Dowód Wprost z definicji 7.1", "Rys. 7.1."):
        assert words in deck


@slow
def test_the_pdf_unfolds_everything(built, program):
    pdf = make_pdf(Book(built.root), built.site, program(*browser.ON_PATH))
    printed = subprocess.check_output([program("pdftotext"), pdf, "-"], encoding="utf-8")
    text = " ".join(printed.split())
    expected = ["Najgłębsza", "Schowana treść", "Też schowana", "(7.2)", "Treść przypisu"]
    expected += ["Twierdzenie 7.1 (przemienność)", "Dowód Wprost z definicji 7.1", "Rys. 7.1."]
    assert [words for words in expected if words not in text] == []
