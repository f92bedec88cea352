"""run.py's decisions, with its subprocesses recorded. test_packaging.py runs it for real."""

import ast
import json
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from kurs._core import paths

PINS = ["requirements.txt"]


@pytest.fixture
def setup(bootstrap, monkeypatch):
    """bootstrap.install, on a computer where nothing runs but all is recorded."""
    module = bootstrap.install
    module.calls, module.commands, module.failing, module.pythons_found = [], [], None, {}

    def call(command, **options):
        module.commands.append(command)
        if command[1] != "-m":
            return int(not Path(command[0]).exists())
        if command[3:5] == ["python", "find"]:
            return int(command[-1].split("-")[1] not in module.pythons_found)
        step = "fetch" if command[3:5] == ["python", "install"] else command[2]
        module.calls.append(step)
        if step == "venv":
            shutil.rmtree(command[-1], ignore_errors=True)
            (python := bootstrap.places.python_of(Path(command[-1]))).parent.mkdir(parents=True)
            python.touch()
        if step == "fetch" != module.failing:
            module.pythons_found["3.13"] = sys.executable
        time.sleep(0.05)
        return int(step == module.failing)

    def run(command, **options):
        found = "find" in command and module.pythons_found.get(command[-1].split("-")[1])
        return subprocess.CompletedProcess(command, call(command), found or "", "")

    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr(subprocess, "run", run)
    return module


@pytest.fixture
def started_by(bootstrap, monkeypatch):
    def pretend(python, platform="linux", arch="x86_64"):
        described = {"python": python, "platform": platform, "arch": arch}
        monkeypatch.setattr(bootstrap.pythons, "this", lambda: described)
        return described

    return pretend


def change_pins(setup):
    with (setup.ROOT / "requirements.txt").open("a", encoding="utf-8") as pins:
        pins.write("six==1.0\n")


def test_it_installs_again_only_when_the_pins_change(setup):
    setup.install([*PINS, "requirements-dev.txt"])
    setup.install(PINS)
    assert setup.calls == ["venv", "pip", "uv"]
    change_pins(setup)
    setup.install(PINS)
    assert setup.calls[3:] == ["pip", "uv"]


def test_an_interrupted_install_is_finished_next_time(setup):
    setup.failing = "uv"
    with pytest.raises(SystemExit, match="Sprawdź połączenie"):
        setup.install(PINS)
    setup.failing = None
    setup.install(PINS)
    assert setup.calls == ["venv", "pip", "uv", "pip", "uv"]


def test_a_failed_extra_leaves_the_students_install_ready(setup):
    setup.install(PINS)
    setup.failing = "uv"
    with pytest.raises(SystemExit, match="Sprawdź połączenie"):
        setup.install([*PINS, "requirements-dev.txt"])
    setup.calls.clear()
    setup.install(PINS)
    assert setup.calls == []


def test_a_failed_update_goes_on_with_what_there_is_and_is_tried_again(setup, capsys):
    setup.install(PINS)
    change_pins(setup)
    setup.failing = "pip"
    setup.install(PINS)
    assert "używam dotychczasowych" in capsys.readouterr().out
    setup.failing = None
    setup.install(PINS)
    assert setup.calls[3:] == ["pip", "pip", "pip", "uv"]


def test_an_environment_whose_python_is_gone_is_made_again(setup):
    setup.install(PINS)
    setup.PYTHON.unlink()
    setup.install(PINS)
    assert setup.calls == ["venv", "pip", "uv"] * 2


def test_two_terminals_install_once(setup):
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(setup.install, [PINS, PINS]))
    assert setup.calls == ["venv", "pip", "uv"]


@pytest.mark.parametrize(
    "python", [("3.9",), ("3.15",), ("3.13", "windows", "arm64"), ("3.13", "windows", "win32")]
)
def test_a_python_that_is_not_served_finds_one_that_is(setup, started_by, tmp_path, python):
    started_by(*python)
    (other := tmp_path / "python3.12").touch()
    setup.pythons_found["3.12"] = str(other)
    setup.install(PINS)
    assert [str(other), "-m", "venv", "--clear", str(setup.VENV)] in setup.commands
    assert setup.calls == ["venv", "pip", "venv", "pip", "uv"]
    setup.install(PINS)
    assert len(setup.calls) == 5


def test_with_no_other_python_one_is_fetched(setup, started_by):
    started_by("3.15")
    setup.install(PINS)
    assert setup.calls == ["venv", "pip", "fetch", "venv", "pip", "uv"]


@pytest.mark.parametrize("failing", ["pip", "fetch"])
def test_when_none_can_be_fetched_it_says_which_to_install(setup, started_by, failing):
    started_by("3.15", "windows")
    setup.failing = failing
    with pytest.raises(SystemExit, match=r"Pythona 3\.13 .*64-bit.*„py -3\.13 run\.py”"):
        setup.install(PINS)
    assert not setup.VENV.exists()


def test_a_bundle_names_its_python_and_asks_no_index(setup, started_by):
    setup.WHEELS.mkdir()
    (setup.WHEELS / "bundle.json").write_text(json.dumps(started_by("3.12")), encoding="utf-8")
    started_by("3.13")
    with pytest.raises(SystemExit, match="Zainstaluj Pythona 3.12"):
        setup.install(PINS)
    started_by("3.12", "windows")
    with pytest.raises(SystemExit, match="paczkę dla twojego systemu"):
        setup.install(PINS)
    assert setup.calls == []
    started_by("3.12")
    setup.install(PINS)
    assert ["--no-index" in command for command in setup.commands if "install" in command] == [
        True
    ] * 2


def test_uv_copies_files_and_trusts_the_systems_certificates_unless_told_otherwise(setup):
    os.environ |= {"PIP_INDEX_URL": "a", "UV_DEFAULT_INDEX": "b"}
    setup.install(PINS)
    names = ["UV_LINK_MODE", "UV_SYSTEM_CERTS", "UV_DEFAULT_INDEX"]
    assert [os.environ[name] for name in names] == ["copy", "true", "b"]


@pytest.mark.parametrize(
    ("trusted", "tries"), [("uczelnia.pem", ["uczelnia.pem"]), (None, ["uczelnia.pem", None])]
)
def test_a_campus_certificate_works_there_and_is_harmless_at_home(
    setup, monkeypatch, trusted, tries
):
    os.environ.pop("SSL_CERT_FILE", None)
    os.environ["PIP_CERT"] = "uczelnia.pem"
    used, call = [], subprocess.call

    def network(command, env=None, **options):
        if command[2] != "uv":
            return call(command)
        used.append((env or os.environ).get("SSL_CERT_FILE"))
        return int(used[-1] != trusted)

    monkeypatch.setattr(subprocess, "call", network)
    setup.install(PINS)
    assert used == tries and setup.is_ready(PINS) and "SSL_CERT_FILE" not in os.environ


def test_kurs_is_imported_with_no_pth_file_and_after_a_move(bootstrap, run):
    libraries = bootstrap.places.VENV / "lib/python3.13/site-packages"
    libraries.mkdir(parents=True)
    (libraries / "_editable_impl_klasyfikacja_probabilistyczna.pth").touch()
    (bootstrap.root / "src/kurs").mkdir()
    (bootstrap.root / "src/kurs/__main__.py").write_text("print('works')", encoding="utf-8")
    bootstrap.install._link_sources()
    assert list(libraries.glob("*.pth")) == []
    moved = bootstrap.root.rename(bootstrap.root.with_name("Łódź"))
    env = os.environ | {"PYTHONPATH": str(moved / libraries.relative_to(bootstrap.root))}
    assert run(sys.executable, "-S", "-m", "kurs", env=env).strip() == "works"


def test_run_py_taken_out_of_its_zip_says_so(run, tmp_path):
    shutil.copy(paths.ROOT / "run.py", tmp_path)
    assert "Rozpakuj całe" in run(sys.executable, tmp_path / "run.py", "lab", code=1)


def test_an_old_python_can_read_it():
    ast.parse((paths.ROOT / "run.py").read_bytes(), feature_version=(3, 4))
    for path in paths.ROOT.glob("bootstrap/*.py"):
        ast.parse(path.read_bytes(), feature_version=(3, 8))
