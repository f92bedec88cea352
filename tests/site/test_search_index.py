"""What the search's index holds, and that a section's questions reach nothing else."""

import json

import pytest

from kurs._tools.build.generate import generate
from kurs._tools.site.builder import build

pytestmark = pytest.mark.slow

QUESTIONS = """
% Uwaga autora o okapi.
% pytanie: Gdzie mieszka wombat?
%Pytania:  wombat_burrow, nora

#### Głębiej

% pytanie: Co je wombat?
"""


def index_of(site):
    script = (site / "search-index.js").read_text(encoding="utf-8")
    return json.loads(script.removeprefix("const SEARCH_INDEX = ").removesuffix(";\n"))


@pytest.fixture(scope="module")
def book(shared_sample):
    shared_sample.edit("chapters/07-zapis.md", "## Ramki\n", f"## Ramki\n\n### Nora\n{QUESTIONS}")
    shared_sample.edit(
        "chapters/07-zapis.md", ":::{exercise}", "## Ćwiczenia\n\n% Bez pytań.\n\n:::{exercise}"
    )
    return shared_sample.build()


@pytest.fixture(scope="module")
def entries(book):
    return {entry["title"]: entry for entry in index_of(book.site)["entries"]}


def test_a_section_carries_its_questions_and_no_other_comment(book, entries):
    asked = {
        title: entry["questions"] for title, entry in entries.items() if entry.get("questions")
    }
    assert asked == {
        "7.1.1. Nora": ["Gdzie mieszka wombat?", "wombat_burrow, nora", "Co je wombat?"]
    }
    stems = dict(index_of(book.site)["stems"])
    assert stems["wombat_burrow"] == "wombat_burrow"
    assert "okapi" not in stems


def test_no_reader_sees_the_questions(book):
    files = [path for path in book.site.rglob("*") if path.suffix in (".html", ".ipynb")]
    assert {"chapters", "notebooks", "slajdy"} <= {path.parent.name for path in files}
    assert [path for path in files if "wombat" in path.read_text(encoding="utf-8")] == []


def test_exercises_are_told_from_teaching(entries):
    assert entries["7.2. Wzory i twierdzenia"]["kind"] == "teaching"
    assert entries["7.3. Ćwiczenia"]["kind"] == "other"
    assert entries["Bibliografia"]["kind"] == "other"


def test_a_definition_is_found_by_itself_and_in_its_section(entries):
    assert entries["Definicja 7.1 (suma)"]["names"] == ["suma"]
    for title in ("Definicja 7.1 (suma)", "7.2. Wzory i twierdzenia"):
        assert "wynik dodawania" in entries[title]["text"]


def test_a_term_knows_where_it_is_taught(entries):
    term = entries["próg decyzyjny"]
    assert term["taught"] in {entry["url"] for entry in entries.values()}
    assert "Zobacz" not in term["text"]


def test_a_question_runs_no_code_and_changes_no_notebook(tiny_book, capfd):
    before = generate(tiny_book.root)
    tiny_book.edit("# Próba\n", "# Próba\n\n% pytanie: Czy 0,123 to dużo?\n")
    capfd.readouterr()
    site = build(tiny_book.root, tiny_book.root)
    assert "Wykonuję" not in capfd.readouterr().out
    assert generate(tiny_book.root) == before
    assert index_of(site)["entries"][0]["questions"] == ["Czy 0,123 to dużo?"]
