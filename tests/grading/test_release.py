"""A private worksheet reaches students without its master."""

import nbformat

from kurs._tools.cli import main


def release(course):
    words = ["release", "--sheet", 1, "--masters", course.masters, "--out", course.out]
    assert main(list(map(str, words))) == 0
    return nbformat.read(course.out / "01-proba.ipynb", 4)


def test_it_runs_to_its_end_and_gives_nothing_away(course, capsys):
    notebook, namespace = release(course), {}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            exec(cell.source.replace('ALBUM = ""', 'ALBUM = "123456"'), namespace)
    assert namespace["sheet"].seed == 123456
    assert "○ brier: nierozpoczęte." in capsys.readouterr().out
    text = nbformat.writes(notebook)
    assert not any(secret in text for secret in ("np.where", "0.000731", "poparty liczbami"))


def test_grading_it_against_a_public_master_of_the_same_name_is_refused(course, capsys):
    work = course.work()
    work.edit('"01-proba"', '"04-roc"')
    course.hand_in({"Anna.ipynb": work})
    course.masters = None
    assert course.grade("--sheet", "04") == 1
    assert "opcją --masters" in capsys.readouterr().err and not course.out.exists()
