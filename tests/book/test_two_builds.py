"""Two commands in one book take turns, since each removes what the other has cached."""

import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from kurs._tools import locking
from kurs._tools.cli import main

pytestmark = pytest.mark.slow
KURS = """
import pathlib, sys, kurs._tools.cli as cli
if sys.argv[1] == "notebooks":  # the others take the book in the current folder
    cli.paths.ROOT = pathlib.Path.cwd()
sys.exit(cli.main(sys.argv[1:]))
"""
PAUSE = """
import pathlib, time
pathlib.Path({started!r}).touch()
while not pathlib.Path({go_on!r}).exists():
    time.sleep(0.05)
"""
WAITING = "trwa już składanie książki. Czekam, aż się skończy."
COMMANDS = {
    "book": ["book"],
    "notebooks": ["notebooks"],
    "publish": ["publish", "--no-pdf", "--out", "strona"],
    "moodle": ["moodle", "--start", "2027-02-22", "--out", "kurs.mbz"],
}


@pytest.fixture
def start(tiny_book):
    """Start a command on the tiny book, in a process that does not outlive the test."""
    with ExitStack() as stack:

        def run(name):
            command = [sys.executable, "-c", KURS, *COMMANDS[name]]
            process = stack.enter_context(
                subprocess.Popen(
                    command, cwd=tiny_book.root, stdout=subprocess.PIPE, encoding="utf-8"
                )
            )
            stack.callback(process.kill)
            return process

        yield run


def test_a_second_build_waits_while_the_data_change(tiny_book, start, tmp_path):
    started, go_on = tmp_path / "started", tmp_path / "go-on"
    pause = PAUSE.format(started=str(started), go_on=str(go_on))
    tiny_book.edit("\nuse_style()\n", f"\nuse_style(){pause}")
    first = start("book")
    try:
        while not started.exists():
            assert first.poll() is None
            time.sleep(0.05)
        tiny_book.edit("1", "2", tiny_book.root / "data/table.csv")
        second = start("notebooks")
        assert WAITING in second.stdout.readline()
    finally:
        go_on.touch()
    assert WAITING not in first.communicate()[0] and "Zapisano" in second.communicate()[0]
    assert (first.returncode, second.returncode) == (0, 0)


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_says_that_it_waits_before_it_touches_the_build(tiny_book, start, name):
    before = sorted(tiny_book.root.glob("_build/**/*"))
    with locking.building_in(tiny_book.root):
        process = start(name)
        assert any(WAITING in line for line in process.stdout)
        assert sorted(tiny_book.root.glob("_build/**/*")) == before
        process.kill()


def test_serving_the_book_holds_up_no_other_command(tiny_book, start, monkeypatch):
    said = []
    monkeypatch.setattr(
        "kurs._tools.site.builder.serve",
        lambda site, port: said.append(start("notebooks").stdout.readline()),
    )
    monkeypatch.chdir(tiny_book.root)
    assert main(["book", "--serve"]) == 0
    assert said[0].startswith("Zapisano")
