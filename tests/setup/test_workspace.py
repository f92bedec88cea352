import json
import re
import zipfile
from urllib.parse import unquote

import pytest

from kurs._core import paths
from kurs._tools.build import start_page
from kurs._tools.build.workspace import copy_notebooks
from kurs._tools.cli import main
from kurs._tools.content.book import Book
from kurs.errors import KursError


@pytest.fixture
def course(tmp_path):
    files = {
        "_toc.yml": b"format: jb-book\nroot: index\nchapters:\n- file: pages/01\n",
        "pages/01.md": b"# Strona\n",
        "notebooks/dodatki/01.ipynb": b"first",
    }
    for name, content in files.items():
        (tmp_path / "course" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "course" / name).write_bytes(content)
    return Book(tmp_path / "course")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Moje ćwiczenia"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*.ipynb")}


def test_a_students_edit_is_left_alone(course, folder):
    copy_notebooks(course, folder)
    (folder / "dodatki/01.ipynb").write_bytes(b"mine")
    copy_notebooks(course, folder)
    assert contents(folder) == {"01.ipynb": b"mine"}


def test_each_correction_arrives_once_alongside(course, folder, capsys):
    copy_notebooks(course, folder)
    (folder / "dodatki/01.ipynb").write_bytes(b"mine")
    for version in (b"second", b"second", b"third"):
        (course.root / "notebooks/dodatki/01.ipynb").write_bytes(version)
        copy_notebooks(course, folder)
        if version == b"second":
            (folder / "dodatki/01-wersja-2.ipynb").write_bytes(b"mine too")
    expected = {
        "01.ipynb": b"mine",
        "01-wersja-2.ipynb": b"mine too",
        "01-wersja-3.ipynb": b"third",
    }
    assert contents(folder) == expected
    assert capsys.readouterr().out.count("Nowa wersja") == 2


def publish(course, folder, content):
    (course.root / "notebooks/dodatki/01.ipynb").write_bytes(content)
    copy_notebooks(course, folder)


def test_an_untouched_notebook_is_replaced_and_so_is_an_untouched_twin(course, folder, capsys):
    for version in (b"first", b"second", b"first"):
        publish(course, folder, version)
        assert contents(folder) == {"01.ipynb": version}
    assert capsys.readouterr().out.count("zaktualizowanych: 1") == 2
    (folder / "dodatki/01.ipynb").write_bytes(b"mine")
    publish(course, folder, b"third")
    publish(course, folder, b"fourth")
    assert contents(folder) == {"01.ipynb": b"mine", "01-wersja-2.ipynb": b"fourth"}


@pytest.mark.parametrize(
    ("change", "kept"),
    [
        ({"metadata": {"trusted": True}, "source": "a\nb"}, False),
        ({"source": ["a\n", "b "]}, True),
        ({"outputs": [{"output_type": "stream", "text": "1"}], "execution_count": 1}, True),
    ],
)
def test_opening_a_notebook_is_no_change_but_typing_or_running_is(course, folder, change, kept):
    cell = {"cell_type": "code", "source": ["a\n", "b"], "outputs": [], "execution_count": None}
    publish(course, folder, json.dumps({"cells": [cell]}).encode())
    saved = json.dumps({"cells": [cell | change], "metadata": {"a": 1}}, indent=1).encode()
    (folder / "dodatki/01.ipynb").write_bytes(saved)
    publish(course, folder, b"new")
    assert sorted(contents(folder).values()) == [b"new", saved][: 1 + kept]


@pytest.mark.chapter(2, 4)
def test_a_released_folder_is_updated_and_loses_nothing(folder):
    with zipfile.ZipFile(paths.ROOT / "tests/released/workspace.zip") as archive:
        archive.extractall(folder)
    changed = folder / "zadania/04-roc.ipynb"
    changed.write_bytes(work := changed.read_bytes().replace(b'ALBUM = \\"', b'ALBUM = \\"123456'))
    copy_notebooks(Book(paths.ROOT), folder)
    assert b"123456" in work and changed.read_bytes() == work
    assert [path.name for path in folder.rglob("*wersja*.ipynb")] == ["04-roc-wersja-2.ipynb"]
    name = "zadania/02-log-loss.ipynb"
    assert (folder / name).read_bytes() == (paths.ROOT / "notebooks" / name).read_bytes()


@pytest.mark.parametrize("from_wheel", [False, True])
def test_the_start_page_names_run_py_only_where_there_is_one(monkeypatch, from_wheel):
    monkeypatch.setattr(paths, "INSTALLED", from_wheel)
    assert ("run.py" in start_page.text(Book(paths.ROOT))) != from_wheel


def test_the_start_page_links_every_notebook_once(folder):
    copy_notebooks(Book(paths.ROOT), folder)
    links = re.findall(r"\]\((.*?)\)", (folder / "START.md").read_text(encoding="utf-8"))
    assert sorted(folder / unquote(link) for link in links) == sorted(folder.rglob("*.ipynb"))


def test_a_student_gets_none_of_the_lecturers_pages(folder):
    copy_notebooks(Book(paths.ROOT), folder)
    texts = " ".join(path.read_text(encoding="utf-8") for path in folder.rglob("*.ipynb"))
    assert "Czego oczekiwać |" not in texts and not (folder / "dodatki/scenariusze.ipynb").exists()
    names = re.findall(r"\]\([./\w-]*?([\w-]+\.ipynb)", texts)
    assert names and set(names) <= contents(folder).keys()


@pytest.mark.parametrize("left", [{}, {"01.ipynb": b"my notes"}])
def test_an_update_takes_back_a_lecturers_page_unless_it_was_changed(course, folder, left):
    copy_notebooks(course, folder)
    for name, content in left.items():
        (folder / "dodatki" / name).write_bytes(content)
    (course.root / "pages/01.md").write_bytes(b"---\r\naudience: lecturer\r\n---\r\n# Strona\r\n")
    copy_notebooks(course, folder)
    assert contents(folder) == left


def test_a_file_that_we_did_not_put_there_is_kept(course, folder):
    (folder / "dodatki").mkdir(parents=True)
    (folder / "dodatki/01.ipynb").write_bytes(b"mine")
    copy_notebooks(course, folder)
    assert contents(folder) == {"01.ipynb": b"mine", "01-wersja-2.ipynb": b"first"}


def test_a_renamed_file_gets_a_clean_copy(course, folder):
    copy_notebooks(course, folder)
    (folder / "dodatki/01.ipynb").rename(folder / "old.ipynb")
    copy_notebooks(course, folder)
    assert contents(folder) == {"01.ipynb": b"first", "old.ipynb": b"first"}


def test_the_originals_are_no_working_folder(course):
    with pytest.raises(KursError, match="oryginały"):
        copy_notebooks(course, course.root / "notebooks/zadania")


def test_a_folder_inside_the_checkout_hides_from_git(course):
    folder = course.root / "Moje ćwiczenia"
    copy_notebooks(course, folder)
    assert (folder / ".gitignore").read_text(encoding="utf-8") == "*\n"


def test_the_command_explains_a_file_given_for_a_folder(tmp_path, capsys):
    (tmp_path / "plik").touch()
    assert main(["init", str(tmp_path / "plik")]) == 1
    assert "jest plikiem" in capsys.readouterr().err


def test_a_mistyped_command_is_answered_in_polish(capsys):
    with pytest.raises(SystemExit):
        main(["bok"])
    assert "nie ma takiej możliwości" in capsys.readouterr().err
