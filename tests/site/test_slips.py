"""Sphinx's warnings in Polish. test_publish.py gets two of them from a real build."""

import pytest

from kurs._tools.site.slips import in_polish


@pytest.mark.parametrize(
    ("report", "worded"),
    [
        (
            r"C:\Mój kurs\pages\a.md:10: WARNING: Document headings start at H2, not H1",
            "pages/a.md:10: pierwszy nagłówek ma poziom 2, a strona zaczyna się od tytułu z jednym "
            "znakiem #",
        ),
        (
            "/k/pages/a.md:26: WARNING: 'note': Unknown option keys: ['klasa']",
            "pages/a.md:26: blok „note” nie ma opcji 'klasa'",
        ),
        (
            'pages/a.md:65: ERROR: Error parsing content block for the "table" directive:\n\nx',
            "pages/a.md:65: blok „table” ma zawierać jedną tabelę",
        ),
        (
            "/k/pages/a.md:: WARNING: image file not readable: pages/brak.png\n" * 2,
            "pages/a.md: nie ma pliku pages/brak.png",
        ),
        (
            "/k/pages/a.rst: WARNING: undefined label: brak",
            "pages/a.md: nieznana etykieta „brak”",
        ),
        (
            "/k/pages/a.md:3: WARNING: Something new\nand its detail",
            "pages/a.md:3: błąd w zapisie, który Sphinx opisuje tak: Something new\nand its detail",
        ),
        (
            "WARNING: term not in glossary: 'a'\nTraceback (most recent call last):\n  File",
            "w słowniku nie ma hasła „a”\nTraceback (most recent call last):\n  File",
        ),
    ],
)
def test_a_warning_keeps_its_place_and_an_unknown_one_its_words(report, worded):
    assert in_polish(report) == f"{worded}\n"
