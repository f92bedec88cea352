"""The stems behind the search and the teasers on the map."""

import pytest

from kurs._tools.site.course_map import teaser
from kurs._tools.site.search.stems import stem


@pytest.mark.parametrize(
    "forms",
    [
        "próg progu progiem progach",
        "błąd błędu błędów",
        "pomyłka pomyłek pomyłce",
        "zbiór zbioru zbiorze",
        "entropia entropii entropię",
        "sigmoida sigmoidzie",
        "dobrać dobrany dobierać",
    ],
)
def test_forms_share_a_stem(forms):
    assert len({stem(form) for form in forms.split()}) == 1


def test_different_words_do_not():
    words = ["próg", "prognoza", "program", "klasa", "klasyfikator", "kalibracja", "kalibrator"]
    words += ["dobry", "dobrać", "log_loss", "log_los"]
    assert len({stem(word) for word in words}) == len(words)


@pytest.mark.parametrize(
    ("kept", "dropped"),
    [
        ("Mamy np. model. Czy jest dobry?", " Zobaczymy. A może nie?"),
        ("Krótkie zdanie. Drugie „też”.", f" Pytanie{' bardzo' * 50} długie?"),
        ("Bez kropki", ""),
    ],
)
def test_teaser(kept, dropped):
    assert teaser(kept + dropped) == kept
