"""One batch of realistic hand-ins. Each gets the mark that a fair person would give."""

import copy
import re

import pytest
from nbformat import v4

from kurs._core import paths
from kurs._tools.content.book import Book
from kurs._tools.worksheets import install_cell
from kurs._tools.worksheets.filled import PLACEHOLDER

FULL = ("1,5", "2,5", "4")
WRONG_LOSS = "def log_loss(y, p):\n    return -np.mean(np.log2(np.where(y == 1, p, 1 - p)))"
LOSSES_BY_HAND = """
def by_hand(p):
    return -np.mean(np.log(np.where(y == 1, p, 1 - p)))
losses = {"model": by_hand(p), "stała": by_hand(np.full(40, y.mean()))}"""
CASES = {}


def case(*points):
    def register(spoil):
        CASES[spoil.__name__] = spoil, points or FULL
        return spoil

    return register


@case()
def clean(work):
    pass


@case("0", "0", "0")
def untouched(work):
    for name in ("log_loss", "losses", "brier"):
        work.answer(name).source = "def log_loss(y, p):\n    return None\nlosses = brier = None"


@case()
def every_cell_duplicated(work):
    work.cells[:] = [twin for cell in work.cells for twin in (cell, copy.deepcopy(cell))]


@case()
def blank_starters_left_below_the_answers(work):
    work.add("def log_loss(y, p):\n    return None", before=work.answer("losses"))
    work.add("brier = None")


@case()
def given_cells_and_checks_deleted(work):
    gone = ("default_rng", "q = p**2", "sheet.check")
    work.cells[:] = [c for c in work.cells if not any(text in c.source for text in gone)]


@case()
def cells_added(work):
    work.add("import matplotlib.pyplot as plt\nplt.hist(p)\nplt.show()", work.answer("brier"))
    work.add("", work.answer("brier"))


@case("1,5", "2,5", "0")
def check_edited_to_praise_a_wrong_answer(work):
    work.answer("brier").source = "brier = 17"
    work.edit('sheet.check("brier")', 'print("✓ Zadanie 3: dobrze.")')


@case("1,5", "0", "0")
def data_changed_to_fit_the_answers(work):
    work.edit("default_rng(sheet.seed)", "default_rng(1)")


@case()
def answer_in_a_new_cell(work):
    work.add(work.answer("brier").source, before=work.find('sheet.check("brier")'))
    work.answer("brier").source = "brier = None"


@case()
def function_at_the_very_end(work):
    work.add(work.answer("log_loss").source)
    work.answer("log_loss").source = "def log_loss(y, p):\n    return None"


@case()
def wrong_attempts_above_the_final_ones(work):
    work.add(WRONG_LOSS, before=work.answer("log_loss"))
    work.add("brier = 0.5", before=work.answer("brier"))


@case("1,5", "2,5", "0")
def right_attempt_above_a_wrong_final_one(work):
    work.add("brier = np.mean(np.abs(q - y))")


@case()
def name_reused_for_something_else(work):
    work.add("for losses in (1.0, 2.0):\n    print(losses)")


@case()
def dict_refilled_for_another_task(work):
    work.add("losses.clear()\nlosses = {'zwykły': 1, 'stanowczy': 2}")


@case()
def helper_and_constant_renamed_later(work):
    work.edit("def log_loss", "eps, ln = 0, np.log\ndef log_loss")
    work.edit("-np.mean(np.log(", "-np.mean(eps + ln(")
    work.add("for eps in (0.1, 0.2):\n    ln = np.log(eps)")


@case()
def cells_out_of_order(work):
    work.answer("brier").source = "errors = square(q - y)\nbrier = fmean(errors)"
    work.add("from statistics import fmean\ndef square(x):\n    return x * x")


@case()
def abandoned_attempt_that_only_runs_when_retried(work):
    work.add("brier = later + 1", before=work.answer("brier"))
    work.add("later = 1")


@case()
def saved_by_colab(work):
    for cell in work.cells:
        cell.metadata = {"id": "aB3"}
        del cell["id"]
    work.notebook.update(metadata={"colab": {"provenance": []}}, nbformat_minor=0)
    work.edit("import numpy", "from google.colab import drive\nimport numpy")


@case()
def downloaded_from_the_site(work):
    work.add(install_cell.source("git+https://example.org/kurs"), before=work.find("ALBUM = "))


@case()
def another_kernel(work):
    work.notebook.metadata.kernelspec = {"name": "conda-base-py", "display_name": "base"}


@case()
def pip_left_in(work):
    work.edit("import numpy", "%pip install --no-index no-such-package\n!pip list\nimport numpy")


@case()
def magics_and_await(work):
    work.edit("brier = ", "%%time\nbrier = ")
    work.edit("import numpy", "%matplotlib inline\n%load_ext autoreload\nimport numpy")
    work.edit("losses = ", "import asyncio\nzero = await asyncio.sleep(0, 0)\nlosses = ")
    work.edit('"model": log_loss', '"model": zero + log_loss')


@case()
def input_left_in(work):
    work.edit("brier = ", 'n = int(input("Ile? "))\nbrier = ')


@case()
def album_typed_at_a_prompt(work):
    cell = work.find("ALBUM = ")
    album = re.search(r"\d{6}", cell.source)[0]
    cell.source = cell.source.replace(f'"{album}"', 'input("Album: ")')
    cell.outputs = [v4.new_output("stream", text=f"Numer albumu: {album}. Dane…")]


@case()
def right_code_that_warns(work):
    work.edit("    return -np.mean(np.log", "    np.log(0.0)\n    return -np.mean(np.log")
    work.edit("brier = ", "import warnings\nwarnings.warn('uwaga')\nbrier = ")


@case()
def errors_in_unrelated_cells(work):
    for code in ("1 / 0", "to nie jest kod (", "import sys\nsys.exit()", "exit()"):
        work.add(code, before=work.answer("losses"))


@case("0", "0", "4")
def import_shadows_a_wrong_answer(work):
    work.answer("log_loss").source = WRONG_LOSS
    work.add("from sklearn.metrics import log_loss")


@case()
def import_shadows_a_right_answer(work):
    work.add("from sklearn.metrics import log_loss")


@case("0", "2,5", "4")
def imported_and_not_written(work):
    work.answer("log_loss").source = "from sklearn.metrics import log_loss"


@case("0", "2,5", "4")
def fails_only_a_hidden_case(work):
    work.edit("    return -np.mean(np.log", "    p = p.clip(0.01)\n    return -np.mean(np.log")


@case("1,5", "0", "4")
def endless_loop(work):
    work.answer("losses").source = "import math\nwhile True:\n    pass"
    work.answer("brier").source = "brier = math.fsum((q - y) ** 2) / 40"


@case("0", "2,5", "4")
def endless_loop_in_a_function_that_ignores_interrupts(work):
    loop = "    while True:\n        try:\n            pass\n        except:\n            pass"
    work.answer("log_loss").source = f"def log_loss(y, p):\n{loop}"
    work.answer("losses").source = LOSSES_BY_HAND


@case("1,5", "0", "4")
def runaway_memory(work):
    work.answer("losses").source = "kept = []\nwhile True:\n    kept.append(np.ones(10**7))"


@case("1,5", "0", "4")
def endless_printing(work):
    work.answer("losses").source = "while True:\n    print('x' * 1000)\n    display('x')"


@case("1,5", "0", "4")
def kernel_killed(work):
    work.answer("losses").source = "import os\nos._exit(1)"


@case()
def written_answer_in_a_new_cell(work):
    work.find("Odpowiedź do zadania").source = f"**Odpowiedź do zadania 4:**\n\n{PLACEHOLDER}"
    work.cells.insert(3, v4.new_markdown_cell("Wybieram prognozę stałą."))


@case()
def written_answer_as_a_comment(work):
    work.cells.remove(work.find("Odpowiedź do zadania"))
    work.add("# Wybieram prognozę stałą.")


def test_one_untidy_hand_in_gets_a_fair_mark_in_the_quick_suite(course):
    work = course.work()
    for spoil in (pip_left_in, check_edited_to_praise_a_wrong_answer, written_answer_in_a_new_cell):
        spoil(work)
    work.add(WRONG_LOSS, before=work.answer("log_loss"))
    work.add("raise ValueError('próba')", before=work.answer("losses"))
    course.hand_in({"Anna_1_assignsubmission_file/Kopia (1).IPYNB": work})
    assert course.grade() == 0
    row = course.table()["Anna"]
    assert [row[f"Zadanie {number}"] for number in (1, 2, 3, 4)] == ["1,5", "2,5", "0", ""]
    assert "Wybieram prognozę stałą" in course.feedback("Anna")


@pytest.mark.parametrize("when", ["True", "len(y) == 40"], ids=["always", "on the real data"])
def test_a_function_that_breaks_a_limit_costs_no_task_that_never_calls_it(course, when):
    course.masters = course.folder / "wzorce"
    course.masters.mkdir()
    master = "---\npartial_credit: true\n---\n\n" + course.path.read_text(encoding="utf-8")
    (course.masters / course.path.name).write_text(master, encoding="utf-8")
    work = course.work()
    fatal = f"    if {when}:\n        import os\n        os._exit(1)\n    return"
    work.answer("log_loss").source = WRONG_LOSS.replace("    return", fatal)
    work.answer("losses").source = LOSSES_BY_HAND.replace("by_hand(p),", "9.0,")
    course.hand_in({"Anna.ipynb": work})
    assert course.grade() == 0
    row = course.table()["Anna"]
    assert [row[f"Zadanie {number}"] for number in (1, 2, 3)] == ["0", "1,25", "4"]
    assert re.findall(r"przerwano zadanie (\d)", row["Uwagi"]) == ["1"]


@pytest.fixture(scope="module")
def graded(shared_course):
    files = {}
    for number, (name, (spoil, _)) in enumerate(CASES.items()):
        work = shared_course.work(200_000 + number)
        spoil(work)
        files[f"{name}_{number}_assignsubmission_file/Kopia (1) {name}.IPYNB"] = work
    shared_course.hand_in(files)
    assert shared_course.grade("--time-limit", 12) == 0
    return shared_course


def test_several_usual_slips_at_once_cost_nothing(course):
    work = course.work()
    blank_starters_left_below_the_answers(work)
    given_cells_and_checks_deleted(work)
    errors_in_unrelated_cells(work)
    course.hand_in({"Anna.ipynb": work})
    assert course.grade() == 0
    assert tuple(course.table()["Anna"][f"Zadanie {n}"] for n in (1, 2, 3)) == FULL


@pytest.mark.slow
@pytest.mark.parametrize("name", CASES)
def test_the_mark_is_fair(graded, name):
    row = graded.table()[name]
    assert tuple(row[f"Zadanie {n}"] for n in (1, 2, 3)) == CASES[name][1], graded.feedback(name)
    assert (row["Suma"], row["Ocena"], row["Status"]) == ("", "", "czeka na ocenę opisową")
    assert "Wybieram prognozę stałą" in graded.feedback(name)


@pytest.mark.slow
def test_the_lecturer_learns_what_was_stopped(graded):
    table = graded.table()
    assert "dłużej niż 12 s" in table["endless_loop"]["Uwagi"]
    assert "wyłączył jądro" in table["kernel_killed"]["Uwagi"]
    assert "zmieniono podany kod" in table["data_changed_to_fit_the_answers"]["Uwagi"]
    assert table["clean"]["Uwagi"] == table["pip_left_in"]["Uwagi"] == ""


@pytest.mark.slow
def test_feedback_reveals_no_solution_or_hidden_case(graded):
    assert "myli się na dodatkowych" in graded.feedback("fails_only_a_hidden_case")
    assert "oczekiwano: 0.367" in graded.feedback("import_shadows_a_wrong_answer")
    for name in CASES:
        assert not re.search(r"0\.00073|np\.where|poparty liczbami", graded.feedback(name))


@pytest.mark.slow
@pytest.mark.parametrize("path", Book(paths.ROOT).masters, ids=lambda path: path.stem)
def test_each_real_worksheet_gives_full_marks_for_its_solutions(course, path):
    course.use_public(path.stem)
    course.hand_in({"Anna.ipynb": course.work(), "Blank.ipynb": blank(course)})
    assert course.grade() == 0
    anna, nobody = course.table()["Anna"], course.table()["Blank"]
    points = sum(task.points for task in course.master.checked_tasks)
    assert (float(anna["Punkty automatyczne"].replace(",", ".")), anna["Uwagi"]) == (points, "")
    assert (nobody["Suma"], nobody["Ocena"]) == ("0", "2")


def blank(course):
    work = course.work()
    work.cells[:] = copy.deepcopy(course.worksheet.cells)
    work.edit('ALBUM = ""', 'ALBUM = "654321"')
    return work
