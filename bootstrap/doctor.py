"""`run.py doctor`: a line for each thing that can stop a student. It installs and mends nothing."""

from __future__ import annotations

import os
import platform
import re
import secrets
import shutil
import socket
import sys
from typing import NamedTuple

from bootstrap import install, pythons
from bootstrap.places import PYTHON, ROOT, RUN, VENV, ask

COURSE = ["_toc.yml", "data", "notebooks", "pyproject.toml", "requirements.txt", "src"]
LONGEST_PATH = 95  # Windows' 260 characters, less the deepest file in .venv
GB_TO_INSTALL, GB_TO_WORK = 2.5, 0.3  # an install leaves a copy in uv's cache
LAB_PORT, LAB_RETRIES, BOOK_PORT = 8888, 50, 8000
REINSTALL = f"Usuń folder .venv i wykonaj „{RUN} lab”. Twoje notatniki zostaną."
INSTALLED = "import importlib.metadata as m\nfor d in m.distributions(): print(d.name, d.version)"
KERNEL = """
import jupyterlab.labapp
from nbclient import NotebookClient
from nbformat import v4

cell = v4.new_code_cell(
    "import sys, feature_engine, matplotlib.pyplot, kurs.practice, kurs.metrics; print(sys.prefix)"
)
try:
    NotebookClient(v4.new_notebook(cells=[cell]), kernel_name="python3", timeout=300).execute()
except Exception as error:
    raise SystemExit(getattr(error, "evalue", None) or repr(error))
print(cell.outputs[-1].text)
"""


class Finding(NamedTuple):
    text: str
    remedy: str = ""  # only a fault has one


def main() -> int:
    project = ROOT / "pyproject.toml"
    text = project.read_text(encoding="utf-8") if project.is_file() else ""
    version = "".join(re.findall(r'^version = "(.*)"', text, re.MULTILINE))
    print(f"Klasyfikacja probabilistyczna {version}, system {platform.platform()}")
    checks = {
        "Python": python,
        "Folder": folder,
        "Dysk": disk,
        "Biblioteki": pins,
        "Jądro": kernel,
        "Port": port,
    }
    faults = 0
    for name, check in checks.items():
        try:
            text, remedy = check()
        except (OSError, ValueError) as error:
            text, remedy = f"nie udało się sprawdzić ({error})", "Pobierz kurs ponownie."
        faults += bool(remedy)
        mark, advice = ("BŁĄD", f" Co zrobić: {remedy}") if remedy else ("OK", "")
        print(f"[{mark}] {name}: {text}.{advice}", flush=True)
    if faults:
        print("Zacznij od pierwszego błędu. Gdy rada nie pomoże, wyślij to osobie prowadzącej.")
    else:
        print(f"Wszystko działa. Notatniki otworzysz poleceniem „{RUN} lab”.")
    return int(faults > 0)


def python() -> Finding:
    starter = f"{pythons.describe(pythons.this())} ({sys.executable})"
    starts, said = ask(PYTHON, "-c", "import platform; print(platform.python_version())")
    if starts:
        return Finding(f"w folderze .venv działa wersja {said}, a polecenie uruchomił {starter}")
    if VENV.exists():
        return Finding(f"ten z folderu .venv nie startuje ({said})", REINSTALL)
    if not pythons.is_served(pythons.this()):
        fetch = f"Wykonaj „{RUN} lab”, żeby pobrać właściwego. Jeśli to się nie uda: "
        remedy = ("" if pythons.bundled() else fetch) + pythons.what_to_install()
        return Finding(f"{starter} nie pasuje do bibliotek kursu", remedy)
    if not ask(sys.executable, "-c", "import ensurepip, venv")[0]:
        return Finding(f"{starter} nie ma modułu venv", "Zainstaluj pakiet python3-venv.")
    return Finding(starter)


def folder() -> Finding:
    place = r"C:\kurs" if sys.platform == "win32" else "kurs w folderze domowym"
    move = f"Przenieś kurs w inne miejsce, na przykład do folderu {place}."
    missing = [name for name in COURSE if not (ROOT / name).exists()]
    if missing:
        return Finding(f"w {ROOT} brakuje: {', '.join(missing)}", "Rozpakuj całe archiwum od nowa.")
    if os.pathsep in str(ROOT):
        return Finding(f"ścieżka {ROOT} zawiera znak „{os.pathsep}”", move)
    if len(str(ROOT)) > LONGEST_PATH and not _long_paths_work():
        return Finding(f"ścieżka {ROOT} jest za długa dla Windows", move)
    # One try. On Windows, tempfile takes a refusal for a name in use and tries others for ever.
    probe = ROOT / f"tmp{secrets.token_hex(6)}"
    try:
        probe.touch(exist_ok=False)
        probe.unlink()
    except OSError:
        return Finding(f"w {ROOT} nie można zapisywać", move)
    if "onedrive" in str(ROOT).lower():
        return Finding(f"{ROOT}; leży w OneDrive, którego synchronizacja spowalnia pracę")
    return Finding(str(ROOT))


def _long_paths_work() -> bool:
    if sys.platform == "win32":
        import ctypes

        return bool(getattr(ctypes.windll.ntdll, "RtlAreLongPathsEnabled", int)() & 0xFF)
    return True


def disk() -> Finding:
    free = shutil.disk_usage(ROOT).free / 1e9
    needed = GB_TO_WORK if install.STAMP.is_file() else GB_TO_INSTALL
    text = f"wolne miejsce to {free:.1f} GB, a potrzeba {needed} GB".replace(".", ",")
    advice = "Zwolnij miejsce albo przenieś kurs na inny dysk." if free < needed else ""
    return Finding(text, advice)


def pins() -> Finding:
    listed, output = ask(PYTHON, "-c", INSTALLED)
    if not listed or not install.is_ready(["requirements.txt"]):
        state = "są z innej wersji kursu albo z innego folderu" if install.STAMP.is_file() else ""
        return Finding(
            state or "nie są zainstalowane", f"Wykonaj „{RUN} lab”, żeby je zainstalować."
        )
    installed = {
        (re.sub(r"[-_.]+", "-", name).lower(), version)
        for name, _, version in (line.partition(" ") for line in output.splitlines())
    }
    text = (ROOT / "requirements.txt").read_text(encoding="utf-8")
    pinned = re.findall(r"^(\S+)==(\S+)( ;)?", text, re.MULTILINE)
    present = {name for name, _ in installed}
    # A pin with a condition may be for another system, or be one of two for its name.
    needed = {name for name, _, condition in pinned if not condition or name in present}
    wrong = sorted(needed - {name for name, version, _ in pinned if (name, version) in installed})
    if wrong:
        names = ", ".join(wrong[:5])
        if len(wrong) > 5:
            names += " i inne"
        return Finding(f"brakujące albo w innej wersji niż w książce: {names}", REINSTALL)
    return Finding("wszystkie w tych samych wersjach co w książce")


def kernel() -> Finding:
    if not install.STAMP.is_file():
        return Finding("nie ma go bez bibliotek", f"Wykonaj „{RUN} lab”.")
    works, said = ask(PYTHON, "-c", KERNEL)
    if not works:
        guard = "Jeśli błąd wróci, sprawdź, czy Pythona nie blokuje zapora albo antywirus."
        return Finding(f"nie wykonuje kodu kursu ({said})", f"{REINSTALL} {guard}")
    if not VENV.samefile(said):
        return Finding(f"uruchamia innego Pythona ({said})", REINSTALL)
    return Finding("uruchamia się i wczytuje biblioteki kursu")


def port() -> Finding:
    ports = range(LAB_PORT, LAB_PORT + LAB_RETRIES + 1)  # JupyterLab too goes on to another
    free = next(filter(_connects, ports), None)
    if free is None:
        return Finding(
            f"żaden z portów od {ports[0]} do {ports[-1]} nie działa",
            "Zamknij inne okna z JupyterLab i zezwól Pythonowi w zaporze na adres 127.0.0.1.",
        )
    text = f"{free} jest wolny"
    if free != LAB_PORT:
        text += f"; {LAB_PORT} jest zajęty, więc JupyterLab może już działać w innym oknie"
    if not _connects(BOOK_PORT):
        text += f"; {BOOK_PORT} jest zajęty, więc do „book --serve” dodaj „--port 8001”"
    return Finding(text)


def _connects(number: int) -> bool:
    address = ("127.0.0.1", number)
    try:
        with socket.create_server(address), socket.create_connection(address, timeout=2):
            return True
    except OSError:
        return False
