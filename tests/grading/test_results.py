"""From automatic points, through the lecturer's marks, to grades; and running again."""

import datetime
import os
import re
import shutil
import zipfile

import openpyxl
import pytest
from nbformat import v4
from openpyxl.workbook.defined_name import DefinedName

from kurs._core import paths
from kurs._tools.cli import main
from kurs._tools.grading.intake.hand_ins import HandIn
from kurs._tools.grading.marks.marking import Marker
from kurs._tools.grading.marks.results import grade
from kurs._tools.judging.run import Run
from kurs._tools.running import kernel

ANNA, JAN = (
    "Anna Żak_7000_assignsubmission_file/a.ipynb",
    "Jan Ryś_7001_assignsubmission_file/a.pdf",
)


@pytest.fixture(scope="module")
def first_run(shared_course):
    shared_course.hand_in({ANNA: shared_course.work(), JAN: b"%PDF"})
    assert shared_course.grade() == 0
    return shared_course


@pytest.fixture
def graded(first_run, course):
    shutil.copytree(first_run.folder, course.folder, dirs_exist_ok=True)
    return course


@pytest.fixture
def runs(monkeypatch):
    started, complete = [], Run.complete
    monkeypatch.setattr(Run, "complete", lambda *arguments: started.append(complete(*arguments)))
    return started


def summary(course, name="Anna Żak"):
    return [course.table()[name][column] for column in ("Suma", "Ocena", "Status")]


def test_the_table_is_for_polish_excel_and_waits_for_the_written_mark(graded):
    lines = (graded.out / "oceny.csv").read_bytes().decode("utf-8").split("\r\n")
    assert lines[0].startswith("\ufeffOsoba;Album;")
    assert lines[1] == "Anna Żak;123456;7000;1,5;2,5;4;;8;;;czeka na ocenę opisową;"
    page = (graded.out / "odpowiedzi.html").read_text(encoding="utf-8")
    assert "wybór poparty liczbami" in page and "Wybieram prognozę stałą" in page


@pytest.mark.parametrize("typed", [0.5, "0,5", " 0.5 "])
def test_a_written_mark_completes_the_total_without_running_code(graded, runs, typed):
    graded.enter("Zadanie 4", "Anna Żak", "Punkty", typed)
    graded.enter("Zadanie 4", "Anna Żak", "Komentarz", "Brakuje liczb.")
    graded.grade()
    assert (summary(graded), runs) == (["8,5", "4,5", "oceniona"], [])
    assert "Brakuje liczb." in graded.feedback("Anna Żak")


@pytest.mark.parametrize("typed", [2.5, -1, "dobrze", "nan", datetime.date(2027, 5, 1)])
def test_a_bad_mark_is_named_and_nothing_changes(graded, capsys, typed):
    graded.enter("Zadanie 4", "Anna Żak", "Punkty", typed)
    before = {p: p.read_bytes() for p in graded.out.glob("*.*")}
    assert graded.grade() == 1
    assert "karta „Zadanie 4”, pole C3" in capsys.readouterr().err
    assert before == {p: p.read_bytes() for p in graded.out.glob("*.*")}


def test_marks_survive_a_late_hand_in_which_alone_is_run(graded, runs):
    graded.enter("Zadanie 4", "Anna Żak", "Punkty", 2)
    graded.enter("Poprawki", "Anna Żak", "Zadanie 3", 0)
    late = "Ala Bąk_7002_assignsubmission_file/a.ipynb"
    graded.hand_in({ANNA: graded.work(), JAN: b"%PDF", late: graded.work(654321)})
    graded.grade()
    assert (summary(graded), len(runs)) == (["6", "3,5", "oceniona"], 1)
    assert "ręcznie 0, ocena automatyczna: 4" in graded.table()["Anna Żak"]["Uwagi"]
    graded.hand_in({late: graded.work(654321)})
    graded.enter("Zadanie 4", "Ala Bąk", "Punkty", 2)
    graded.grade()
    assert (summary(graded)[0], summary(graded, "Ala Bąk")[0], len(runs)) == ("6", "10", 1)


def as_excel_saves(path, results):
    """Store each formula's result beside it, which openpyxl does not."""
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in parts.items():
            for formula, result in results.items():
                kind = ' t="str"' if isinstance(result, str) else ""
                cell = rf"><f>{re.escape(formula)}</f><v ?(/>|></v>)".encode()
                content = re.sub(cell, f"{kind}><f>{formula}</f><v>{result}</v>".encode(), content)
            archive.writestr(name, content)


def test_a_formulas_mark_survives_late_hand_ins(graded):
    graded.enter("Zadanie 4", "Anna Żak", "Punkty", "=0.5+0.5")
    graded.enter("Poprawki", "Anna Żak", "Zadanie 3", "=2*1")
    graded.enter("Poprawki", "Anna Żak", "Zadanie 1", "=T(1)")
    as_excel_saves(graded.out / "punkty.xlsx", {"0.5+0.5": 1, "2*1": 2, "T(1)": ""})
    for late in ("Ala.pdf", "Ola.pdf", "Ola.pdf"):
        graded.hand_in({late: b"%PDF"})
        assert graded.grade() == 0
        assert summary(graded) == ["7", "4", "oceniona"]
    assert openpyxl.load_workbook(graded.out / "punkty.xlsx")["Zadanie 4"]["C3"].value == "=0.5+0.5"


def type_and_save(course, cells, results):
    book = openpyxl.load_workbook(course.out / "punkty.xlsx")
    book.defined_names["pkt"] = DefinedName("pkt", attr_text="'Zadanie 4'!$L$3")
    for place, value in cells.items():
        book["Zadanie 4"][place] = value
    book.save(course.out / "punkty.xlsx")
    as_excel_saves(course.out / "punkty.xlsx", results)


def grade_late(course, name):
    course.hand_in({f"{name}_{7100 + len(name)}_assignsubmission_file/a.pdf": b"%PDF"})
    return course.grade()


@pytest.mark.parametrize("order", [1, -1], ids=["dated", "dates reversed by copying"])
def test_a_formulas_mark_counts_a_cell_that_was_filled_in_later(graded, order):
    type_and_save(graded, {"L3": 1, "C3": "=L3+M3"}, {"L3+M3": 1})
    assert (grade_late(graded, "Ala"), summary(graded)[0]) == (0, "9")
    [first] = graded.out.glob("stan/punkty-kopia-*")
    type_and_save(graded, {"M3": 1}, {"L3+M3": 2})
    assert (grade_late(graded, "Olga"), summary(graded)[0]) == (0, "10")
    os.utime(first, (0, first.stat().st_mtime - 1000 * order))
    assert (graded.grade(), summary(graded)[0]) == (0, "10")


@pytest.mark.parametrize(
    ("formula", "holds"),
    [
        ("J3/8", True),
        ("pkt*1", True),
        ("SUM(L:L)", True),
        ("4/COUNTA(A:A)", False),
        ("4/M3", False),
        ("4/COUNTA(Poprawki!A1:A9)", False),
        ('INDIRECT("L3")', False),
    ],
)
def test_a_new_row_outdates_only_the_formulas_that_may_read_it(graded, capsys, formula, holds):
    cells = {"L2": "Notatki", "L3": 1, "M3": "=COUNTA(A:A)", "C3": f"={formula}"}
    type_and_save(graded, cells, {formula: 1, "COUNTA(A:A)": 4})
    assert grade_late(graded, "Ala") == 0
    if holds:
        assert (graded.grade(), summary(graded)[0]) == (0, "9")
    else:
        assert graded.grade() == 1 and "bez zapisanego wyniku" in capsys.readouterr().err


def with_shared_strings(path):
    """Move the texts to a table, in two formatted runs each, as Excel may keep them."""
    texts = []

    def shared(cell):
        texts.append(f"<si><r><t/></r><r><rPr><b/></rPr>{cell[1]}</r></si>")
        return f't="s"><v>{len(texts) - 1}</v>'

    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    parts = {n: re.sub(r'(?s)t="inlineStr"><is>(.*?)</is>', shared, x) for n, x in parts.items()}
    assert texts
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    part = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace("</Types>", part)
    namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    parts["xl/sharedStrings.xml"] = f'<sst xmlns="{namespace}">{"".join(texts)}</sst>'
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)


@pytest.mark.parametrize(("formula", "status"), [("SUM(B4:C4)+2", 0), ("G3/4", 1)])
def test_a_cached_result_holds_until_a_cell_that_it_reads_changes(graded, formula, status):
    graded.enter("Zadanie 4", "Anna Żak", "Punkty", "1,5")
    graded.enter("Poprawki", "Anna Żak", "Zadanie 3", f"={formula}")
    as_excel_saves(graded.out / "punkty.xlsx", {formula: 2})
    with_shared_strings(graded.out / "punkty.xlsx")
    saved = (graded.out / "punkty.xlsx").read_bytes()
    assert (graded.grade(), summary(graded)[0]) == (0, "7,5")
    assert (graded.out / "punkty.xlsx").read_bytes() == saved
    work = graded.work()
    work.answer("losses").source = "losses = 1"  # changes G3, her automatic points
    graded.hand_in({ANNA: work})
    assert (graded.grade(), summary(graded)[0], graded.grade()) == (0, "5", status)


@pytest.mark.parametrize(
    ("typed", "what"),
    [("=-brak", "błąd formuły"), ("#NAME?", "błąd formuły"), (datetime.date(2027, 2, 1), "data")],
)
def test_what_excel_made_of_a_comment_reaches_no_student(graded, capsys, typed, what):
    graded.enter("Zadanie 4", "Anna Żak", "Komentarz", typed)
    as_excel_saves(graded.out / "punkty.xlsx", {"-brak": "#NAME?"})
    assert graded.grade() == 1
    assert re.search(f"pole D3: „.*” to {what}", capsys.readouterr().err)
    graded.enter("Zadanie 4", "Anna Żak", "Komentarz", "-brak liczb")
    assert graded.grade() == 0 and "-brak liczb" in graded.feedback("Anna Żak")


def test_a_formula_with_no_result_is_never_a_blank(graded, capsys):
    graded.enter("Poprawki", "Anna Żak", "Zadanie 3", "=2*1")
    assert graded.grade() == 1
    assert "formuła bez zapisanego wyniku" in capsys.readouterr().err


@pytest.mark.parametrize("changed", ["data/nowe/plik.csv", "kurs/_tools/answers/values.py"])
def test_a_correction_to_the_data_or_the_judge_regrades(graded, monkeypatch, tmp_path, changed):
    monkeypatch.setattr(paths, "PACKAGE", shutil.copytree(paths.PACKAGE, tmp_path / "kurs"))
    monkeypatch.setattr(paths, "ROOT", tmp_path)

    def fingerprint():
        marker = Marker({1: graded.master}, True, kernel.Limits(None, 30), tmp_path)
        return marker.fingerprint(HandIn("Anna", ""))

    before = fingerprint()
    assert fingerprint() == before
    (tmp_path / changed).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / changed).write_text("inaczej", encoding="utf-8")
    assert fingerprint() != before


def test_a_mark_survives_new_code_but_not_a_new_answer(graded):
    graded.enter("Zadanie 4", "Anna Żak", "Punkty", 1)
    work = graded.work()
    work.answer("brier").source = "brier = 5"
    work.cells.append(v4.new_markdown_cell("Działa!"))
    graded.hand_in({ANNA: work})
    graded.grade()
    assert summary(graded)[0] == "5"
    work.edit("Wybieram prognozę stałą", "Jednak wybieram model")
    graded.hand_in({ANNA: work})
    graded.grade()
    assert summary(graded) == ["", "", "czeka na ocenę opisową"]
    assert openpyxl.load_workbook(graded.out / "punkty.xlsx")["Zadanie 4"]["C3"].value == 1


def test_a_corrected_master_regrades_keeps_the_marks_and_says_what_changed(graded, runs, capsys):
    graded.enter("Zadanie 4", "Anna Żak", "Punkty", 2)
    graded.masters = shutil.copytree(graded.masters, graded.folder / "wzorce")
    text = graded.path.read_text(encoding="utf-8").replace("(q - y) ** 2", "(q - y) ** 4")
    (graded.masters / "01-proba.md").write_text(text, encoding="utf-8-sig")
    graded.grade()
    assert (summary(graded)[0], len(runs)) == ("6", 1)
    changed = "zadanie 3: ocena automatyczna zmieniła się z 4 na 0"
    assert f"Anna Żak: {changed}" in capsys.readouterr().out
    graded.grade("--time-limit", 31)  # the note outlives another run of the code
    assert (graded.table()["Anna Żak"]["Uwagi"], len(runs)) == (changed, 2)


def test_marks_never_slide_to_another_task_or_vanish_with_a_tab(graded, capsys):
    book = openpyxl.load_workbook(graded.out / "punkty.xlsx")
    book["Poprawki"].title = "Moje"
    book.save(graded.out / "punkty.xlsx")
    assert graded.grade() == 1
    assert "nie ma karty „Poprawki”" in capsys.readouterr().err
    graded.masters = shutil.copytree(graded.masters, graded.folder / "wzorce")
    text = re.sub(
        r":::\{task\} Wynik.*?(?=:::\{task)",
        "",
        graded.path.read_text(encoding="utf-8"),
        flags=re.S,
    )
    (graded.masters / "01-proba.md").write_text(text, encoding="utf-8")
    assert graded.grade() == 1
    assert "Wzorzec ma inne zadania" in capsys.readouterr().err


def test_an_ungradable_hand_in_can_be_marked_by_hand(graded):
    for task, points in {1: 1, 2: 2, 3: 2}.items():
        graded.enter("Poprawki", "Jan Ryś", f"Zadanie {task}", points)
    graded.enter("Zadanie 4", "Jan Ryś", "Punkty", 0)
    graded.grade()
    assert summary(graded, "Jan Ryś") == ["5", "3", "oceniona"]


def test_moved_rows_and_columns_in_the_workbook_do_no_harm(graded):
    graded.enter("Zadanie 4", "Anna Żak", "Punkty", 1)
    book = openpyxl.load_workbook(graded.out / "punkty.xlsx")
    sheet = book["Zadanie 4"]
    sheet.move_range("A3:K3", rows=5)
    sheet.move_range("C2:K9", cols=2)
    book.save(graded.out / "punkty.xlsx")
    graded.grade()
    assert summary(graded)[0] == "9"


def test_thresholds_are_inclusive_adjustable_and_remembered(graded):
    usual = [50, 60, 70, 80, 90]
    assert [grade(t, 10, usual) for t in (4.99, 5, 0.1 * 7 * 10, 9, None)] == [2, 3, 4, 5, None]
    graded.enter("Zadanie 4", "Anna Żak", "Punkty", 0)
    graded.grade("--thresholds", "51%", 61, 71, "80,5", 91)
    graded.grade()
    assert summary(graded)[:2] == ["8", "4"]


def test_a_table_edited_by_hand_is_kept(graded):
    (graded.out / "oceny.csv").write_text("moje notatki", encoding="utf-8")
    graded.grade()
    assert (graded.out / "oceny-zmieniony-1.csv").read_text(encoding="utf-8") == "moje notatki"
    assert "Anna Żak" in graded.table()


def test_another_sheets_folder_is_refused(graded, capsys):
    graded.masters = shutil.copytree(graded.masters, graded.folder / "wzorce")
    shutil.copy(graded.path, graded.masters / "02-inna.md")
    assert graded.grade("--sheet", 2) == 1
    assert "są wyniki arkusza 01-proba" in capsys.readouterr().err


def test_names_and_answers_stay_text(course):
    work, name = course.work(), "=1+1<img src=x>"
    work.find("Odpowiedź do zadania").source = "=SUMA(A1)<script>\x07</script>"
    work.answer("brier").source = "brier = '<b>'"
    course.hand_in({f"{name}_1_assignsubmission_file/a.ipynb": work})
    course.grade()
    assert list(course.table()) == [f"'{name}"]
    row = openpyxl.load_workbook(course.out / "punkty.xlsx")["Zadanie 4"][3]
    assert [(cell.data_type, cell.value[:5]) for cell in row[:2]] == [
        ("s", "=1+1<"),
        ("s", "=SUMA"),
    ]
    for page in course.out.rglob("*.html"):
        text = page.read_text(encoding="utf-8")
        assert "&lt;script&gt;" in text or page.name == "podsumowanie.html"
        assert not any(tag in text for tag in ("<img", "<script", "<b>"))


def test_points_changed_in_the_exported_table_stop_the_semester(course, capsys):
    course.hand_in({"Ola Kot.ipynb": course.work()})
    course.grade()
    semester = ["semester", str(course.out), "--out", str(course.folder / "semestr.csv")]
    table = course.out / "oceny.csv"
    table.write_bytes(table.read_bytes().replace(b";8;", b";9;"))
    assert main(semester) == 1 and f"{table} był zmieniany ręcznie" in capsys.readouterr().err
    assert course.grade() == 0 and "Zmiany z niej się nie liczą" in capsys.readouterr().out
    assert main(semester) == 0
