"""A publication replaces what it wrote before, and nothing else."""

import errno
from pathlib import Path

import pytest

from kurs._tools.publish.folder import RECORD, PublishedFolder
from kurs.errors import KursError

FIRST = {"index.html": b"1", "chapters/a.html": b"a", "zalaczniki/Żółty plik.pdf": b"z"}


@pytest.fixture
def out(tmp_path):
    PublishedFolder(tmp_path / "www").replace_with(FIRST)
    return tmp_path / "www"


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_our_files_are_replaced_or_removed_and_other_peoples_stay(out):
    (out / "chapters/moje.html").write_bytes(b"mine")
    assert PublishedFolder(out).replace_with({"index.html": b"2"}) == ["chapters/moje.html"]
    assert files_in(out) == {"index.html": b"2", "chapters/moje.html": b"mine"}
    assert not (out / "zalaczniki").exists()


@pytest.mark.parametrize("name", ["index.html", "nowy.html", "slajdy"])
def test_a_changed_or_foreign_file_in_the_way_stops_everything(out, name):
    (out / name).write_bytes(b"mine")
    before = files_in(out)
    with pytest.raises(KursError, match=name):
        PublishedFolder(out).replace_with(
            {"index.html": b"2", "nowy.html": b"mine", "slajdy/a.html": b"s"}
        )
    assert files_in(out) == before


def test_a_changed_file_outlives_its_page(out):
    (out / "chapters/a.html").write_bytes(b"mine")
    for _ in range(2):
        PublishedFolder(out).replace_with({"index.html": b"1"})
        assert files_in(out) == {"index.html": b"1", "chapters/a.html": b"mine"}


def test_an_unchanged_file_keeps_its_date_for_the_upload(out):
    written = (out / "chapters/a.html").stat()
    PublishedFolder(out).replace_with(FIRST | {"index.html": b"2"})
    assert (out / "chapters/a.html").stat().st_ino == written.st_ino


def test_nothing_is_written_through_a_link_to_another_folder(out, tmp_path):
    (tmp_path / "inne").mkdir()
    try:
        (out / "slajdy").symlink_to(tmp_path / "inne", target_is_directory=True)
    except OSError:
        pytest.skip("this account cannot make links")
    with pytest.raises(KursError, match="slajdy"):
        PublishedFolder(out).replace_with({"slajdy/a.html": b"s"})
    assert list((tmp_path / "inne").iterdir()) == []


def test_an_interrupted_publication_can_be_repeated(out, monkeypatch):
    replace = Path.replace

    def failing(draft, path):
        if path.name == "a.html":
            raise OSError(errno.EACCES, "open in another program")
        return replace(draft, path)

    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(Path, "replace", failing)
        PublishedFolder(out).replace_with(dict.fromkeys(FIRST, b"2"))
    assert set(files_in(out).values()) == {b"2", b"a", b"z"}
    PublishedFolder(out).replace_with(dict.fromkeys(FIRST, b"3"))
    assert files_in(out) == dict.fromkeys(FIRST, b"3")
