"""From a wheel to a published course, and from its address to a checked worksheet."""

import json
import os
import sys
import threading
import zipfile
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

import nbformat
import pytest
from bs4 import BeautifulSoup

from kurs._core import paths
from kurs._tools.content.master_file import read_master
from kurs._tools.site.builder import make_server

pytestmark = [pytest.mark.slow, pytest.mark.chapter(2)]
UV = [sys.executable, "-m", "uv"]
# Saves the worksheet, runs it where it lies, and prints what its last cell shows.
HAND_IN = """
import os, sys, nbclient, nbformat
notebook = nbformat.read(sys.argv[1], 4)
os.environ["JPY_SESSION_NAME"] = os.path.abspath(sys.argv[1])
nbclient.execute(notebook, cwd=os.path.dirname(sys.argv[1]))
print([cell for cell in notebook.cells if cell.cell_type == "code"][-1].outputs)
"""


def download(address):
    with build_opener(ProxyHandler({})).open(address) as response:
        return response.read()


def follow(address, selector):
    return urljoin(
        address, BeautifulSoup(download(address), "html.parser").select(selector)[0]["href"]
    )


def scripts(venv):
    return venv / ("Scripts" if os.name == "nt" else "bin")


@pytest.fixture(scope="module")
def address(tmp_path_factory, run, library_pins):
    """Of an edition of one chapter, which a lecturer with only a wheel has put on a server."""
    home = tmp_path_factory.mktemp("Dom prowadzącej")
    run(*UV, "build", "--wheel", "--out-dir", home, paths.ROOT)
    run(*UV, "venv", "--python", sys.executable, home / "venv")
    install = [*UV, "pip", "install", "--python", home / "venv", "--constraints=-"]
    run(*install, *home.glob("*.whl"), input=library_pins)
    kurs, own = scripts(home / "venv") / "kurs", home / "Mój kurs"
    (home / "Regulamin zajęć.pdf").write_bytes(b"%PDF-1.4")
    wishes = ["--chapters", "2", "--author", "Anna Żak", "--attach", "Regulamin zajęć.pdf"]
    run(kurs, "edition", own, *wishes, cwd=home)
    pages = ["pages/zajecia", "pages/instalacja", "chapters/02-log-loss"]  # no appendix, for speed
    toc = "format: jb-book\nroot: index\nchapters:\n" + "".join(f"- file: {p}\n" for p in pages)
    (own / "_toc.yml").write_text(toc, encoding="utf-8")
    (home / "www").mkdir()
    with make_server(home / "www", 0) as server:
        url = f"http://127.0.0.1:{server.server_port}/~zak/kurs/"
        run(kurs, "publish", "--no-pdf", "--out", home / "www/~zak/kurs", "--url", url, cwd=own)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield url
        server.shutdown()


def test_the_lecturers_page_has_their_name_and_file(address):
    page = follow(address, ".bd-docs-nav a[href*=zajecia]")
    assert "Anna Żak" in download(page).decode()
    assert download(follow(page, "article li a")) == b"%PDF-1.4"


def test_a_student_with_only_the_address_gets_a_worksheet_checked(address, tmp_path, run):
    archive = follow(follow(address, ".bd-docs-nav a[href*=instalacja]"), ".course-zip a")
    (tmp_path / "kurs.zip").write_bytes(download(archive))
    with zipfile.ZipFile(tmp_path / "kurs.zip") as files:
        files.extractall(tmp_path / "Pobrane pliki Łucji")
    course = tmp_path / "Pobrane pliki Łucji" / "kurs"
    assert "run.py lab" in (course / "README.md").read_text(encoding="utf-8").splitlines()[2]
    linked = os.environ | {"UV_LINK_MODE": "hardlink"}
    assert "ze źródeł" not in run(sys.executable, "run.py", "init", cwd=course, env=linked)
    assert list(course.rglob("asystenci.ipynb")) == []

    (path,) = course.glob("moje-notatniki/zadania/*.ipynb")
    master = read_master(paths.ROOT / "exercises" / f"{path.stem}.md")
    notebook, task = nbformat.read(path, 4), master.checked_tasks[0]
    for cell in notebook.cells:
        cell.source = cell.source.replace('ALBUM = ""', 'ALBUM = "123456"')
        if cell.cell_type == "code" and f"def {task.answer}(" in cell.source:
            cell.source = task.solution
    nbformat.write(notebook, path)
    python = scripts(course / ".venv") / "python"
    said = run(python, "-Xutf8", "-c", HAND_IN, path, cwd=tmp_path)
    assert "✓ Zadanie 1" in said and "dostanie 1,5 punktu na 8" in said


def test_a_downloaded_notebook_installs_the_course_from_the_zip(address, tmp_path, run):
    chapter = follow(address, ".bd-docs-nav a[href*=chapters]")
    cells = json.loads(download(follow(chapter, ".chapter-links a")))["cells"]
    (cell,) = ("".join(cell["source"]) for cell in cells if cell["id"] == "install")
    assert f"COURSE = '{address}kurs.zip'" in cell
    direct = os.environ | {"no_proxy": "127.0.0.1"}
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"]
    run(*pip, "--target", "lib", f"{address}kurs.zip", cwd=tmp_path, env=direct)
    code = "import kurs.practice as p; p.Sheet('02-log-loss', 123456, {}); print(p.__file__)"
    env = os.environ | {"PYTHONPATH": str(tmp_path / "lib")}
    assert str(tmp_path) in run(sys.executable, "-c", code, cwd=tmp_path, env=env)
