"""Which problems and quiz questions an exam gets: stars, kinds and earlier exams."""

import re
from xml.etree import ElementTree

import pytest

from kurs._tools.cli import main
from kurs._tools.content.book import current_book
from kurs._tools.content.quiz import read_quiz
from kurs._tools.exam.contents import Choice, contents

pytestmark = pytest.mark.chapter(1, 2, 3, 4)
STARRED = {"04-pole", "04-youden"}


def chosen(seeds=25, **options):
    choice = Choice(chapters=["4"], problems=[], **options)
    return [contents(choice, str(seed)) for seed in range(seeds)]


def names(key):
    return set(re.findall(r"<td>(\d\d-[\w-]+)</td>", key))


@pytest.mark.parametrize("starred", [False, True])
def test_starred_material_is_drawn_only_when_asked_for(starred):
    exams = chosen(starred=starred, quiz=3)
    assert any(templates[0].name in STARRED for templates, _ in exams) == starred
    assert any(question.starred for _, questions in exams for question in questions) == starred


def test_kinds_can_be_chosen_in_any_spelling():
    exams = chosen(kinds=["Zamkniete,", "otwarte"])
    assert {templates[0].kind for templates, _ in exams} == {"closed", "open"}


def test_the_list_shows_stars_and_kinds(capsys):
    assert main(["exam", "--list", "--chapters", "4"]) == 0
    lines = {line.split()[0]: line for line in capsys.readouterr().out.splitlines()}
    assert {name for name, line in lines.items() if "★" in line} == STARRED
    assert lines["04-dowod"].endswith("(otwarte, 3 punkty)")


def test_retakes_share_no_problem_and_no_category_with_earlier_exams(exam):
    first = exam("--chapters 1-4 --seed 1", "a")
    second = exam("--chapters 1-4 --seed 1 --exclude a", "b")
    third = exam("--chapters 1-4 --seed 1 --exclude a/klucz.html --exclude b", "c")
    exams = [first, second, third]
    assert len(set().union(*(names(files["klucz.html"]) for files in exams))) == 12
    banks = [ElementTree.fromstring(files["moodle.xml"]) for files in exams]
    assert len({bank.findtext("question/category/text").split("/")[2] for bank in banks}) == 3


def test_a_retake_has_other_quiz_questions_even_if_they_were_reworded(exam, tmp_path):
    exam("--problems 04-pary --quiz 2 --seed 0", "a")
    paper = tmp_path / "a" / "do-druku.html"
    reworded = paper.read_text(encoding="utf-8").replace("<p>", "<p>Dawniej pytano inaczej. ")
    paper.write_text(reworded, encoding="utf-8")
    quiz = read_quiz(current_book().root / "chapters" / "04-roc.md")
    core = {question.id for question in quiz if not question.starred}
    ((_, asked),) = chosen(1, quiz=2)
    ((_, rest),) = chosen(1, quiz=len(core) - 2, exclude=[tmp_path / "a"])
    assert {question.id for question in asked + rest} == core


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--chapters 4 --exclude brak", "podaj folder wcześniejszego egzaminu"),
        ("--problems 04-dowod --exclude a", "było w egzaminie z folderu a"),
        ("--problems 04-dowod --kinds liczbowe", "jest otwarte"),
        ("--chapters 3-4 --kinds otwarte --exclude a", "W rozdziale 4 nie zostało"),
        ("--chapters 4 --kinds ustne", "Nie znam rodzaju zadań „ustne”"),
    ],
)
def test_options_that_cannot_be_met_are_named(exam, tmp_path, capsys, words, message):
    exam("--problems 04-dowod", "a")
    assert main(["exam", *words.split(), "--out", "out"]) == 1
    assert message in capsys.readouterr().err and not (tmp_path / "out").exists()
