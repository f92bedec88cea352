"""What users stored with version 0.2.0 opens whole, and earns the same marks."""

import csv
import json
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest

from kurs._core import paths
from kurs._tools.cli import main
from kurs._tools.grading.marks import results
from kurs._tools.grading.marks.store import Store

HERE = Path(__file__).parent
UNTOUCHED = "zadania/02-log-loss.ipynb"
with zipfile.ZipFile(HERE / "worksheets-0.2.0.zip") as archive:
    WORKSHEETS = {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture
def lecturer(tmp_path, monkeypatch):
    with zipfile.ZipFile(HERE / "lecturer-0.2.0.zip") as archive:
        archive.extractall(tmp_path)
    monkeypatch.chdir(tmp_path)


def table(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return {row["Osoba"]: row for row in csv.DictReader(file, delimiter=";")}


def tabs(path):
    return {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(path)}


def grade(hand_ins, sheet, out, *options):
    words = ["grade", hand_ins, "--sheet", sheet, "--out", out, "--no-sandbox", *options]
    return main(list(map(str, words)))


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.chapter(int(name[:2]))) for name in WORKSHEETS]
)
def test_a_filled_worksheet_still_has_all_its_points(name, tmp_path):
    (tmp_path / name).write_bytes(WORKSHEETS[name])
    assert grade(tmp_path / name, name, tmp_path / "wyniki") == 0
    store = Store(tmp_path / "wyniki")
    [version], [record] = store.settings().versions, store.records().values()
    most = {task.number: task.points for task in version.tasks if not task.rubric}
    assert {number: record.marks[number].points for number in most} == most


@pytest.mark.chapter(2)
@pytest.mark.parametrize("sheet", ["02", "21"])
def test_regrading_changes_no_mark_and_orphans_no_row(lecturer, capsys, sheet):
    out = Path("wyniki", sheet)
    before, book = table(out / "oceny.csv"), tabs(out / "punkty.xlsx")
    assert grade(f"prace-{sheet}.zip", sheet, out) == 0
    assert "do sprawdzenia: 0" not in capsys.readouterr().out
    assert table(out / "oceny.csv") == before
    for title, (_, header, *body) in tabs(out / "punkty.xlsx").items():
        kept = [place for place, name in enumerate(header) if name != "Poprawne liczby"]
        old = book[title][2:]
        assert [[row[p] for p in kept] for row in body] == [[row[p] for p in kept] for row in old]
    assert not list(out.rglob("*zmieniony*"))


@pytest.mark.chapter(2)
def test_moodles_worksheet_the_comments_and_the_picture_stay(lecturer):
    out = Path("wyniki/02")
    filled, [picture] = (out / "moodle.csv").read_bytes(), out.glob("obrazy/*.jpg")
    assert grade("prace-02.zip", "02", out) == 0
    assert (out / "moodle.csv").read_bytes() == filled
    assert "Zapraszam na konsultacje. | Brakuje liczb." in filled.decode("utf-8")
    assert picture.name in (out / "odpowiedzi.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("folder", ["problemy/02", "problemy/21", "wyniki/21"])
def test_a_folder_gives_its_table_without_the_hand_ins(lecturer, folder):
    store = Store(Path(folder))
    settings = store.settings()
    header, *rows = results.table(settings, results.current(store, settings))
    statuses = {row[0]: row[header.index("Status")] for row in rows}
    assert statuses == {name: row["Status"] for name, row in table(f"{folder}/oceny.csv").items()}


def test_a_spoilt_workbook_is_mended_with_its_marks(lecturer):
    out = Path("zepsuty-skoroszyt")
    with pytest.raises(SyntaxError):
        tabs(out / "punkty.xlsx")
    assert grade("prace-fffe.zip", "21", out) == 0
    assert [row[:3] for row in tabs(out / "punkty.xlsx")["Zadanie 3"][2:]] == [
        ("Anna Żak", "Tak, mają niższy wskaźnik Briera.", 3),
        ("Ewa Bąk", "Tak, są lepsze.", None),
    ]
    assert table(out / "oceny.csv")["Anna Żak"]["Suma"] == "10"


def test_a_stored_mark_that_regrading_changes_is_reported(lecturer, capsys):
    master = Path("wzorce/21-kolokwium.md")
    text = master.read_text(encoding="utf-8").replace("np.mean((p - y) ** 2)", "0.7")
    master.write_text(text, encoding="utf-8")
    assert grade("prace-21.zip", "21", "wyniki/21") == 0
    assert "zmieniła się ocena automatyczna: 3." in capsys.readouterr().out
    notes = [
        row["Uwagi"].partition("zmieniła się ") for row in table("wyniki/21/oceny.csv").values()
    ]
    assert [change for _, _, change in notes] == ["z 3 na 0", "z 0 na 3", "z 3 na 0"]


def test_the_diagnoses_of_old_records_reach_the_class_summary(lecturer):
    marks = {r.name: r.marks.get("4") for r in Store(Path("wyniki/02")).records().values()}
    assert (marks["Jan Ryś"].blank, marks["Jan Ryś"].error_kind) == (True, "NameError")
    assert marks["Ewa Bąk"].mistakes[0].startswith("Odpowiedź ma inną postać")
    [jan] = [r for r in Store(Path("wyniki/21")).records().values() if r.name == "Jan Ryś"]
    assert (jan.marks["1"].mistakes, jan.marks["1"].unknown_mistake) == ([], True)


def test_each_stored_sentence_becomes_its_code(lecturer):
    records = [r for out in Path("problemy").iterdir() for r in Store(out).records().values()]
    assert {r.name: " ".join(p.reason.name for p in r.problems) for r in records} == {
        "a": "NO_KERNEL",
        "długi": "CODE_TOO_LONG",
        "duży": "FILE_TOO_BIG",
        "dwa": "SEVERAL_NOTEBOOKS",
        "dwa powody": "NOT_A_NOTEBOOK OTHER_SHEET",
        "inny": "OTHER_SHEET",
        "instrukcje": "TOO_MANY_STATEMENTS",
        "obcy": "NOT_THIS_SHEET",
        "pdf": "NO_NOTEBOOK",
        "pechowy album": "FAULTY_MASTER",
        "prywatny": "PRIVATE_SHEET",
        "przyszły": "UNKNOWN_VERSION",
        "urwany": "NOT_A_NOTEBOOK",
        "wyłącza": "TOO_MANY_RUNS",
        "zepsuty": "FILE_UNREADABLE",
    }


def test_the_semester_has_the_same_grades(lecturer):
    files = ["--roster", "lista.csv", "--rules", "zasady.yml", "--marks", "egzamin.csv"]
    assert main(["semester", "wyniki", *files, "--out", "nowy.csv"]) == 0
    columns = ["Album", "02-log-loss", "21-kolokwium", "Ocena w pierwszym terminie", "Ocena"]
    old, new = (
        {name: [row[column] for column in columns] for name, row in table(path).items()}
        for path in ("semestr.csv", "nowy.csv")
    )
    assert new == old and old["Jan Ryś"] == ["410002", "7,5", "4", "2", "3,5"]


def test_a_private_master_is_released_with_the_same_tasks(lecturer):
    assert main(["release", "--sheet", "21", "--masters", "wzorce", "--out", "znowu"]) == 0
    old, new = (
        ["".join(cell["source"]) for cell in json.loads(Path(path).read_bytes())["cells"]]
        for path in ("do-rozdania/21-kolokwium.ipynb", "znowu/21-kolokwium.ipynb")
    )
    tasks = [cell for cell in old if re.match("#+ Zadanie|brier =|def threshold|import num", cell)]
    assert len(tasks) == 6 and set(tasks) <= set(new)


def test_an_exam_template_draws_the_same_versions_from_its_seed(lecturer):
    words = ["exam", "--templates", "szablony", "--versions", "2", "--seed", "2027"]
    assert main([*words, "--out", "znowu"]) == 0
    pattern = r"Liczba alarmów wynosi (\d+), a liczba prawdziwych wśród nich (\d+)"
    old, new = (
        re.findall(pattern, Path(folder, "do-druku.html").read_text(encoding="utf-8"))
        for folder in ("egzamin", "znowu")
    )
    assert len(old) == 2 and new == old


@pytest.mark.chapter(1)
def test_a_retake_leaves_out_the_problems_of_an_exam(lecturer):
    words = ["exam", "--chapters", "1", "--templates", "szablony", "--exclude", "egzamin"]
    assert main([*words, "--out", "poprawka"]) == 0
    key = Path("poprawka/klucz.html").read_text(encoding="utf-8")
    assert "<td>01-" in key and "<td>precyzja</td>" not in key


@pytest.mark.chapter(2, 4)
def test_a_working_folder_is_updated_and_keeps_the_students_work(tmp_path):
    with zipfile.ZipFile(HERE / "workspace-0.2.0.zip") as archive:
        archive.extractall(tmp_path)
    edited = tmp_path / "zadania/04-roc.ipynb"
    work = edited.read_bytes()
    assert main(["init", str(tmp_path)]) == 0
    assert b"123456" in work and edited.read_bytes() == work
    assert {path.name for path in tmp_path.rglob("*-wersja-*")} <= {"04-roc-wersja-2.ipynb"}
    old, new = (
        [cell["source"] for cell in json.loads(path.read_bytes())["cells"]]
        for path in (tmp_path / UNTOUCHED, paths.ROOT / "notebooks" / UNTOUCHED)
    )
    assert old == new
