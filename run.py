"""Set up .venv when needed, then run `kurs` in it: python3 run.py book | lab | test | doctor.

The work is in bootstrap/. This file's syntax is old enough to tell any Python 3 what is wrong.
"""

import os
import subprocess
import sys
from pathlib import Path

EXTRA_PINS = {"test": "requirements-dev.txt"}


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 8):  # noqa: UP036
        sys.exit("Ten Python jest za stary. Zainstaluj Pythona 3.13 z www.python.org/downloads.")
    if not Path(__file__).with_name("bootstrap").is_dir():
        sys.exit("Obok run.py brakuje plików kursu. Rozpakuj całe archiwum ZIP i spróbuj ponownie.")
    from bootstrap import doctor, install, places

    os.environ["PYTHONUTF8"] = "1"
    if arguments[:1] == ["doctor"]:
        return doctor.main()
    extras = [EXTRA_PINS[command] for command in arguments[:1] if command in EXTRA_PINS]
    install.install(["requirements.txt", *extras])
    os.environ["VIRTUAL_ENV"] = str(places.VENV)
    os.environ["PATH"] = str(places.PYTHON.parent) + os.pathsep + os.environ.get("PATH", "")
    process = subprocess.Popen([str(places.PYTHON), "-m", "kurs", *(arguments or ["--help"])])
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            continue  # Ctrl+C reached the child too, and JupyterLab asks before it quits


if __name__ == "__main__":
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Przerwano. Powtórz polecenie, żeby dokończyć instalację.")
