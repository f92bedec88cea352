"""Closed and open templates and plots, from a lecturer's file to the paper, the key and Moodle."""

import base64
import itertools
import re
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from kurs._core import paths
from kurs._tools.cli import main
from kurs._tools.exam import versions
from kurs._tools.exam.bank import read_templates

CLOSED = """\
- name: slupek
  title: Wyższy słupek
  points: 1,5
  draw: |
    a, b = picks(2, 1, 30)
  plot: |
    ax.bar(["lewy", "prawy"], [a / 10, b / 10])
  alt: Lewy ma <<a / 10>>, a "prawy" <<b / 10>>.
  statement: Który słupek jest wyższy?
  options:
    - {text: Lewy, why: Porównaj., right: a > b}
    - {text: Prawy, why: Porównaj., right: b > a}
    - {text: Żaden, why: Są różne., right: NIE}
    - {text: Oba, why: Nie mogą., when: a > 15}
"""
REPORT = """\
- name: raport
  title: Raport
  statement: Który wniosek jest błędny?
  conclusions:
""" + "".join(f"    - {{sound: dobry {n}, faulty: zły {n}, why: Bo {n}.}}\n" for n in range(5))
OPEN = """\
- name: zdania
  title: Zdania
  statement: Udowodnij albo obal.
  cases:
""" + "".join(
    f"    - {{name: z{n}, statement: Zdanie {n}., verdict: sąd {n}, practice: {n == 0},\n"
    f"       rubric: [{{points: 2, text: Dowód {n}.}}]}}\n"
    for n in range(4)
)
FIXED = """\
- name: opis
  title: Opis
  statement: Wyjaśnij, czym jest próg.
  rubric:
    - {points: 1, text: Definicja.}
"""
FEW = """\
- name: suma
  title: Suma
  digits: 0
  draw: answer = pick(1, HIGH)
  statement: Ile to <<answer>>?
  steps:
    - {points: 1, text: Tyle.}
"""


def parsed(text):
    return BeautifulSoup(text, "html.parser")


def moodle_questions(files, kind):
    return ElementTree.fromstring(files["moodle.xml"]).findall(f"question[@type='{kind}']")


def test_a_closed_problem_and_its_plot_agree_everywhere(exam, private):
    private(CLOSED)
    files = exam("--templates moje --versions 6 --seed 1")
    key = parsed(files["klucz.html"]).select("article")[1:]
    questions = moodle_questions(files, "multichoice")
    for number, (worked, question) in enumerate(zip(key, questions, strict=True), 1):
        paper = parsed(files[f"wersja-{number:02}.html"])
        numbers = re.findall(r"\d(?:,\d)?", paper.img["alt"])
        left, right = (float(text.replace(",", ".")) for text in numbers)
        higher = "Lewy" if left > right else "Prawy"
        options = [option.text for option in paper.select("li")]
        assert options["ABCD".index(worked.select("strong")[-1].text)] == higher
        assert ("Oba" in options) == (left > 1.5) and "Porównaj" not in paper.text
        assert question.findtext("answer[@fraction='100']/text") == higher
        assert question.findtext("defaultgrade") == "1.5"
        in_moodle = parsed(question.findtext("questiontext/text")).img
        assert in_moodle["src"] == paper.img["src"] == worked.img["src"]
        svg = ElementTree.fromstring(base64.b64decode(paper.img["src"].partition(",")[2]))
        assert {"lewy", "prawy"} <= set(svg.itertext())
    assert exam("--templates moje --versions 6 --seed 1", "again") == files


def test_a_report_has_one_planted_fault_and_no_topic_twice(private):
    (template,) = read_templates(private(REPORT))
    faults = set()
    for problem in itertools.islice(versions.for_exam(template, "1"), 30):
        words = [option.text.split() for option in problem.options]
        assert sorted(quality for quality, _ in words) == ["dobry"] * 3 + ["zły"]
        assert len({topic for _, topic in words}) == 4
        (fault,) = [option.text for option in problem.options if option.right]
        faults.add(fault)
    assert faults == {f"zły {n}" for n in range(5)}


def test_open_cases_take_turns_and_the_lecturer_hears_of_repeats(exam, private, capsys):
    private(OPEN + FIXED)
    files = exam("--templates moje --versions 6")
    asked = re.findall(r"Zdanie (\d)", files["do-druku.html"])
    assert sorted(asked) == list("112233") and "Dowód" not in files["do-druku.html"]
    assert re.findall(r"<td>sąd (\d)</td><td>opis</td>", files["klucz.html"]) == asked
    essays = moodle_questions(files, "essay")
    for number, essay in zip(asked, essays[:6], strict=True):
        assert f"Zdanie {number}" in essay.findtext("questiontext/text")
        assert f"Dowód {number}. (2 punkty)" in essay.findtext("graderinfo/text")
    said = capsys.readouterr().out
    assert "(zdania) powtarza się w arkuszach. Liczba różnych treści: 3." in said
    assert "(opis) jest otwarte" in said


@pytest.mark.parametrize(
    ("text", "on_the_site", "for_exams"),
    [
        (FEW.replace("HIGH", "20"), 8, 12),
        (FEW.replace("HIGH", "5"), 2, 3),
        (OPEN, 1, 3),
        (OPEN.replace("True", "False"), 2, 2),
        (FIXED, 0, 1),
        (REPORT, 0, 1),
    ],
)
def test_no_seed_draws_a_practice_version(private, text, on_the_site, for_exams):
    (template,) = read_templates(private(text), public=True)
    shown = {problem.given for problem in versions.for_practice(template)}
    assert len(shown) == on_the_site
    for seed in (versions.PRACTICE_SEED, "1"):
        drawn = {p.given for p in itertools.islice(versions.for_exam(template, seed), for_exams)}
        assert len(drawn) == for_exams and not drawn & shown
    assert versions.for_practice(read_templates(private(text))[0]) == []


@pytest.mark.parametrize(
    ("text", "old", "new", "message"),
    [
        (CLOSED, "  options:", "  rubric: []\n  options:", "dokładnie jednego z pól"),
        (CLOSED, "  alt:", "  hint:", "opisu słownego w „alt”"),
        (CLOSED, "ax.bar", "plt.bar", "Kod wykresu w szablonie slupek"),
        (CLOSED, "right: ", "topic: ", "potrzeba odpowiedzi poprawnej"),
        (CLOSED, "a > b", "x", "NameError"),
        (CLOSED, "  points:", "  starred: może\n  points:", "wpisz true albo false"),
        (CLOSED, "  points:", "  digits: 2\n  points:", "nie znam pola „digits”"),
        (CLOSED, "text: Lewy", "text: [0, 1]", "w polu „text”"),
        (REPORT, ", why: Bo 3.", "", "brakuje pola „why”"),
        (OPEN, "2, text: Dowód 3", "1, text: Dowód 3", "tę samą sumę punktów"),
        (OPEN, "False", "True", "bez „practice: true”"),
        (FIXED, "    - {points", "    {points", "ma być listą"),
    ],
)
def test_a_faulty_template_is_named(exam, private, tmp_path, capsys, text, old, new, message):
    private(text.replace(old, new))
    assert main(["exam", "--templates", "moje", "--out", "out"]) == 1
    assert message in capsys.readouterr().err and not (tmp_path / "out").exists()


def test_the_lecturers_page_shows_templates_that_work(exam, private):
    page = (paths.ROOT / "pages" / "egzamin.md").read_text(encoding="utf-8")
    private("".join(re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)))
    files = exam("--templates moje --versions 3")
    sections = parsed(files["wersja-01.html"]).select("section")
    assert [section["class"] for section in sections] == [["numerical"], ["closed"], ["open"]]


def test_exams_that_differ_only_in_their_options_share_no_category(exam, private):
    private(REPORT)
    banks = [exam(f"--templates moje --seed {seed}", seed)["moodle.xml"] for seed in "ab"]
    first, second = (ElementTree.fromstring(b).findtext("question/category/text") for b in banks)
    assert first != second
