"""The site's address, as people type it, is given once."""

import pytest

from kurs._core import paths
from kurs._tools.content import address
from kurs._tools.content.book import Book
from kurs._tools.content.whereabouts import book_folder
from kurs.errors import KursError


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (" https://example.org/kurs/ ", "https://example.org/kurs"),
        ("HTTPS://example.org/~ala/kurs/index.html#top", "https://example.org/~ala/kurs"),
        ("http://127.0.0.1:8000", "http://127.0.0.1:8000"),
        ("https://example.org/mój kurs (2)", "https://example.org/m%C3%B3j%20kurs%20%282%29"),
        ("https://example.org/m%C3%B3j", "https://example.org/m%C3%B3j"),
    ],
)
def test_an_address_is_tidied(typed, clean):
    assert address.checked_address(typed) == clean


@pytest.mark.parametrize(
    "typed",
    [
        *["example.org/kurs", r"C:\www", "https://", "ftp://example.org", "https://a b/c"],
        *["https://example.org:port", "https://ala:haslo@example.org", "https://example.org/?id=1"],
    ],
)
def test_what_is_no_public_address_is_refused(typed):
    with pytest.raises(KursError, match="dres"):
        address.checked_address(typed)


def test_the_setting_comes_before_the_config_and_that_before_the_last_one(tmp_path, monkeypatch):
    monkeypatch.delenv("KURS_SITE", raising=False)
    config = tmp_path / "_config.yml"
    config.write_text("title: A\n", encoding="utf-8")
    assert address.site_address(Book(tmp_path)) == ""
    address.remember_address(Book(tmp_path), "https://example.org/1")
    assert address.site_address(Book(tmp_path)) == "https://example.org/1"
    config.write_text("html:\n  baseurl: https://example.org/2/\n", encoding="utf-8")
    assert address.site_address(Book(tmp_path)) == "https://example.org/2"
    monkeypatch.setenv("KURS_SITE", "https://example.org/3")
    assert address.site_address(Book(tmp_path)) == "https://example.org/3"


def test_a_command_works_on_the_edition_around_it_and_on_no_other_book(tmp_path, monkeypatch):
    (tmp_path / "wyniki").mkdir()
    monkeypatch.chdir(tmp_path / "wyniki")
    (tmp_path / "_config.yml").write_text("title: Inna książka\n", encoding="utf-8")
    assert book_folder() == paths.ROOT
    (tmp_path / "_config.yml").write_bytes((paths.ROOT / "_config.yml").read_bytes())
    assert book_folder() == tmp_path
    (tmp_path / "run.py").touch()
    assert book_folder() == paths.ROOT
    monkeypatch.setattr(paths, "INSTALLED", True)
    assert book_folder() == tmp_path
