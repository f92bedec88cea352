"""`kurs exam`, from its options to the files that a lecturer prints and imports."""

import random
import re
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from kurs._tools.cli import main
from kurs._tools.exam import drawing
from kurs._tools.exam.gaps import fill

pytestmark = pytest.mark.chapter(1, 2, 3, 4)
PRIVATE = """\
- name: iloraz
  title: Mój iloraz
  digits: 2
  draw: |
    a, b = pick(1, 40), pick(0, 8)
    answer = a / b
  statement: Podziel <<a>> przez <<b>>.
  steps:
    - points: 1,5
      text: $<<a>> / <<b>> = <<answer>>$
"""


def test_the_seed_is_only_in_the_key_and_gives_the_same_exam(exam, capsys):
    first = exam("--chapters 1-3 --versions 3 --quiz 2")
    seed = re.search(r"Ziarno: <code>(\w{24})<", first["klucz.html"])[1]
    assert [name for name, text in first.items() if seed in text] == ["klucz.html"]
    assert seed not in capsys.readouterr().out
    assert exam(f"--chapters 1,2 3 --versions 3 --quiz 2 --seed {seed}", "b") == first
    more = exam(f"--chapters 1–3 --versions 4 --quiz 2 --seed {seed}", "c")
    assert more["wersja-03.html"] == first["wersja-03.html"]
    assert exam("--chapters 1-3 --versions 3", "d")["wersja-01.html"] != first["wersja-01.html"]


def test_paper_key_and_moodle_agree(exam, private):
    private(PRIVATE)
    files = exam("--problems iloraz,04-pary --templates moje --versions 12 --seed 1 --quiz 3")
    questions = list(ElementTree.fromstring(files["moodle.xml"]))
    kinds = ["category", *["shortanswer"] * 12] * 2 + ["category", "multichoice"] * 3
    assert [question.get("type") for question in questions] == kinds
    key = BeautifulSoup(files["klucz.html"], "html.parser")
    for number, question in enumerate(questions[1:13], 1):
        paper = BeautifulSoup(files[f"wersja-{number:02}.html"], "html.parser")
        statement = re.search(r"Podziel (\d+) przez (\d+)", paper.text)
        right = round(int(statement[1]) / int(statement[2]), 2)
        assert statement[0] in question.findtext("questiontext/text")
        for text in (paper.text, question.findtext("questiontext/text")):
            assert "co najmniej cztery cyfry znaczące" in text
        accepted = [text.text for text in question.findall("answer[@fraction='100']/text")]
        assert {f"{right:.2f}", f"{right + 0.02:.2f}"} <= set(accepted)
        assert question.findtext("defaultgrade") == "1.5"
        worked = key.select("article")[number]
        assert worked.strong.text == f"{right:.2f}".replace(".", ",")
        assert "Do zdobycia: 7,5 punktu" in paper.text and "Błędny wynik" not in paper.text
        letter = re.search(r"Pytanie 1: (\w)", worked.text)[1]
        marked = paper.select_one(".options").select("li")["ABCD".index(letter)]
        right_option = questions[27].findtext("answer[@fraction='100']/text")
        assert (
            re.findall(r"\w{5,}", BeautifulSoup(right_option, "html.parser").text)[:2]
            == (re.findall(r"\w{5,}", marked.text)[:2])
        )


def test_private_templates_join_their_chapters(exam, private):
    private(PRIVATE, name="02-moje.yml")
    private(PRIVATE, name="4 moje.YAML")
    key = exam("--chapters 1-2 --templates moje")["klucz.html"]
    assert "02-iloraz" in key and "04-iloraz" not in key


def test_an_earlier_exam_is_never_overwritten(exam, private, tmp_path, capsys):
    first = exam("--chapters 1 --seed a", "out")
    assert main(["exam", "--chapters", "1", "--out", "out"]) == 1
    assert "nowy folder" in capsys.readouterr().err
    assert exam("--chapters 1 --seed a", "out") == first


@pytest.mark.parametrize(
    ("words", "change", "message"),
    [
        ("--chapters 6-1", None, "Nie rozumiem „6-1”"),
        ("--chapters 1-99", None, "nie ma rozdziału 99"),
        ("--chapters 1 --versions 100000", None, "od 1 do 100"),
        ("--chapters 1 --quiz 99", None, "można wziąć od 0 do"),
        ("--problems 01-brak", None, "--list"),
        ("", None, "--chapters albo --problems"),
        ("--templates brak", None, "nie ma szablonów"),
        ("--templates moje", ("answer =", "anwser ="), "iloraz kończy się błędem: NameError"),
        ("--templates moje", ("<<b>>.", "<<c>>."), "name 'c'"),
        ("--templates moje", ("digits", "digit"), "moje.yml, zadanie 1: błędny zapis"),
        ("--templates moje", ("Mój iloraz", ""), "pole „title” jest puste"),
        ("--templates moje", ("Mój iloraz", '" "'), "pole „title” jest puste"),
        ("--templates moje", ("1,5", "dużo"), "„dużo” nie jest liczbą"),
        ("--templates moje", ("pick(0, 8)", "0"), "za mało różnych wersji: 0"),
        ("--templates moje", ("pick(1, 40), pick(0, 8)", "1, 8"), "za mało różnych wersji: 0"),
        ("--templates moje --versions 2", ("pick(1, 40), pick(0, 8)", "1, 4"), "wersji: 1"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(
    exam, private, tmp_path, capsys, words, change, message
):
    private(PRIVATE.replace(*change) if change else PRIVATE)
    assert main(["exam", *words.split(), "--out", "out"]) == 1
    assert message in capsys.readouterr().err and not (tmp_path / "out").exists()


def test_numbers_are_written_the_polish_way():
    scope = {"a": -0.5, "b": [1, 0.25], "small": 0.000123456}
    assert fill("<<a>>, $<<a>> + <<a>> = <<a>>^2$, <<b>>\n| <<b>> | <<small>>", scope) == (
        "−0,5, $-0{,}5 + (-0{,}5) = (-0{,}5)^2$, 1; 0,25\n| 1 | 0,25 | 0,0001235"
    )


REPLACES = "Twoje zadanie 04-raport zastępuje zadanie „"


@pytest.mark.parametrize(
    ("file", "name"), [("04-moje.yml", "raport"), ("4.yml", "Raport"), ("moje.yml", "04-raport")]
)
def test_a_private_namesake_replaces_the_books_template_and_is_named(
    exam, private, capsys, file, name
):
    private(PRIVATE.replace("name: iloraz", f"name: {name}"), name=file)
    for out, choice in enumerate(["--problems 04-raport", "--chapters 3-4"]):
        assert "Podziel" in exam(f"{choice} --templates moje", str(out))["wersja-01.html"]
        assert capsys.readouterr().out.count(REPLACES) == 1

    assert main(["exam", "--list", "--templates", "moje"]) == 0
    *listed, notice = capsys.readouterr().out.splitlines()
    (line,) = [line for line in listed if line.lower().startswith("04-raport ")]
    assert "Mój iloraz" in line and notice.startswith(REPLACES)


@pytest.mark.parametrize(
    "choice",
    ["--chapters 1", "--problems 04-pary", "--list --chapters 1", "--list --kinds liczbowe", ""],
)
def test_a_replacement_that_changes_nothing_is_not_mentioned(exam, private, capsys, choice):
    private(PRIVATE.replace("name: iloraz", "name: 04-raport"))
    assert main(["exam", *choice.split(), "--templates", "moje", "--out", "out"]) == 0
    assert "zastępuje" not in capsys.readouterr().out


def test_two_private_templates_of_one_name_stop_the_exam(exam, private, capsys):
    private(PRIVATE.replace("name: iloraz", "name: 04-raport"))
    private(PRIVATE.replace("name: iloraz", "name: raport"), name="04-moje.yml")
    assert main(["exam", "--templates", "moje", "--out", "out"]) == 1
    assert "Nazwę „04-raport” ma kilka zadań" in capsys.readouterr().err


def test_an_option_given_twice_keeps_both_values(exam):
    twice = exam("--chapters 1-2 --chapters 4 --seed 1", "a")
    assert twice == exam("--chapters 1-2 4 --seed 1", "b")


def test_signs_of_inequality_stay_text_on_paper(exam, private):
    private(PRIVATE.replace("Podziel", "Niech x<y oraz y>z. Podziel"))
    files = exam("--templates moje --seed 1")
    for name in ("do-druku.html", "klucz.html"):
        assert "x<y oraz y>z" in BeautifulSoup(files[name], "html.parser").get_text()


@pytest.mark.parametrize(
    ("grid", "values"),
    [((0.05, 1, 0.25), {0.05, 0.3, 0.55, 0.8}), ((0.1, 0.3, 0.1), {0.1, 0.2, 0.3})],
)
def test_pick_reaches_its_upper_bound_and_does_not_pass_it(grid, values):
    pick = drawing.tools(random.Random(0))["pick"]
    assert {pick(*grid) for _ in range(100)} == values
