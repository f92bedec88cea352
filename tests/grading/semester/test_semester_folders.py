"""Each folder counts as what it is, or is named."""

from pathlib import Path

import pytest

CLASS = [(f"Osoba Numer{n}", n, 100 + n, 8) for n in range(1, 9)]
RULES = "arkusze: {waga: 50}\nkolokwium: {waga: 50, próg: 50, arkusz: 21}\n"
AFTER_RETAKE = {101: "4,5"} | dict.fromkeys(range(102, 109), "4,5")
RETAKE = [("Osoba Numer1", 1, 101, 18)]
SENT = "Przesłane do oceny"


@pytest.fixture(autouse=True)
def a_sheet_and_a_test(term):
    term.week("01-a", CLASS)
    term.week("21-kolokwium", [("Osoba Numer1", 1, 101, 2), *CLASS[1:]], masters="wzorce")


@pytest.mark.parametrize(
    ("sheet", "folder"),
    [("31-kolokwium-poprawka", "31"), ("31-x", "Kolokwium II termin")],
)
def test_a_retake_named_after_its_part_counts_for_those_who_sat_it(term, sheet, folder):
    term.week(sheet, RETAKE, folder=folder, most=20, masters="wzorce")
    assert term.column("Ocena", rules=RULES) == AFTER_RETAKE
    assert f"{sheet}: kolokwium, termin 2; 20 punktów; 1 praca" in term.said
    assert term.column("Ocena w pierwszym terminie", rules=RULES)[101] == "2"


@pytest.mark.parametrize(
    ("sheet", "folder", "named"),
    [("31-test", "31", "31"), ("31-poprawka", "31", "31"), ("21-kolokwium", "21-poprawka", "21")],
)
def test_any_other_retake_is_named_until_the_rules_place_it(term, sheet, folder, named):
    term.week(sheet, RETAKE, folder=folder, most=20)
    assert f"z folderu {Path('wyniki', folder)}" in term.refusal(rules=RULES)
    assert "może być poprawką" in term.refusal()
    assert term.column("Ocena", rules=RULES.replace("21", f"21, poprawka: {named}")) == AFTER_RETAKE


def test_a_retake_that_most_of_the_class_sat_is_named_too(term):
    term.week("31-test", CLASS[:6], masters="wzorce")
    assert "31-test" in term.refusal(rules=RULES)


def test_a_rare_sheet_may_be_ordinary_or_a_worksheets_retake_or_left_out(term):
    term.week("31-test", RETAKE, most=20)
    for rules, first, others in [
        ("arkusze: {zwykłe: [31]}", "70", "40"),
        ("arkusze: {poprawki: {21: 31}}", "85", "80"),
        ("pomiń foldery: [31]", "50", "80"),
    ]:
        percent = term.column("Procent", rules=rules)
        assert (percent.pop(101), set(percent.values())) == (first, {others})


def test_a_stopped_run_withholds_every_grade_that_needs_it(term):
    term.week("02-b", CLASS[:1], unfinished=True)
    grades = term.column("Ocena", rules="arkusze: {usprawiedliwione: {108: [2]}}")
    assert grades == dict.fromkeys(range(101, 108), "") | {108: "4,5"}
    assert f"7 osób: przerwane ocenianie: {Path('wyniki', '02')}" in term.said


@pytest.mark.parametrize("inside", ["02/punkty.xlsx", "02/stan/praca-1.json", "02.ipynb"])
def test_what_lies_among_the_results_and_is_none(term, inside):
    path = Path("wyniki", inside)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    assert str(Path("wyniki", "02")) in term.refusal()


def test_a_fault_in_a_workbook_is_named_with_its_folder(term):
    Path("wyniki", "21", "punkty.xlsx").touch()
    assert term.refusal().count(str(Path("wyniki", "21"))) == 1


def test_results_one_level_deeper_are_named(term):
    term.week("02-b", CLASS, folder="grupa2/02")
    assert "w jego podfolderach" in term.refusal()
    assert (
        term.close(str(Path("wyniki", "grupa2")), rules="pomiń foldery: grupa2")[0]["02-b"] == "8"
    )


def test_results_inside_other_results_count(term):
    term.week("31-kolokwium-poprawka", RETAKE, folder="21/poprawka", most=20, masters="wzorce")
    assert term.column("Ocena", rules=RULES) == AFTER_RETAKE
    term.week("02-b", [(name, n, album, 2) for name, n, album, _ in CLASS], folder=".")
    assert term.column("Arkusze (%)", rules=RULES)[102] == "50"


def test_results_deep_inside_other_results_count_unless_a_folder_above_is_skipped(term):
    folder = "21/poprawki/luty/wtorek"
    term.week("31-kolokwium-poprawka", RETAKE, folder=folder, most=20, masters="wzorce")
    assert term.column("Ocena", rules=RULES) == AFTER_RETAKE
    assert term.column("Ocena", rules=RULES + "pomiń foldery: [poprawki]")[101] == "2"
    assert str(Path("wyniki", "21", "poprawki")) in term.said


def test_the_same_test_sat_again_deep_inside_its_results_withholds_the_grade(term):
    term.week("21-kolokwium", [("Osoba Numer1", 91, 101, 9)], folder="21/poprawki/wtorek")
    assert term.column("Ocena", rules=RULES) == AFTER_RETAKE | {101: ""}


def test_a_copy_of_a_folder_is_named(term):
    term.week("01-a", CLASS, folder="01 — kopia")
    assert "pomiń foldery: [01 — kopia]" in term.refusal()
    assert term.column("Procent", rules="pomiń foldery: [01 — kopia]")[102] == "80"


def test_two_groups_may_have_a_folder_each(term):
    term.week("02-b", CLASS[:5])
    term.week("02-b", CLASS[4:], folder="02 wtorek")
    status = term.column("Status")
    assert status.pop(105) != "gotowe" and set(status.values()) == {"gotowe"}


@pytest.mark.parametrize("first_id", [1, 900])
def test_lateness_is_unknown_for_work_that_the_worksheet_lacks(term, first_id):
    """The worksheet is one group's, or another week's, as earlier versions let it be."""
    rows = [(n, name, "", "", SENT) for n, (name, *_) in enumerate(CLASS[:4], first_id)]
    term.week("02-b", CLASS, moodle=rows)
    assert set(term.column("Status").values()) == {"gotowe"}
    status = term.column("Status", rules="arkusze: {kara za dzień: 10, spóźnione: {107: {2: 0}}}")
    assert status[108].startswith("nie znam spóźnienia") and status[107] == "gotowe"
    assert (status[101] == "gotowe") == (first_id == 1)


def test_lateness_is_unknown_for_work_that_came_after_the_worksheet(term):
    rows = [(n, name, "", "", SENT if n < 8 else "Nie przesłano") for name, n, *_ in CLASS]
    term.week("02-b", CLASS, moodle=rows)
    assert set(term.column("Status").values()) == {"gotowe"}
    status = term.column("Status", rules="arkusze: {kara za dzień: 10}")
    assert status[108].startswith("nie znam spóźnienia") and status[107] == "gotowe"


def test_a_penalty_without_moodles_worksheet_is_announced(term):
    term.week("02-b", CLASS)
    term.column("Status")
    assert "bez arkusza ocen z Moodle" not in term.said
    term.column("Status", rules="arkusze: {kara za dzień: 10}")
    assert "bez arkusza ocen z Moodle" in term.said


def test_work_that_moodle_has_and_the_folder_lacks(term):
    rows = [(n, name, "", "", SENT if n < 8 else "Nie przesłano") for name, n, *_ in CLASS]
    term.week("02-b", CLASS[:6], moodle=rows)
    status = term.column("Status")
    assert (status[107], status[108]) == (
        "Moodle ma pracę, której nie ma w wynikach: 02/7",
        "gotowe",
    )
    assert term.column("Status", rules="autorzy: {02/7: pomiń}")[107] == "gotowe"


@pytest.mark.parametrize(
    ("rules", "percent"),
    [
        ("", ["80", "80", "80"]),
        ("kara za dzień: 10", ["70", "75", ""]),
        ("kara za dzień: 10, spóźnione: {102: {2: 0}, 104: {2: 3}}", ["80", "75", "65"]),
        ("kara za dzień: 10, spóźnienia z Moodle: nie", ["80", "80", "80"]),
    ],
)
def test_lateness_comes_from_moodle_unless_the_rules_say_otherwise(term, rules, percent):
    late = {2: "1 dzień 2 godzin", 3: "5 min.", 4: "trochę"}
    status = {n: f"{SENT} - {time} po terminie" for n, time in late.items()}
    term.week(
        "02-b", CLASS, moodle=[(n, name, "", "", status.get(n, SENT)) for name, n, *_ in CLASS]
    )
    sheets = term.column("Arkusze (%)", rules=RULES.replace("50}", f"50, {rules}}}", 1))
    assert [sheets[album] for album in (102, 103, 104)] == percent
    assert ("Osoba Numer3 (album 103): 02-b, 1 dzień" in term.said) == (percent[1] == "75")
    assert ("po terminie w Moodle: 3, bez kary" in term.said) == (percent[1] == "80")
