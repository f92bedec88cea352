"""What a typed result earns, by the rule of Moodle's short-answer question."""

import random
import re
from decimal import Decimal
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from kurs._tools.content.moodle_bank import Bank
from kurs._tools.content.moodle_xml import as_xml


def question(value, tolerance=0.002, digits=3, mistakes=(), text="Ile?"):
    bank = Bank()
    bank.category("Egzamin")
    bank.numerical("a", text, "Tak.", 2, [(value, "Dobrze."), *mistakes], tolerance, digits)
    return ElementTree.fromstring(as_xml(bank))[1]


def matched(element, typed):
    """The first answer that fits decides, and a star in it stands for any text."""
    for answer in element.iter("answer"):
        if re.fullmatch(".*".join(map(re.escape, answer.findtext("text").split("*"))), typed):
            return answer.get("fraction"), answer.findtext("feedback/text")
    return "0", ""


@pytest.mark.parametrize(
    ("value", "right", "wrong"),
    [
        (0.38, "0,380|0.380|0,38|.38|+0,38|0,37991|0,382|0,3820", "380|38|0,383|0,4|0,3|-0,38"),
        (-2, "-2|-2,0|-2.000|-1,998|-2,0011", "2|-20|-2,01|-1,99"),
        (0, "0|0,0|-0,001|0.002", "0,003|-0,01|1"),
        (1250.5, "1250,5|1 250,500|1250.499", "1250|1,2505"),
    ],
)
def test_a_comma_and_a_point_earn_the_same(value, right, wrong):
    element = question(value)
    assert element.get("type") == "shortanswer"
    assert {matched(element, typed)[0] for typed in right.split("|")} == {"100"}
    assert {matched(element, typed)[0] for typed in wrong.split("|")} == {"0"}


def test_the_patterns_are_the_tolerance():
    rng = random.Random(1)
    for _ in range(150):
        digits = rng.randint(1, 4)
        unit = Decimal(1).scaleb(-digits)
        value = rng.randint(-(10 ** rng.randint(1, 5)), 10 ** rng.randint(1, 5)) * unit
        tolerance = rng.choice([0, 1, 2, 5, 37, 100]) * unit
        element = question(float(value), float(tolerance), digits)
        assert element.findtext("answer/text") == f"{value:f}".replace(".", ",")
        for _ in range(12):
            reach = int(15 * tolerance / unit) + 20
            near = round(value + rng.randint(-reach, reach) * unit / 10, rng.randint(0, digits + 1))
            typed = f"{near:zf}".replace(".", rng.choice(".,"))
            assert (matched(element, typed)[0] == "100") == (abs(near - value) <= tolerance), typed


def test_a_usual_mistake_gets_its_own_feedback():
    element = question(0.38, mistakes=[(0.62, "To dopełnienie.")])
    assert matched(element, "0,620") == matched(element, "0.62") == ("0", "To dopełnienie.")


def test_a_whole_number_and_a_wide_tolerance_stay_numerical():
    whole, wide = question(12, 0, 0), question(5000.25, 100, 2)
    assert [(q.get("type"), q.findtext("answer/tolerance")) for q in (whole, wide)] == [
        ("numerical", "0"),
        ("numerical", "100"),
    ]
    assert ["kropką" in q.findtext("questiontext/text") for q in (whole, wide)] == [False, True]


def test_a_tables_cells_are_set_apart():
    html = question(1, text="| a | b |\n|---|--:|\n| 1 | 2 |").findtext("questiontext/text")
    styles = [cell["style"] for cell in BeautifulSoup(html, "html.parser").select("th, td")]
    assert len(styles) == 4 and all("padding" in style and "border" in style for style in styles)
    assert "text-align:right" in styles[1]
