"""Slides come from the chapters' marks, and a mark that has drifted is an error."""

import re

import pytest
from bs4 import BeautifulSoup

from kurs._core import paths
from kurs._tools.build.generate import generate
from kurs._tools.content.book import Book
from kurs._tools.content.quiz import LETTERS, read_quiz
from kurs._tools.site.builder import build
from kurs._tools.site.slides.cutting import sentences
from kurs.errors import KursError


def test_sentences_split_outside_elements_and_abbreviations():
    html = "Próg (ang. <em>Cut</em>) działa. <strong>Raz. Dwa.</strong> <a>Log-loss</a> też?"
    assert sentences(html) == [
        "Próg (ang. <em>Cut</em>) działa.",
        "<strong>Raz. Dwa.</strong>",
        "<a>Log-loss</a> też?",
    ]


@pytest.mark.slow
def test_a_slide_follows_its_sentence_or_fails_the_build(tiny_book):
    tiny_book.edit("Kary wynoszą", "<!-- slide: Kary | Druga jest -->\nKary wynoszą")
    deck = build(tiny_book.root, tiny_book.root) / "slajdy" / "01-proba.html"
    text = deck.read_text(encoding="utf-8")
    assert "Druga jest większa, i to 5,8 raza." in text and "Kary wynoszą" not in text
    tiny_book.edit("| Druga jest", "| Trzecia jest")
    with pytest.raises(KursError, match="01-proba.md, slajdy: od „Trzecia jest”"):
        build(tiny_book.root, tiny_book.root)


OWN = """:::{slide} Własne słowa
Iloraz $r$ to 5,8.

{show}`fig-loss`

{show}`output`

> Tylko dla prowadzących.
:::

:::{exercise}"""
TABLE = """```{code-cell} ipython3
import pandas as pd

pd.DataFrame({"strata": [-0.25]}, index=pd.Index(["A"], name="kwiat"))
```

"""


@pytest.mark.slow
def test_a_slides_own_words_reach_the_deck_alone(tiny_book):
    tiny_book.edit(":::{exercise}", TABLE + OWN)
    site = build(tiny_book.root, tiny_book.root)
    deck = BeautifulSoup((site / "slajdy" / "01-proba.html").read_bytes(), "html.parser")
    slide = deck.find("h2", string="Własne słowa").parent
    assert "to 5,8." in slide.text and slide.select("figure img")
    assert [row.text.split() for row in slide.select("tr")] == [["kwiat", "strata"], ["A", "−0,25"]]
    assert slide.select_one(".speech").text.strip() == "Tylko dla prowadzących."
    for name in ("chapters/01-proba.html", "notebooks/01-proba.ipynb", "search-index.js"):
        text = (site / name).read_text(encoding="utf-8")
        assert "Iloraz" not in text and "Tylko dla" not in text, name
    tiny_book.edit("{show}`fig-loss`", "{show}`fig-brak`")
    with pytest.raises(KursError, match="pokazuje „fig-brak”"):
        build(tiny_book.root, tiny_book.root)


@pytest.mark.parametrize("place", ["Własne słowa", "Iloraz", "Tylko dla"])
def test_a_slides_numbers_are_guarded(tiny_book, place):
    tiny_book.edit(":::{exercise}", OWN)
    generate(tiny_book.root)
    tiny_book.edit(place, f"{place} 5,9")
    with pytest.raises(KursError, match="liczba 5,9 nie wynika"):
        generate(tiny_book.root)


@pytest.mark.parametrize("chapter", Book(paths.ROOT).masters, ids=lambda path: path.stem)
def test_every_chapter_has_a_deck_with_figures_and_conclusions(site, chapter, misspelt):
    html = (site / "slajdy" / f"{chapter.stem}.html").read_text(encoding="utf-8")
    deck = BeautifulSoup(html, "html.parser")
    questions = read_quiz(paths.ROOT / "chapters" / chapter.name)
    titles = [title.text for title in deck.select("h2")]
    assert titles.index("Pytanie 1") >= 10
    assert deck.select("figure") and deck.select(".body ul")
    assert all(len(body.select("figure")) <= 1 for body in deck.select(".body"))
    for title in deck.find_all("h2", string=re.compile(r"^(Pytanie|Odpowiedź) \d+$")):
        question = questions[int(title.text.split()[1]) - 1]
        right = LETTERS[[option.right for option in question.options].index(True)]
        notes = title.parent.select(".speech p")
        assert notes[0].text.startswith(f"Poprawna odpowiedź: {right}.")
        assert len(notes) == len(question.options)
    for part in deck.select(".math, code, pre, table, head"):
        part.extract()
    assert set(misspelt(deck.get_text(" "))) - {"Esc", *Book(paths.ROOT).author.split()} == set()


@pytest.mark.parametrize("chapter", Book(paths.ROOT).chapters, ids=lambda path: path.stem)
def test_a_slide_that_asks_for_an_output_does_not_get_a_figure(chapter):
    """The book shows figures by name, so this means that one was put above the slide later."""
    *above_each, _ = chapter.read_text(encoding="utf-8").split("{show}`output`")
    for above in above_each:
        shown = [cell for cell in above.split("{code-cell}")[1:] if "remove-cell" not in cell]
        assert not shown or "name: fig-" not in shown[-1]
