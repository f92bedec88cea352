"""Where the course and its environment are, and how to run a program there."""

from __future__ import annotations

import os
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
WHEELS = ROOT / "wheels"  # only in a folder that `run.py bundle` made
RUN = "py run.py" if os.name == "nt" else "python3 run.py"


def python_of(venv: Path) -> Path:
    return venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


PYTHON = python_of(VENV)


def succeeds(*command: object, **options: Any) -> bool:
    """Run a command whose own messages the user should see, with subprocess's `options`."""
    try:
        return not subprocess.call([str(part) for part in command], cwd=ROOT, **options)
    except OSError:
        return False


def ask(*command: object) -> tuple[bool, str]:
    """Return whether a command succeeded, and its output or else the last line of its errors."""
    try:
        result = subprocess.run(
            [str(part) for part in command],
            cwd=ROOT,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=600,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return False, type(error).__name__
    if result.returncode:
        return False, result.stderr.strip().rpartition("\n")[2]
    return True, result.stdout.strip()
