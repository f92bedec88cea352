"""Every task of every worksheet: right answers pass, wrong ones are named, blanks earn nothing."""

import functools
import itertools
import re

import nbformat
import numpy as np
import pytest

from kurs._core import paths
from kurs._tools.answers.judge import Status, judge
from kurs._tools.answers.reference import references
from kurs._tools.content.book import Book
from kurs._tools.content.master import code_of
from kurs._tools.content.master_file import read_master
from kurs._tools.content.quiz import quiz_path

MASTERS = {path.stem: read_master(path) for path in Book(paths.ROOT).masters}
TASKS = [(name, task.answer) for name, m in MASTERS.items() for task in m.checked_tasks]
ALBUMS = (123456, 98765, 412007)
MANY_ALBUMS = [int(album) for album in np.random.default_rng(0).integers(1000, 999_999, 20)]

each_sheet = pytest.mark.parametrize("name", MASTERS)
each_task = pytest.mark.parametrize(("name", "answer"), TASKS)


@functools.cache
def solved(name, album, hidden=False):
    return references(MASTERS[name], album, hidden)


def verdict(reference, code):
    return judge(reference, reference.run(code))


def assert_solvable(reference):
    task = reference.task
    for code in [task.solution, *task.right]:
        assert (found := verdict(reference, code)).status is Status.RIGHT, (code, found.message)
    assert verdict(reference, task.starter).status is Status.BLANK, task.answer


@each_task
def test_right_answers_pass_and_a_blank_earns_nothing(name, answer):
    for album, hidden in zip(ALBUMS, (False, True, True), strict=True):
        assert_solvable(solved(name, album, hidden)[answer])


@each_task
def test_each_wrong_answer_gets_its_own_message(name, answer):
    reference = solved(name, ALBUMS[0], False)[answer]
    for mistake in reference.task.wrong:
        found = verdict(reference, mistake.code)
        assert (found.status, found.message.split("\n")[0]) == (Status.WRONG, mistake.message)
        assert ("oczekiwano" in found.message) == reference.is_function


@pytest.mark.chapter(6)
@pytest.mark.parametrize("album", [35817, 827874, 412007, 412015])
@pytest.mark.parametrize("solver", ["lbfgs", "newton-cg", "newton-cholesky"])
def test_a_calibrator_fitted_on_the_wrong_rows_fails_even_near_the_optimum(album, solver):
    reference = solved("06-kalibracja", album)["platt_parameters"]
    assert_solvable(reference)
    for mistake in reference.task.wrong:
        code = mistake.code.replace("C=np.inf", f"C=np.inf, solver={solver!r}")
        assert verdict(reference, code).status is not Status.RIGHT, mistake.message


@each_task
def test_a_copied_number_or_a_constant_fails(name, answer):
    mine, theirs = solved(name, ALBUMS[0], False)[answer], solved(name, ALBUMS[1], True)[answer]
    copied = (lambda *_: mine.expected[0].value) if mine.is_function else theirs.model
    assert judge(mine, copied).status is not Status.RIGHT


@each_sheet
def test_the_sheet_is_complete(name):
    master = MASTERS[name]
    assert master.partial_credit and sum(task.points for task in master.tasks) == 10
    assert 4 <= len(master.checked_tasks) < len(master.tasks)
    for task in master.checked_tasks:
        assert task.hints and task.right and len(task.wrong) >= 2, task.answer
        assert task.hidden or not solved(name, ALBUMS[0], False)[task.answer].is_function


@each_sheet
def test_the_core_of_the_chapter_is_enough_for_eight_points(name):
    tasks = MASTERS[name].tasks
    starred = [task for task in tasks if any("z gwiazdką" in cell.source for cell in task.cells)]
    assert sum(task.points for task in starred) <= 2


@pytest.mark.chapter(25)
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("album", [401446, 570523, 83276])
def test_the_model_with_an_interaction_converges(album):
    """Split by survival alone, these albums got no woman of the upper classes who died."""
    master, scope = MASTERS["25-jedna-prognoza"], {}
    references(master, album, until="forecast_interval", scope=scope)
    for code in code_of(master.tasks[-1].cells, "show"):
        exec(code, scope)
    assert scope["richer"].fit(disp=False).mle_retvals["converged"]


@each_sheet
def test_the_students_notebook_gives_nothing_away(name):
    notebook = nbformat.read(paths.ROOT / "notebooks" / "zadania" / f"{name}.ipynb", 4)
    text = "\n".join(cell.source for cell in notebook.cells)
    for task in MASTERS[name].tasks:
        secrets = [task.solution, task.hidden, task.rubric, *task.right, *task.hints]
        assert [secret for secret in secrets if secret and secret in text] == []


def test_every_chapter_has_a_worksheet():
    """But for a lecturer's own, which has no quiz either."""
    assert [c.stem for c in Book(paths.ROOT).chapters if quiz_path(c).is_file()] == list(MASTERS)


@pytest.mark.slow
@each_sheet
def test_many_variants_are_solvable_distinct_and_strict(name):
    variants = [references(MASTERS[name], album, hidden=True) for album in MANY_ALBUMS]
    for task in MASTERS[name].checked_tasks:
        versions = [variant[task.answer] for variant in variants]
        for reference in versions:
            assert_solvable(reference)
        for mistake in task.wrong:  # on a student's data a slip may happen to do no harm
            harmless = [all(r.agree(r.results_of(mistake.code), r.expected)) for r in versions]
            assert np.mean(harmless) <= 0.1, mistake.message
        if not versions[0].is_function:
            pairs = itertools.permutations(versions, 2)
            copied = [all(a.agree(a.results(b.model), a.expected)) for a, b in pairs]
            assert np.mean(copied) <= 0.02, task.answer


def test_the_site_holds_no_master(site):
    """Last, since it waits for the build."""
    published = [p for p in site.rglob("*") if p.suffix in (".md", ".html", ".ipynb", ".txt")]
    marks = re.compile(r"\{task\}|def random_case|tags: \[solution\]")
    marked = {p.stem for p in published if marks.search(p.read_text(encoding="utf-8"))}
    assert marked <= {"wlasne-arkusze"}  # the lecturer's guide has an example of its own
