"""Get uv, the installer, and set it up for a university's laptop."""

from __future__ import annotations

import os
from pathlib import Path

from bootstrap.places import ROOT, WHEELS, ask, succeeds

SETTINGS = {
    "UV_SYSTEM_CERTS": "true",  # a proxy's own certificate is in the system's store
    "UV_LINK_MODE": "copy",  # OneDrive refuses hard links
}
FROM_PIP = {"UV_DEFAULT_INDEX": "PIP_INDEX_URL", "SSL_CERT_FILE": "PIP_CERT"}


def configure() -> None:
    """What the user has set stays."""
    inherited = {ours: os.environ[pip] for ours, pip in FROM_PIP.items() if pip in os.environ}
    for name, value in {**SETTINGS, **inherited}.items():
        os.environ.setdefault(name, value)


def sources() -> list[str]:
    """Return the options, alike in pip and uv, that keep a bundle off the network."""
    return ["--no-index", f"--find-links={WHEELS.name}"] if WHEELS.is_dir() else []


def add_to(python: Path) -> bool:
    pins = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    pin = next(line for line in pins if line.startswith("uv=="))
    pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-input"]
    command = [*pip, *sources(), pin]
    # Before 24.2, pip reads the system's certificates only when told to.
    return ask(*command, "--retries=1", "--use-feature=truststore")[0] or succeeds(*command)
