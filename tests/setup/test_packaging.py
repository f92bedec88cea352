"""Install for real, outside the checkout, under a path with a space and Polish letters."""

import ast
import os
import shutil
import sys

import pytest

from kurs._core import paths
from kurs._tools.build import cells
from kurs._tools.content.book import Book, notebook_path

pytestmark = pytest.mark.slow
UV = [sys.executable, "-m", "uv"]


def notebooks_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.ipynb")}


def students_notebooks():
    book = Book(paths.ROOT)
    names = map(notebook_path, book.student_pages + book.masters)
    return {name: (paths.ROOT / "notebooks" / name).read_bytes() for name in names}


def test_run_py_installs_once_and_survives_a_move_with_no_network(clone, run):
    assert "Instaluję" in run(sys.executable, "run.py", "init", cwd=clone)
    assert "Instaluję" not in run(sys.executable, "run.py", "init", "Moja praca", cwd=clone)
    assert notebooks_in(clone / "Moja praca") == students_notebooks()
    assert run("git", "status", "--porcelain", cwd=clone) == ""

    moved = clone.rename(clone.with_name("inne miejsce"))
    offline = os.environ | {"UV_OFFLINE": "1", "UV_NO_CACHE": "1", "PIP_NO_INDEX": "1"}
    assert "dotychczasowych" in run(sys.executable, "run.py", "init", cwd=moved, env=offline)
    assert notebooks_in(moved / "moje-notatniki") == students_notebooks()


def test_python_3_15_finds_another_and_the_kernel_starts_in_a_code_page(
    clone, run, program, code_page
):
    linked = os.environ | {"UV_LINK_MODE": "hardlink"}  # the test above copies, as students do
    said = run(program("python3.15"), "run.py", "init", cwd=clone, env=linked)
    assert "Python 3.15" in said and "Szukam innej" in said
    assert notebooks_in(clone / "moje-notatniki") == students_notebooks()
    assert "Szukam" not in run(program("python3.15"), "run.py", "init", cwd=clone)
    # As VS Code starts it: without run.py, from elsewhere. Windows-1250 can't decode Ł's bytes.
    run(clone / ".venv/bin/python", "-c", "import kurs.errors", cwd="/", env=code_page(1250))


def test_ones_own_editable_install_has_no_path_to_decode_and_no_solutions(clone, tmp_path, run):
    venv = tmp_path / "venv"
    run(*UV, "venv", "--python", sys.executable, venv)
    run(*UV, "pip", "install", "--python", venv, "--no-deps", "editables", "-e", clone)
    links = [path.read_bytes() for path in venv.rglob("*.pth")]
    assert any(b"klasyfikacja" in link for link in links) and all(map(bytes.isascii, links))
    assert list(venv.rglob("exercises")) == []
    for link in venv.rglob("*.pth"):  # as Python skips them in a folder that iCloud syncs
        link.unlink()
    python = venv / ("Scripts" if os.name == "nt" else "bin") / "python"
    assert clone.name in run(python, "-Xutf8", "-c", "import kurs; print(kurs.__file__)")


def files_in(folder):
    found = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return {path.relative_to(folder): path.read_bytes() for path in found if path.is_file()}


@pytest.mark.chapter(2, 6)
def test_the_installed_command_needs_no_checkout(
    clone, library_pins, tmp_path, start_lab, site, run
):
    run(*UV, "build", "--out-dir", tmp_path / "dist", cwd=clone)
    (wheel,) = tmp_path.glob("dist/*.whl")
    venv, home = tmp_path / "venv", tmp_path / "Mój kurs"
    run(*UV, "venv", "--python", sys.executable, venv)
    (tmp_path / "pins.txt").write_text(library_pins, encoding="utf-8")
    install = [*UV, "pip", "install", "--python", venv]
    run(*install, "--constraints", "pins.txt", wheel, cwd=tmp_path)
    # An install from git is the same files, so all that follows holds for it too.
    run(*install, "--no-deps", "--target", "git", f"git+{clone.as_uri()}", cwd=tmp_path)
    (package,) = venv.glob("[Ll]ib/**/site-packages/kurs")
    assert files_in(tmp_path / "git" / "kurs") == files_in(package)
    clone.rename(tmp_path / "gone")
    home.mkdir()
    scripts = venv / ("Scripts" if os.name == "nt" else "bin")

    run(scripts / "kurs", "init", "praca", cwd=home)
    assert notebooks_in(home / "praca") == students_notebooks()
    assert start_lab(scripts / "kurs", "lab", home / "praca").startswith("http://")
    # Every chapter's imports and every data set work here, and so does a released worksheet.
    code = [c.source for p in Book(paths.ROOT).chapters for c in cells.code_cells(cells.read(p))]
    imports = [
        n for c in code for n in ast.parse(c).body if isinstance(n, ast.Import | ast.ImportFrom)
    ]
    trial = [*map(ast.unparse, imports), "import kurs.data, kurs.practice"]
    trial += ["[getattr(kurs.data, name)() for name in kurs.data.__all__]"]
    trial += ["kurs.practice.Sheet('02-log-loss', 123456, {})"]
    run(scripts / "python", "-c", "\n".join(dict.fromkeys(trial)), cwd=home)
    # The cache is named after the data, pins and code, so it serves only an identical install.
    shutil.copytree(site.parent / "cache", home / "_build" / "cache")
    assert "Wykonuję" not in run(scripts / "kurs", "book", cwd=home)
    page = home / "_build/html/chapters/06-kalibracja.html"
    assert "0.4892" in page.read_text(encoding="utf-8")
