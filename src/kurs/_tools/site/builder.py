"""Build the site and serve it."""

import errno
import os
import shutil
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from kurs._tools import locking
from kurs._tools.site.slips import in_polish
from kurs.errors import KursError


def build(root: Path, out: Path, draft: bool = False) -> Path:
    """Build the book at `root` into out/_build/html, or a draft beside it. Return that folder."""
    site = out / "_build" / ("szkic" if draft else "html")
    memory = site.with_name(".doctrees-szkic" if draft else ".doctrees")
    with locking.building_in(out):
        _run_sphinx(root, site, memory, draft, {})
    print(f"{'Szkic, nie do publikacji' if draft else 'Gotowe'}: {site / 'index.html'}", flush=True)
    return site


def build_afresh(root: Path, out: Path, settings: dict[str, str]) -> Path:
    """Build the book at `root` into out/_build/publikacja, and return that folder.

    It keeps no file of an earlier build, but uses the chapters' cached outputs. `settings` are
    environment variables for the extension.
    """
    site = out / "_build" / "publikacja"
    memory = site.with_name(".doctrees-publikacja")
    with locking.building_in(out):
        for folder in (site, memory):
            if folder.exists():
                shutil.rmtree(folder)
        _run_sphinx(root, site, memory, False, settings)
    return site


def _run_sphinx(
    root: Path, site: Path, memory: Path, draft: bool, settings: dict[str, str]
) -> None:
    pickle = memory / "environment.pickle"
    before = pickle.is_file() and pickle.stat().st_mtime_ns
    print("Składam strony…", flush=True)
    command = [sys.executable, "-m", "kurs._tools.site.run_sphinx", root, site, memory]
    if draft:
        command.append("draft")
    env = os.environ | settings | {"PYTHONUTF8": "1", "NO_COLOR": "1"}
    clean = False
    try:
        result = subprocess.run(
            list(map(str, command)), env=env, stderr=subprocess.PIPE, encoding="utf-8"
        )
        clean = not (result.returncode or result.stderr)
    finally:
        # Sphinx does not repeat a warning about a page that it remembers having read.
        if not clean and pickle.is_file() and pickle.stat().st_mtime_ns != before:
            pickle.unlink()
    for code in (errno.ENOSPC, errno.EDQUOT):
        if f"[Errno {code}]" in result.stderr:
            # Any file may be cut short, and the next build would take it for finished.
            for folder in (site, memory):
                shutil.rmtree(folder, ignore_errors=True)
            raise OSError(code, os.strerror(code), str(site))
    if result.returncode:
        raise KursError(f"Nie udało się złożyć książki:\n{in_polish(result.stderr).strip()}")
    print(in_polish(result.stderr), end="")


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def make_server(site: Path, port: int) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(_QuietHandler, directory=str(site)))
    except (OSError, OverflowError):
        raise KursError(f"Port {port} jest niedostępny. Wybierz inny opcją --port.") from None


def serve(site: Path, port: int) -> None:
    with make_server(site, port) as server:
        print(f"Książka: http://127.0.0.1:{server.server_port}/ (Ctrl+C kończy)", flush=True)
        server.serve_forever()
