import html
import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from kurs._core import paths
from kurs._tools.build import moodle
from kurs._tools.content.book import Book
from kurs._tools.content.html import line_for_mathjax
from kurs._tools.content.labels import Labels
from kurs._tools.content.quiz import fingerprint, read_quiz
from kurs._tools.content.sections import find_section
from kurs.errors import KursError

BOOK = Book(paths.ROOT)
CHAPTERS = [page for page in BOOK.lessons if BOOK.master_of(page) or page not in BOOK.chapters]
BANK = paths.ROOT / "quizzes" / "moodle.xml"
LABELS = Labels(BOOK)


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda path: path.stem)
def test_the_right_option_is_not_given_away(chapter):
    questions = read_quiz(chapter)
    assert len(questions) >= 5
    tells = Counter()
    for question in questions:
        assert len(question.options) in (3, 4) and all(o.why for o in question.options)
        (place,) = [i for i, option in enumerate(question.options) if option.right]
        others = [len(option.text) for option in question.options]
        length = others.pop(place)
        tells.update({place: 1, "longest": length > max(others), "shortest": length < min(others)})
    assert max(tells.values()) <= 0.4 * len(questions), tells


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda path: path.stem)
def test_each_question_has_an_id_and_a_section_that_its_reader_has_read(chapter):
    for question in read_quiz(chapter):
        section = find_section(LABELS, chapter, question.section, question.id)
        assert question.starred or not section.starred, question.id
        assert question.section and question.id != fingerprint(question.text), question.text


def quiz_of(tmp_path, *openings):
    options = "right: {text: a, why: b}, wrong: [{text: c, why: d}]"
    (tmp_path / "quizzes").mkdir(exist_ok=True)
    text = "".join(f"- {{{opening}, {options}}}\n" for opening in openings)
    (tmp_path / "quizzes" / "01-a.yml").write_text(text, encoding="utf-8")
    return read_quiz(tmp_path / "chapters" / "01-a.md")


def test_questions_without_ids_keep_their_own_when_reordered(tmp_path):
    first, second, twin = quiz_of(tmp_path, "question: Ile", "question: Co", "question: Co")
    assert len({first.id, second.id, twin.id}) == 3
    reordered = quiz_of(tmp_path, "question: Co", "question: Ile")
    assert [question.id for question in reordered] == [second.id, first.id]


@pytest.mark.parametrize(
    ("opening", "message"),
    [("id: a", "ma już inne pytanie"), ("id: Próg", "tylko litery"), ("section: [a]", "tekstem")],
)
def test_a_bad_id_or_section_is_named(tmp_path, opening, message):
    with pytest.raises(KursError, match=f"01-a.yml.*{message}"):
        quiz_of(tmp_path, "id: a, question: Ile", f"{opening}, question: Co")


def test_a_section_is_found_by_its_heading(tmp_path):
    (tmp_path / "chapters").mkdir()
    page = tmp_path / "chapters" / "01-a.md"
    text = "# A\n## ★ Próg: wzór\n### Dowód\n## Pułapki\n### Znów\n### Znów\n"
    page.write_text(text, encoding="utf-8")
    (tmp_path / "_toc.yml").write_text("root: chapters/01-a\n", encoding="utf-8")
    labels = Labels(Book(tmp_path))
    headings = ["próg wzór", "Dowód", "Pułapki", ""]
    sections = [find_section(labels, page, heading, "pytanie") for heading in headings]
    assert [s.label.title for s in sections] == ["★ Próg: wzór", "Dowód", "Pułapki", "A"]
    assert [s.starred for s in sections] == [True, True, False, False]
    with pytest.raises(KursError, match="pytanie.*„Próg”, którego nie ma.*„Pułapki”"):
        find_section(labels, page, "Próg", "pytanie")
    with pytest.raises(KursError, match="jest ich kilka"):
        find_section(labels, page, "Znów", "pytanie")


def test_the_moodle_bank_is_fresh():
    assert BANK.read_text(encoding="utf-8") == moodle.question_bank(BOOK)


def test_the_moodle_bank_has_every_question_with_its_formulas():
    questions = [question for chapter in CHAPTERS for question in read_quiz(chapter)]
    exported = ElementTree.parse(BANK).findall("question[@type='multichoice']")
    for question, element in zip(questions, exported, strict=True):
        assert element.findtext("answer[@fraction='100']/feedback/text").startswith(
            "<strong>Dobrze"
        )
        assert len(element.findall("answer[@fraction='0']")) == len(question.options) - 1
        written = question.text + "".join(option.text + option.why for option in question.options)
        written += "".join(option.text for option in question.options if option.right)  # twice
        shown = html.unescape("".join(element.itertext()))
        formulas = re.findall(r"\$(.*?)\$", written)
        assert sorted(re.findall(r"\\\((.*?)\\\)", shown)) == sorted(formulas)


def test_markdown_leaves_formulas_alone():
    assert (
        line_for_mathjax(r"$a_i * b_i * c < 0{,}5\,$ <b>")
        == r"\(a_i * b_i * c &lt; 0{,}5\,\) &lt;b&gt;"
    )
