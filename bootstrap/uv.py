"""Get uv, the installer, and set it up for a university's laptop."""

from __future__ import annotations

import os
import subprocess
from pathlib import Path

from bootstrap.places import ROOT, WHEELS, ask, succeeds

SETTINGS = {
    "UV_SYSTEM_CERTS": "true",  # a proxy's own certificate is in the system's store
    "UV_LINK_MODE": "copy",  # OneDrive refuses hard links
}
FROM_PIP = {"UV_DEFAULT_INDEX": "PIP_INDEX_URL"}


def configure() -> None:
    """What the user has set stays."""
    inherited = {ours: os.environ[pip] for ours, pip in FROM_PIP.items() if pip in os.environ}
    for name, value in {**SETTINGS, **inherited}.items():
        os.environ.setdefault(name, value)


def fetch(*command: object) -> bool:
    """Run a `command` of uv that uses the network, and say whether it succeeded.

    uv trusts a certificate file in place of the system's certificates, and not beside them. So
    the file in PIP_CERT gets one quiet try, which fails off campus, and the system's get the next.
    """
    certificate = os.environ.get("PIP_CERT")
    if certificate and "SSL_CERT_FILE" not in os.environ:
        env = {**os.environ, "SSL_CERT_FILE": certificate}
        if succeeds(*command, env=env, stderr=subprocess.DEVNULL):
            return True
    return succeeds(*command)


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
