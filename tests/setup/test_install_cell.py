"""A downloaded notebook's first cell: at home, on a bare Python, and as in Colab."""

import json
import os
import sys

import numpy as np
import pandas as pd
import pytest
import sklearn
from nbformat import v4

from kurs._tools.worksheets import install_cell
from kurs._tools.worksheets.versions import bare

UV = [sys.executable, "-m", "uv"]
# Runs cells in a new kernel, and prints what a reader would see under each.
KERNEL = """
import json, sys, nbclient
from nbformat import v4

notebook = v4.new_notebook(cells=list(map(v4.new_code_cell, json.load(sys.stdin))))
nbclient.execute(notebook, allow_errors=True)
with open("seen.json", "w") as file:
    json.dump([[o.get("traceback") or o.text for o in c.outputs] for c in notebook.cells], file)
"""
VERSIONS = (
    "import numpy, pandas, sklearn\nprint(*(m.__version__ for m in (numpy, pandas, sklearn)))"
)


@pytest.mark.parametrize("requirement", ["", "./nie-ma"])
def test_where_the_course_is_installed_it_does_nothing(requirement, capsys):
    exec(install_cell.source(requirement), {})
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("requirement", "message"), [("", "Pobierz cały kurs"), ("./nie-ma", "się nie udała")]
)
def test_where_it_cannot_install_it_stops_and_says_how(requirement, message, run, tmp_path):
    code = install_cell.source(requirement)
    said = run(sys.executable, "-S", "-Xutf8", "-", input=code, cwd=tmp_path, code=1)
    assert message in said.splitlines()[-1] and "Instalacja i uruchomienie" in said


@pytest.mark.parametrize(
    ("repository", "archive", "installed"),
    [
        ("", "https://example.org/kurs.zip", "https://example.org/kurs.zip"),
        ("", "http://example.org/kurs.zip", ""),
        (
            "git+https://example.org/a/b",
            "https://example.org/kurs.zip",
            "git+https://example.org/a/b",
        ),
    ],
)
def test_it_links_the_zip_and_installs_only_over_a_safe_connection(repository, archive, installed):
    notebook = v4.new_notebook(cells=[v4.new_markdown_cell("# A"), v4.new_code_cell("1")])
    install_cell.add_to(notebook, repository, archive)
    _, link, cell, _ = notebook.cells
    assert f"]({archive})" in link.source and cell.source == install_cell.source(installed)
    assert bare(link.source) in map(bare, install_cell.LINES)  # so it is nobody's written answer


@pytest.mark.slow
def test_over_other_libraries_it_asks_for_one_restart(clone, library_pins, tmp_path, run):
    venv = tmp_path / "colab"
    python = venv / ("Scripts" if os.name == "nt" else "bin") / "python"
    run(*UV, "venv", "--seed", "--python", sys.executable, venv)
    install = [*UV, "pip", "install", "--python", venv, "--no-deps", "--link-mode=hardlink"]
    run(*install, "--requirements=-", input=library_pins)
    run(*install, "numpy<2.4", "pandas<3", "scikit-learn<1.9", "pytz")

    def session(*cells):
        env = os.environ | {"PIP_NO_COMPILE": "0"}  # to pip, this means "don't compile"
        run(python, "-c", KERNEL, input=json.dumps(cells), cwd=tmp_path, env=env)
        return json.loads((tmp_path / "seen.json").read_bytes())

    cell = install_cell.source(f"git+{clone.as_uri()}")
    pinned = [f"{np.__version__} {pd.__version__} {sklearn.__version__}\n"]
    before, first, again = session(VERSIONS, cell, cell)
    assert not set(before[0].split()) & set(pinned[0].split())
    ((instruction,),) = again  # one line, and no traceback
    assert "uruchom ponownie sesję" in instruction and first[1:] == again

    sheet = "from kurs.practice import Sheet\nSheet('02-log-loss', 123456, globals()).summary()"
    installing, after, summary = session(cell, VERSIONS, sheet)
    assert (installing, after) == ([], pinned)
    assert "Tego pliku nie widzę" in "".join(summary)
