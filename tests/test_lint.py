"""ruff on all code, the chapters' cells included; mypy on the source."""

import random
import subprocess
import sys

import nbformat
import pytest

from kurs._core import paths
from kurs._tools.build import cells
from kurs._tools.content.book import Book
from kurs._tools.exam import choosing, drawing, plots


def run(*command):
    result = subprocess.run(command, cwd=paths.ROOT, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("command", ["ruff check .", "ruff format --diff .", "mypy"])
def test_python(command):
    run(sys.executable, "-m", *command.split())


@pytest.mark.parametrize(
    "page",
    [page for page in Book(paths.ROOT).pages if cells.code_cells(cells.read(page))]
    + Book(paths.ROOT).masters,
    ids=lambda p: f"{p.parent.name}/{p.stem}",
)
def test_cells(page, tmp_path):
    notebook = tmp_path / f"{page.stem}.ipynb"
    notebook.write_text(nbformat.writes(cells.read(page)), encoding="utf-8")
    # A master defines each answer many times, and imports for the student's sake.
    for_masters = ["--ignore=F401,F811", "--config=builtins=['sheet']"]
    options = for_masters if page.parent.name == "exercises" else []
    run(sys.executable, "-m", "ruff", "check", "--config=pyproject.toml", *options, notebook)


def test_exam_templates(tmp_path):
    book = Book(paths.ROOT)
    for template in choosing.public_templates(book, book.chapters):
        code = f"{template.draw}{template.plot}".strip()
        if code:
            (tmp_path / f"{template.name}.py").write_text(f"{code}\n", encoding="utf-8")
    given = f"--config=builtins={[*drawing.tools(random.Random()), *plots.tools(None)]}"
    run(sys.executable, "-m", "ruff", "check", "--config=pyproject.toml", given, tmp_path)
