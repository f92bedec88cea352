"""Each fault that `run.py doctor` names. test_bundle.py runs it on a real install."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from types import SimpleNamespace

import pytest


def faults(output):
    lines = [line for line in output.splitlines() if line.startswith("[BŁĄD]")]
    assert all("Co zrobić: " in line for line in lines)
    return [line.split()[1].rstrip(":") for line in lines]


def test_with_nothing_installed_it_says_so_and_installs_nothing(bootstrap, run):
    before = set(bootstrap.root.iterdir())
    said = run(sys.executable, "run.py", "doctor", cwd=bootstrap.root, code=1)
    assert faults(said) == ["Biblioteki", "Jądro"] and len(said.splitlines()) == 8
    assert set(bootstrap.root.iterdir()) == before


def test_a_broken_environment_and_half_a_zip_are_named(bootstrap, run):
    bootstrap.places.PYTHON.parent.mkdir(parents=True)
    bootstrap.places.PYTHON.write_bytes(b"not a program")
    (bootstrap.root / "requirements.txt").unlink()
    said = run(sys.executable, "run.py", "doctor", cwd=bootstrap.root, code=1)
    assert faults(said) == ["Python", "Folder", "Biblioteki", "Jądro"]
    assert "Usuń folder .venv" in said and "brakuje: requirements.txt" in said


def test_a_python_that_is_not_served(bootstrap, monkeypatch):
    newer = {"python": "3.15", "platform": "macos", "arch": "arm64"}
    monkeypatch.setattr(bootstrap.pythons, "this", lambda: newer)
    assert "Zainstaluj Pythona 3.13" in bootstrap.doctor.python().remedy


def test_a_path_too_long_for_windows(bootstrap, monkeypatch):
    monkeypatch.setattr(bootstrap.doctor, "LONGEST_PATH", len(str(bootstrap.root)))
    monkeypatch.setattr(bootstrap.doctor, "_long_paths_work", lambda: False)
    assert not bootstrap.doctor.folder().remedy
    bootstrap.doctor.LONGEST_PATH -= 1
    assert "za długa" in bootstrap.doctor.folder().text


def test_a_folder_that_refuses_writing_is_tried_once(bootstrap, monkeypatch):
    tries = []

    def refuse(path, *words, **options):
        tries.append(path)
        raise PermissionError

    with monkeypatch.context() as windows:
        windows.setattr(os, "open", refuse)
        windows.setattr(tempfile, "TMP_MAX", 3)
        windows.setattr(tempfile, "_os", SimpleNamespace(**vars(os) | {"name": "nt"}))
        finding = bootstrap.doctor.folder()
    assert "nie można zapisywać" in finding.text and len(tries) == 1


def test_a_gigabyte_is_enough_to_work_but_not_to_install(bootstrap, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=1e9))
    assert "Zwolnij" in bootstrap.doctor.disk().remedy
    bootstrap.places.VENV.mkdir()
    bootstrap.install.STAMP.touch()
    assert not bootstrap.doctor.disk().remedy


@pytest.mark.parametrize(
    ("installed", "wrong"),
    [("A_b 1\nc 3", ""), ("A_b 2\nc 2", "a-b"), ("c 4", "a-b, c"), ("a.b 1\nd 2", "d")],
)
def test_pins_are_compared_with_what_is_installed(bootstrap, monkeypatch, installed, wrong):
    pins = "-e .\na-b==1\nc==2 ; old\nc==3 ; new\nd==1 ; windows\n"
    (bootstrap.root / "requirements.txt").write_text(pins, encoding="utf-8")
    monkeypatch.setattr(bootstrap.install, "is_ready", lambda pins: True)
    done = subprocess.CompletedProcess([], 0, installed, "")
    monkeypatch.setattr(subprocess, "run", lambda *words, **options: done)
    text, remedy = bootstrap.doctor.pins()
    assert (text.partition(": ")[2], bool(remedy)) == (wrong, bool(wrong))


def test_a_busy_port_is_a_fault_only_if_there_is_no_other(bootstrap):
    doctor = bootstrap.doctor
    with socket.create_server(("127.0.0.1", 0)) as taken:
        doctor.LAB_PORT = doctor.BOOK_PORT = taken.getsockname()[1]
        text, remedy = doctor.port()
        assert text.count("jest zajęty") == 2 and not remedy
        doctor.LAB_RETRIES = 0
        assert "Zamknij" in doctor.port().remedy
