"""Version 0.2.0 had 22 worksheets, so a lecturer's own may bear a number that the book now uses."""

import csv
import json
import re
import shutil
import zipfile
from pathlib import Path

import pytest

from kurs._core import paths
from kurs._tools.cli import main

HERE = Path(__file__).parent
ALBUMS = {"Anna Żak": 410001, "Jan Ryś": 410002, "Ola Kot": 410003}
FOLDERS = {"23": "wyniki/23", "24": "wyniki/24", "25": "poprawka/25"}
SEMESTER = ["semester", "wyniki", "--roster", "lista.csv", "--rules", "zasady.yml"]

pytestmark = pytest.mark.chapter(23, 24, 25)


@pytest.fixture(autouse=True)
def lecturer(tmp_path, monkeypatch):
    with zipfile.ZipFile(HERE / "numbers-23-25-0.2.0.zip") as archive:
        archive.extractall(tmp_path)
    monkeypatch.chdir(tmp_path)


def table(path, *columns):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter=";"))
    return {row["Osoba"]: [row[name] for name in columns or row] for row in rows}


def grade(hand_ins, sheet, out, *options):
    return main(["grade", hand_ins, "--sheet", sheet, "--out", out, "--no-sandbox", *options])


def files_in(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def hand_in_the_books(name, people):
    """Put the book's worksheet into the folder `nowe`, with only the album typed in."""
    blank = (paths.ROOT / "notebooks" / "zadania" / f"{name}.ipynb").read_text(encoding="utf-8")
    Path("nowe").mkdir()
    for person in people:
        filled = blank.replace('ALBUM = \\"\\"', f"ALBUM = {ALBUMS[person]}")
        assert filled != blank
        Path("nowe", f"{person}.ipynb").write_text(filled, encoding="utf-8")


def edit_rules(old, new):
    rules = Path("zasady.yml")
    rules.write_text(rules.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


@pytest.mark.parametrize("number", FOLDERS)
def test_regrading_remembers_the_private_master(number, capsys):
    before = table(f"{FOLDERS[number]}/oceny.csv")
    assert grade(f"prace-{number}.zip", number, FOLDERS[number]) == 0
    assert "do sprawdzenia: 0" not in capsys.readouterr().out
    assert table(f"{FOLDERS[number]}/oceny.csv") == before


def test_a_new_folder_gets_the_same_automatic_marks_under_the_books_very_name():
    assert grade("prace-24.zip", "24", "znowu", "--masters", "wzorce") == 0
    columns = ["Album", "Zadanie 1", "Zadanie 2"]
    assert table("znowu/oceny.csv", *columns) == table("wyniki/24/oceny.csv", *columns)


@pytest.mark.parametrize("number", FOLDERS)
def test_forgetting_the_masters_grades_nothing_and_leaves_no_folder(number, capsys):
    assert grade(f"prace-{number}.zip", number, "znowu") == 1
    assert "--masters" in capsys.readouterr().err and not Path("znowu").exists()


def test_a_notebook_that_lost_its_sheet_is_not_taken_for_the_books():
    with zipfile.ZipFile("prace-24.zip") as archive:
        notebook = json.loads(archive.read("Anna Żak.ipynb"))
    notebook["cells"] = [c for c in notebook["cells"] if "PrivateSheet" not in "".join(c["source"])]
    Path("Anna Żak.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    assert grade("Anna Żak.ipynb", "24", "znowu") == 1
    [[total, status]] = table("znowu/oceny.csv", "Suma", "Status").values()
    assert total == "" and "nie wygląda na arkusz" in status


@pytest.mark.parametrize("name", ["23-prog-z-gwarancja", "24-wiele-klas"])
def test_the_books_worksheet_does_not_replace_a_private_result(name, capsys):
    folder = FOLDERS[name[:2]]
    before = table(f"{folder}/oceny.csv"), files_in(f"{folder}/stan").keys()
    hand_in_the_books(name, ["Anna Żak"])
    assert grade("nowe", name[:2], folder) == 1
    assert "--out" in capsys.readouterr().err
    assert (table(f"{folder}/oceny.csv"), files_in(f"{folder}/stan").keys()) == before


def test_the_self_check_knows_nothing_of_the_books_worksheet(capsys):
    with zipfile.ZipFile("prace-24.zip") as archive:
        cells = json.loads(archive.read("Anna Żak.ipynb"))["cells"]
    exec("\n".join("".join(c["source"]) for c in cells if c["cell_type"] == "code"), {})
    printed = capsys.readouterr().out
    assert "✎ brier = 0" in printed and "✎ Funkcja threshold istnieje" in printed


def test_the_semester_has_the_same_grades():
    assert main([*SEMESTER, "--out", "nowy.csv"]) == 0
    columns = ["Album", "23-kolokwium", "24-wiele-klas", "Procent", "Ocena"]
    assert table("nowy.csv", *columns) == table("semestr.csv", *columns)


def test_a_number_that_two_sheets_bear_is_asked_about_and_a_name_settles_it(capsys):
    hand_in_the_books("23-prog-z-gwarancja", ALBUMS)
    assert grade("nowe", "23", "wyniki/23-z-książki") == 0
    assert main([*SEMESTER, "--out", "nowy.csv"]) == 1
    message = capsys.readouterr().err
    assert "kilku arkuszy: 23-kolokwium i 23-prog-z-gwarancja" in message

    edit_rules("arkusz: 23", "arkusz: 23-kolokwium")
    assert main([*SEMESTER, "--out", "nowy.csv"]) == 0
    assert table("nowy.csv", "Kolokwium (%)") == table("semestr.csv", "Kolokwium (%)")

    settings = Path("wyniki/23/stan/ustawienia.json")  # as if the master were called 23.md
    text = settings.read_text(encoding="utf-8")
    settings.write_text(text.replace("23-kolokwium", "23"), encoding="utf-8")
    edit_rules("arkusz: 23-kolokwium", "arkusz: 23")
    assert main([*SEMESTER, "--out", "trzeci.csv"]) == 0
    assert table("trzeci.csv", "Kolokwium (%)") == table("semestr.csv", "Kolokwium (%)")


def test_a_private_sheet_and_the_books_of_one_name_are_not_taken_for_two_groups(capsys):
    hand_in_the_books("24-wiele-klas", ALBUMS)
    for path in list(Path("nowe").iterdir()):
        shutil.move(path, path.with_stem(f"{path.stem} 24"))
    assert grade("nowe", "24", "wyniki/24-z-książki") == 0
    assert main([*SEMESTER, "--out", "nowy.csv"]) == 1
    assert "twój i z książki" in capsys.readouterr().err


@pytest.mark.chapter(1, 2)
@pytest.mark.parametrize("choice", ["--chapters 1-2", "--problems 23-precyzja 24-raport"])
def test_private_exam_templates_give_the_same_problems(choice, capsys):
    words = ["exam", *choice.split(), "--templates", "szablony", "--versions", "2"]
    assert main([*words, "--seed", "2027", "--out", "znowu"]) == 0
    pattern = r"Liczba alarmów wynosi (\d+), a liczba prawdziwych wśród nich (\d+)"
    old, new = (
        re.findall(pattern, Path(folder, "do-druku.html").read_text(encoding="utf-8"))
        for folder in ("egzamin", "znowu")
    )
    assert len(old) == 4 and new == old
    assert ("24-raport zastępuje" in capsys.readouterr().out) == ("24-raport" in choice)


@pytest.mark.chapter(1)
def test_a_file_with_a_new_chapters_whole_name_belongs_to_that_chapter():
    shutil.move("szablony/23-moje.yml", "szablony/23-prog-z-gwarancja.yml")
    assert main(["exam", "--chapters", "1", "--templates", "szablony", "--out", "znowu"]) == 0
    key = Path("znowu/klucz.html").read_text(encoding="utf-8")
    assert "24-raport" in key and "23-precyzja" not in key
