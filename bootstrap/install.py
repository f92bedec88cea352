"""Bring .venv up to the pins, one terminal at a time, without ever breaking one that works."""

from __future__ import annotations

import hashlib
import os
import shutil
import sqlite3
import sys
from contextlib import closing

from bootstrap import link, pythons, uv
from bootstrap.places import PYTHON, ROOT, RUN, VENV, WHEELS, ask, succeeds

STAMP = VENV / "kurs-installed.txt"  # the checkout's place, then a line for each set of pins
LOCK = ROOT / ".venv.lock"


def install(pin_files: list[str]) -> None:
    if is_ready(pin_files):
        return
    try:
        # SQLite's is the standard library's one file lock that works everywhere and dies with us.
        with closing(sqlite3.connect(str(LOCK), timeout=1)) as lock:
            _wait_for(lock)
            if not is_ready(pin_files):
                _update(pin_files)
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Instalacja się nie udała ({error}). Przyczynę wskaże „{RUN} doctor”.")


def is_ready(pin_files: list[str]) -> bool:
    if not all((ROOT / name).is_file() for name in [*pin_files, "pyproject.toml"]):
        return False
    return _has_python() and {str(ROOT), *map(_digest, pin_files)} <= set(_read_stamp())


def _has_python() -> bool:
    """On Windows the file outlives the Python that it starts, so ask it."""
    return ask(PYTHON, "-S", "-c", "")[0]


def _digest(pins: str) -> str:
    content = (ROOT / pins).read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    return hashlib.sha256(content).hexdigest()


def _read_stamp() -> list[str]:
    return STAMP.read_text(encoding="utf-8").splitlines() if STAMP.is_file() else []


def _wait_for(lock: sqlite3.Connection) -> None:
    notice = "Czekam, aż skończy się instalacja w innym oknie…\n"
    while True:
        try:
            lock.execute("BEGIN EXCLUSIVE")
            return
        except sqlite3.OperationalError as error:
            if "locked" not in str(error):
                raise
            print(notice, end="", flush=True)
            notice = ""


def _link_sources() -> None:
    """Point .venv at this folder's `kurs` by a relative path, which survives a move or a copy.

    The .pth file goes. It names the old place, and version 0.1.0's may hold Polish letters, which a
    Python before 3.12.4 reads in Windows' code page.
    """
    for libraries in [*VENV.glob("Lib/site-packages"), *VENV.glob("lib/python*/site-packages")]:
        package = libraries.resolve() / "kurs"
        package.mkdir(exist_ok=True)
        code = link.stand_in(os.path.relpath(ROOT / "src" / "kurs", package))
        (package / "__init__.py").write_text(code, encoding="utf-8")
        shutil.rmtree(package / "__pycache__", ignore_errors=True)
        for old in libraries.glob("*klasyfikacja_probabilistyczna.pth"):
            old.unlink()


def _update(pin_files: list[str]) -> None:
    """Add to .venv, and replace it only if its Python no longer starts.

    uv fetches every package before it changes any, so a lost connection leaves what there was.
    """
    wanted = [_digest(pins) for pins in pin_files]
    uv.configure()
    _link_sources()  # an earlier version's link may be what stops Python from starting
    if not ask(PYTHON, "-c", "import pip")[0] and not succeeds(
        pythons.choose(), "-m", "venv", "--clear", VENV
    ):
        sys.exit(f"{pythons.NO_VENV} Inne przyczyny wskaże „{RUN} doctor”.")
    print("Instaluję biblioteki w folderze .venv. To może potrwać kilka minut…", flush=True)
    place, *had = _read_stamp() or [str(ROOT)]
    options = [f"--python={PYTHON}", *uv.sources(), *(f"--requirements={n}" for n in pin_files)]
    if place != str(ROOT):  # each command in .venv names the old place
        options.append("--reinstall")
    installed = uv.add_to(PYTHON) and uv.fetch(
        PYTHON, "-m", "uv", "pip", "install", "--quiet", *options
    )
    _link_sources()
    needs = (
        "czy folder wheels skopiował się w całości,"
        if WHEELS.is_dir()
        else "połączenie z internetem"
    )
    advice = f"Sprawdź {needs} i wolne miejsce na dysku."
    if installed:
        kept = had if wanted[0] in had else []  # other extras are still there
        STAMP.write_text("\n".join([str(ROOT), *kept, *wanted]), encoding="utf-8")
    elif had and set(wanted[1:]) <= set(had):
        print(f"Instalacja się nie udała, więc używam dotychczasowych bibliotek. {advice}")
    else:
        sys.exit(
            f"Instalacja się nie udała. {advice} Potem powtórz polecenie. "
            f"Jeśli to nie pomoże, wykonaj „{RUN} doctor”."
        )
