"""Code that needs a library which students don't install runs in an environment of its own."""

import subprocess
import sys

import pytest

from kurs._core import paths

FOLDER = paths.ROOT / "tools" / "field"


@pytest.mark.slow
def test_the_code_that_chapters_only_show_runs_with_its_own_pins():
    environment = ["--no-project", "--isolated", "--python", sys.executable]
    environment += ["--with-requirements", FOLDER / "requirements.txt"]
    result = subprocess.run(
        [sys.executable, "-m", "uv", "run", *environment, "python", "-m", "pytest", "-q", FOLDER],
        cwd=paths.ROOT,
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stdout + result.stderr
