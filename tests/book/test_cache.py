import gc
import shutil
import warnings

import pytest

from kurs._core import paths
from kurs._tools.build.execute import cache_folder
from kurs._tools.build.generate import generate, regenerate
from kurs._tools.site.builder import build


def test_neither_a_prose_edit_nor_sphinx_executes_code(tiny_book, tmp_path):
    runs = tmp_path / "runs.txt"
    tiny_book.edit(
        "use_style()\n", f"use_style()\nwith open({str(runs)!r}, 'ab') as f: f.write(b'x')\n"
    )
    generate(tiny_book.root)
    tiny_book.edit("Dodaj kary", "Zsumuj kary")
    tiny_book.edit("Dwie kary.", "Obie kary.")
    site = build(tiny_book.root, tiny_book.root)
    assert "Obie kary." in (site / "chapters/01-proba.html").read_text(encoding="utf-8")
    assert runs.read_bytes() == b"x"


@pytest.mark.parametrize(
    ("file", "runs_again"),
    [
        ("data/table.csv", True),
        ("data/logits/network.npz", True),
        ("requirements.txt", True),
        ("kurs/style.py", True),
        ("kurs/new_module.py", True),
        ("kurs/report/page.html", True),
        ("data/README.md", False),
        ("kurs/_tools/browser.py", False),
        ("kurs/_tools/new_tool.py", False),
        ("kurs/_tools/grading/batch.py", False),
        ("kurs/_tools/site/static/book.css", False),
    ],
)
def test_only_what_a_chapter_uses_invalidates_the_cache(tiny_book, monkeypatch, file, runs_again):
    monkeypatch.setattr(paths, "PACKAGE", shutil.copytree(paths.PACKAGE, tiny_book.root / "kurs"))
    assert cache_folder(tiny_book.root, tiny_book.root / "_build").is_dir()
    (tiny_book.root / file).parent.mkdir(exist_ok=True)
    with (tiny_book.root / file).open("ab") as changed:
        changed.write(b"\n")
    assert cache_folder(tiny_book.root, tiny_book.root / "_build").is_dir() != runs_again


def test_executing_again_from_nothing_gives_the_same_bytes(tiny_book):
    regenerate(tiny_book.root)
    first = tiny_book.notebook.read_bytes()
    tiny_book.notebook.unlink()
    shutil.rmtree(tiny_book.root / "_build")
    regenerate(tiny_book.root)
    assert tiny_book.notebook.read_bytes() == first


def test_executing_leaves_no_event_loop_open(tiny_book):
    """An open loop holds sockets, and warns in whatever code is running when it is collected."""
    shutil.rmtree(tiny_book.root / "_build")
    gc.collect()
    with warnings.catch_warnings(record=True, action="always", category=ResourceWarning) as said:
        generate(tiny_book.root)
        gc.collect()
    assert [str(warning.message) for warning in said if warning.category is ResourceWarning] == []
