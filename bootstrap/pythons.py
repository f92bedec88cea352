"""Choose the Python for .venv: the one that runs us or, if the pins don't serve it, another."""

from __future__ import annotations

import json
import os
import platform
import sys
import sysconfig
import tempfile
from pathlib import Path

from bootstrap import uv
from bootstrap.places import RUN, WHEELS, ask, python_of, succeeds

VERSIONS = ["3.13", "3.14", "3.12", "3.11"]  # those that the pins serve; the first is fetched
SYSTEMS = {"win32": "windows", "darwin": "macos"}
NO_VENV = (
    "Nie udało się utworzyć folderu .venv. W Debianie i Ubuntu zainstaluj pakiet python3-venv."
)


def this() -> dict[str, str]:
    """Describe the running Python as a bundle names the one that it needs."""
    # On Windows `machine` is the processor's, also for a Python that runs in emulation.
    machine = sysconfig.get_platform() if sys.platform == "win32" else platform.machine()
    known = {"x86_64": "x86_64", "win-amd64": "x86_64", "aarch64": "arm64", "win-arm64": "arm64"}
    usual = sys.implementation.name == "cpython" and not sysconfig.get_config_var("Py_GIL_DISABLED")
    return {
        "python": f"{sys.version_info[0]}.{sys.version_info[1]}{'' if usual else ' (nietypowy)'}",
        "platform": SYSTEMS.get(sys.platform, sys.platform),
        "arch": known.get(machine, machine),
    }


def bundled() -> dict[str, str] | None:
    label = WHEELS / "bundle.json"
    return json.loads(label.read_text(encoding="utf-8")) if label.is_file() else None


def is_served(python: dict[str, str]) -> bool:
    if bundled():
        return python == bundled()
    # docs/dependencies.md says why Windows on ARM takes the Python for x86-64.
    return python["python"] in VERSIONS and (
        python["platform"] != "windows" or python["arch"] == "x86_64"
    )


def describe(python: dict[str, str]) -> str:
    return "Python {python}, {platform}, {arch}".format(**python)


def what_to_install() -> str:
    needed = bundled()
    version = needed["python"] if needed else VERSIONS[0]
    windows = this()["platform"] == "windows"
    command = f"py -{version} run.py" if windows else f"python{version} run.py"
    source = {
        "windows": "z www.python.org/downloads/windows, „Windows installer (64-bit)”",
        "macos": "z www.python.org/downloads/macos",
    }.get(this()["platform"], "z pakietów systemu")
    if needed and needed["platform"] != this()["platform"]:
        return "Poproś o paczkę dla twojego systemu albo pobierz zwykłą wersję kursu."
    return f"Zainstaluj Pythona {version} ({source}) i zamiast „{RUN}” pisz „{command}”."


def choose() -> str:
    if is_served(this()):
        return sys.executable
    needed = bundled()
    if needed:
        sys.exit(
            f"Ta paczka działa tylko z jednym Pythonem: {describe(needed)}. "
            f"Uruchomił ją {describe(this())}. {what_to_install()}"
        )
    print(
        f"Biblioteki kursu nie obsługują tej wersji: {describe(this())}. Szukam innej…", flush=True
    )
    with tempfile.TemporaryDirectory() as folder:
        if not succeeds(sys.executable, "-m", "venv", folder):
            sys.exit(NO_VENV)
        helper = python_of(Path(folder))
        python = uv.add_to(helper) and _find_or_fetch([helper, "-m", "uv", "python"])
    if not python:
        sys.exit(f"Nie udało się znaleźć ani pobrać innego Pythona. {what_to_install()}")
    return python


def _find_or_fetch(uv_python: list[object]) -> str:
    system = "-windows-x86_64" if os.name == "nt" else ""
    requests = [f"cpython-{version}{system}" for version in VERSIONS]

    def find(request: str) -> str:
        succeeded, path = ask(*uv_python, "find", "--system", "--no-project", request)
        check = "from bootstrap.pythons import *; sys.exit(not is_served(this()))"
        return path if succeeded and ask(path, "-c", check)[0] else ""

    installed = next(filter(None, map(find, requests)), "")
    if installed:
        return installed
    print(f"Pobieram Pythona {VERSIONS[0]}. Twój obecny Python zostaje bez zmian…", flush=True)
    fetched = uv.fetch(*uv_python, "install", "--quiet", "--no-bin", "--no-registry", requests[0])
    return find(requests[0]) if fetched else ""
