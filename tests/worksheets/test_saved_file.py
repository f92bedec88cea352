"""The last cell runs the saved file afresh, after what students really do in a notebook."""

import csv
import json
import linecache
import os
import re
import sys
import time
import zipfile
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import sklearn

from kurs._core import paths
from kurs._tools.cli import main
from kurs._tools.content.master_file import read_master
from kurs._tools.judging.undecided import Doubt
from kurs._tools.self_check import afresh
from kurs._tools.self_check.faults import REMEDIES
from kurs._tools.worksheets import versions
from kurs._tools.worksheets.filled import PLACEHOLDER
from kurs.practice import PrivateSheet

pytestmark = pytest.mark.chapter(2)
NAME = "02-log-loss"
TASKS = read_master(paths.ROOT / "exercises" / f"{NAME}.md").checked_tasks
FIRST, LAST = TASKS[0], TASKS[-1]
ESSAY = "Wybieram model A, bo jego log-loss jest wyraźnie niższy niż prognozy stałej."
READY = "✓ Jeśli to cała twoja praca"
DIFFERS = "plik daje inny wynik niż otwarty notatnik."
RAISES = "kod z pliku kończy się błędem."


class Student:
    """Has a worksheet open, with a kernel of its own."""

    def __init__(self, folder, capsys, notebook):
        self.cells = [c | {"source": "".join(c["source"])} for c in json.loads(notebook)["cells"]]
        self.path, self.capsys = folder / "Moje ćwiczenia" / "Mój arkusz.ipynb", capsys
        self.path.parent.mkdir()
        self.restart()

    def find(self, text):
        return next(cell for cell in self.cells if text in cell["source"])

    def edit(self, old, new):
        self.find(old)["source"] = self.find(old)["source"].replace(old, new)

    def restart(self):
        self.kernel = {"__session__": str(self.path)}

    def run(self, code):
        self.capsys.readouterr()
        name = f"<komórka {hash(code)}>"  # IPython keeps each cell's source in the same way
        linecache.cache[name] = len(code), None, code.splitlines(keepends=True), name
        exec(compile(code, name, "exec"), self.kernel)
        return self.capsys.readouterr().out

    def run_all(self):
        for cell in self.cells:
            if cell["cell_type"] == "code" and not re.search(r"plt\.|summary\(", cell["source"]):
                self.run(cell["source"])

    def is_told(self):
        self.path.write_text(json.dumps({"cells": self.cells}), encoding="utf-8")
        return self.run("sheet.summary()")


@pytest.fixture
def student(tmp_path, capsys):
    """Has solved the worksheet and run it."""
    notebook = (paths.ROOT / "notebooks/zadania" / f"{NAME}.ipynb").read_bytes()
    student = Student(tmp_path, capsys, notebook)
    student.edit('ALBUM = ""', 'ALBUM = "123456"')
    student.edit(PLACEHOLDER, ESSAY)
    for task in TASKS:
        student.edit(task.starter, task.solution)
    student.run_all()
    return student


def points(said):
    return float(re.search(r"ten plik dostanie ([\d,]+)", said)[1].replace(",", "."))


def advice(said):
    return " ".join(said.partition("Zanim oddasz plik:")[2].split())


def faults(said):
    assert (READY in said) != bool(advice(said))
    return re.findall(r"✗ (.*)", said.partition("Zanim oddasz plik:")[2])


def test_a_finished_file_with_the_written_answers_length_end_and_time(student):
    student.is_told()
    earlier = time.time() - 150
    os.utime(student.path, (earlier, earlier))
    said = student.run("sheet.summary()")
    assert (points(said), faults(said)) == (8, [])
    assert "ma 12 słów i kończy się tak:" in said
    assert "„jego log-loss jest wyraźnie niższy niż prognozy stałej.”" in said
    assert f"{time.strftime('%H:%M:%S', time.localtime(earlier))} (2 min temu)" in said
    assert str(student.path) in said


def test_an_unreleased_versions_own_text_is_not_taken_for_the_students(student, monkeypatch):
    version = student.kernel["sheet"]._master.version
    released = versions.released(paths.ROOT / "exercises" / f"{NAME}.md")
    earlier = {number: master for number, master in released.items() if number < version}
    monkeypatch.setattr(versions, "released", lambda path: earlier)
    student.edit(FIRST.solution, FIRST.starter)
    student.restart()
    student.run_all()
    said = student.is_told()
    assert "○ Zadanie 1" in said and "komórce tekstowej" not in said
    assert "ma 12 słów i kończy się tak:" in said


def test_an_answer_cell_that_now_raises_gets_the_graders_points(student, tmp_path):
    student.edit(LAST.solution, f"{LAST.answer} = helper_that_was_deleted()")
    said = student.is_told()
    assert faults(said) == [f"Zadanie {LAST.number}: {RAISES}"] and "NameError" in said
    assert "nierozpoczęte" not in said
    out = tmp_path / "wyniki"
    assert main(["grade", str(student.path), "--sheet=02", f"--out={out}", "--no-sandbox"]) == 0
    with (out / "oceny.csv").open(encoding="utf-8-sig", newline="") as file:
        [row] = csv.DictReader(file, delimiter=";")
    assert points(said) == float(row["Punkty automatyczne"].replace(",", ".")) == 8 - LAST.points


def test_a_saved_edit_that_was_never_run(student):
    student.edit(LAST.solution, f"{LAST.solution}\n{LAST.answer} = dict.fromkeys({LAST.answer}, 9)")
    said = student.is_told()
    assert (points(said), faults(said)) == (8 - LAST.points, [f"Zadanie {LAST.number}: {DIFFERS}"])


def test_an_answer_deleted_before_a_restart(student):
    student.cells.remove(student.find(LAST.solution))
    student.restart()
    student.run_all()
    said = student.is_told()
    assert points(said) == 8 - LAST.points
    assert faults(said) == [f"Zadanie {LAST.number}: kod z pliku nie daje odpowiedzi."]


def test_two_words_that_autosave_caught_and_no_album_number(student):
    student.edit(ESSAY, "Wybieram model")
    student.edit('"123456"', '""')
    album, written = faults(student.is_told())
    assert "w otwartym notatniku już jest" in album and "ma tylko 2 słowa" in written


def test_a_corrected_column_and_the_kernels_settings_raise_no_alarm(student):
    for code in ("table = {'p': 1}\ntable['p'] = 'pomyłka'", f"{LAST.answer} = table"):
        student.run(code)
    student.run(f"table['p'] = 2\n{LAST.solution}")
    with sklearn.config_context(transform_output="pandas"):
        said = student.is_told()
    assert (points(said), faults(said)) == (8, [])


def test_a_function_that_fails_a_hidden_case_is_not_called_unsaved(student):
    cheat = f"right = {FIRST.answer}\ndef {FIRST.answer}(y, p):\n    return right(y, p.clip(0.01))"
    student.edit(FIRST.solution, f"{FIRST.solution}\n{cheat}")
    student.run_all()
    assert "✓" in student.run(f"sheet.check({FIRST.answer!r})")
    said = student.is_told()
    assert points(said) <= 8 - FIRST.points and DIFFERS not in said


def test_tasks_that_the_lecturer_would_have_to_mark_come_with_what_to_change(student):
    losses = TASKS[1]
    student.edit(FIRST.solution, f"def {FIRST.answer}(y, p):\n    print(0.367)")
    student.edit(losses.solution, f"{losses.answer} = float(input('Ile? '))")
    student.edit(LAST.solution, f"{LAST.answer} = Out[9]")
    said = student.is_told()
    prints, asks, earlier = faults(said)
    assert "wypisuje wynik" in prints and "na „return wynik”" in advice(said)
    assert "„input”" in asks and "wpisz w kodzie samą wartość" in advice(said)
    assert "„Out”" in earlier and "przypisz wynik do zmiennej" in advice(said)
    assert "nie licząc zadań ze znakiem „?”" in said and "zrestartuj" not in said


def test_every_doubt_has_a_remedy():
    assert set(REMEDIES) == set(Doubt)


def test_a_file_of_ones_own_and_code_that_is_stopped_are_not_blamed_on_saving(student):
    (student.path.parent / "moje.csv").write_text("1", encoding="utf-8")
    student.edit(TASKS[1].solution, f"{TASKS[1].answer} = pd.read_csv('moje.csv')")
    student.edit(LAST.solution, f"import os\n{LAST.answer} = os._exit(1)")
    said = student.is_told()
    own_file, stopped = faults(said)
    assert "plik, którego nie będzie przy ocenianiu" in own_file and "przerwać" in stopped
    assert "zrestartuj" not in said


def test_an_error_that_costs_nothing_is_said_to_cost_nothing(student):
    student.edit(LAST.solution, f"print(never_defined, {'1, ' * 30})\n{LAST.solution}")
    said = student.is_told()
    assert (points(said), faults(said)) == (8, [])
    assert re.search(r"nie traci się punktów.*\n.*never_defined.*…”: NameError", said)


def test_a_file_too_large_for_the_grader(student):
    student.cells[0]["metadata"] = {"ballast": "x" * 31_000_000}
    assert "ponad 30 MB" in faults(student.is_told())[0]


def test_a_python_that_does_not_start_gives_no_points_and_no_praise(student, monkeypatch):
    monkeypatch.setattr(afresh, "PROGRAM", "import no_such_module")
    student.kernel["__vsc_ipynb_file__"] = student.kernel.pop("__session__")  # as VS Code names it
    said = student.is_told()
    assert "no_such_module" in faults(said)[0] and "dostanie" not in said


def test_the_stop_button_gives_one_line_and_no_praise(student, monkeypatch):
    monkeypatch.setattr(afresh.subprocess, "run", Mock(side_effect=KeyboardInterrupt))
    said = student.is_told()
    assert "Sprawdzanie przerwano" in said and READY not in said


@pytest.mark.parametrize("content", [None, b"{"])
def test_with_no_readable_file_it_says_whose_points_these_are(student, content):
    if content:
        student.path.write_bytes(content)
    said = student.run("sheet.summary()")
    assert "a nie pliku, który oddasz" in said and said.count("• czy") == 4 and READY not in said


def test_colab_is_asked_for_the_notebook(student, monkeypatch):
    student.edit(LAST.solution, LAST.starter)
    replies = {"get_ipynb": {"ipynb": {"cells": student.cells, "metadata": {"colab": {}}}}}
    message = SimpleNamespace(blocking_request=lambda kind, timeout_sec: replies[kind])
    monkeypatch.setitem(sys.modules, "google.colab", SimpleNamespace(_message=message))
    assert points(student.run("sheet.summary()")) == 8 - LAST.points
    replies["get_ipynb"] = None  # the page did not answer in time
    assert "a nie pliku, który oddasz" in student.run("sheet.summary()")


def test_data_from_before_the_album_number_are_named(student):
    check, losses = 'sheet.check("losses")', TASKS[1].solution
    student.edit('"123456"', '""')
    student.restart()
    student.run_all()
    student.edit('ALBUM = ""', 'ALBUM = "123456"')
    for _ in range(2):
        student.run(student.find("ALBUM = ")["source"])
    stale = "przed wpisaniem obecnego numeru albumu"
    assert stale in student.run(f"{losses}\n{check}")
    assert stale in student.run(f"kept, losses = losses, dict.fromkeys(losses, 9)\n{check}")
    student.run_all()
    assert stale in student.run(f"losses = kept\n{check}")
    assert stale not in student.run(f"losses = dict.fromkeys(losses, 9)\n{check}")
    assert "✓ Zadanie 2" in student.run(f"{losses}\n{check}")


RUBRIC = read_master(paths.ROOT / "exercises" / f"{NAME}.md").tasks[-1].rubric


def shows_rubric(student, rubric=RUBRIC):
    return " ".join(rubric.split()) in " ".join(student.run("sheet.rubric()").split())


def test_the_rubric_is_shown_once_every_task_has_an_answer(student):
    student.edit(ESSAY, "Model A.")
    assert "rubric()" not in student.is_told()
    student.run(f"{FIRST.answer} = None")
    said = student.run("sheet.rubric()")
    assert "○ Zadanie 1: nie ma odpowiedzi" in said and "opisowa ma 2 słowa" in said
    student.run(FIRST.wrong[0].code)
    assert not shows_rubric(student)
    student.edit("Model A.", ESSAY)
    student.cells.append({"cell_type": "code", "source": "sheet.rubric()"})
    said = student.is_told()  # the grader passes over the call
    assert points(said) == 8 and "Inne uwagi" not in said and "rubric()" not in said
    assert shows_rubric(student)


def test_with_no_readable_file_the_rubric_needs_only_the_code(student):
    assert shows_rubric(student)
    student.run(f"{FIRST.answer} = None")
    assert not shows_rubric(student)


@pytest.mark.parametrize("archive", ["worksheets.zip", "worksheets-0.2.0.zip"])
def test_a_released_worksheet_shows_its_own_rubric(tmp_path, capsys, archive):
    student = Student(tmp_path, capsys, released(archive, NAME))
    student.run_all()
    assert shows_rubric(student, student.kernel["sheet"]._master.tasks[-1].rubric)


def test_a_private_sheet_has_no_rubric():
    assert not hasattr(PrivateSheet("21", "123456", {}), "rubric")


def released(archive, name):
    with zipfile.ZipFile(paths.ROOT / "tests" / "released" / archive) as files:
        return files.read(next(each for each in files.namelist() if name in each))


@pytest.mark.parametrize("archive", ["worksheets.zip", "worksheets-0.2.0.zip"])
def test_a_released_worksheet_gets_the_same_last_cell(tmp_path, capsys, archive):
    student = Student(tmp_path, capsys, released(archive, NAME))
    student.run_all()
    student.cells.remove(student.find(f"{LAST.answer} = "))
    said = student.is_told()
    assert points(said) == 8 - LAST.points and f"Zadanie {LAST.number}: {DIFFERS}" in faults(said)


def test_a_private_sheet_shows_the_answers_that_its_file_gives(tmp_path, capsys, monkeypatch):
    student = Student(tmp_path, capsys, released("lecturer.zip", "do-rozdania/21"))
    monkeypatch.chdir(student.path.parent)
    (student.path.parent / "dane").mkdir()
    (student.path.parent / "dane" / "wagi.csv").write_text("0.25", encoding="utf-8")
    student.edit('ALBUM = ""', 'ALBUM = "123456"')
    student.edit("return None", "return 1")
    student.edit('"model": None', '"model": y.sum() * 0')
    student.edit("brier = None", 'brier = np.loadtxt("dane/wagi.csv")')
    student.edit(PLACEHOLDER, ESSAY)
    student.run_all()
    said = student.is_told()
    assert faults(said) == [] and "Zadanie 3: brier = 0.25" in said and "12 słów" in said
    student.edit("return 1", "return None")
    student.edit("* 0", "* 0 + 1")
    student.edit("np.loadtxt", "np.laodtxt")
    student.edit(ESSAY, "")
    said = student.is_told()
    assert faults(said)[:2] == [f"Zadanie {number}: {DIFFERS}" for number in (1, 2)]
    assert faults(said)[2] == f"Zadanie 3: {RAISES}"
    assert "nie ma tekstu" in faults(said)[3] and "AttributeError" in said
    assert "○ Zadanie 1: brak odpowiedzi log_loss" in said
    student.edit("return None", "print(1)")
    student.edit('np.laodtxt("dane/wagi.csv")', "Out[3]")
    said = student.is_told()
    assert "na „return wynik”" in advice(said) and "przypisz wynik do zmiennej" in advice(said)
