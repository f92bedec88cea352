import functools

import pytest

from kurs._tools.cli import main
from kurs._tools.exam import bank, choosing

read_once = functools.cache(bank.read_templates)


@pytest.fixture(autouse=True)
def public_bank_read_once(monkeypatch):
    """Parsing it takes longer than most of these tests."""

    def read(path, public=False):
        return read_once(path, public) if public else bank.read_templates(path)

    monkeypatch.setattr(choosing, "read_templates", read)


@pytest.fixture
def exam(tmp_path, monkeypatch):
    """Run `kurs exam` with these words, and return the text of each file by its name."""
    monkeypatch.chdir(tmp_path)

    def run(words, out="Sesja zimowa ż"):
        assert main(["exam", *words.split(), "--out", out]) == 0
        written = (tmp_path / out).iterdir()
        return {p.name: p.read_text(encoding="utf-8") for p in written if p.suffix != ".mbz"}

    return run


@pytest.fixture
def private(tmp_path):
    """Save a private template in the folder `moje`, as Notepad would."""

    def save(text, name="moje.yml"):
        (tmp_path / "moje").mkdir(exist_ok=True)
        path = tmp_path / "moje" / name
        path.write_text(text, encoding="utf-8-sig", newline="\r\n")
        return path

    return save
