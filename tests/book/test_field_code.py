"""Code that needs a library which students don't install runs in an environment of its own."""

import re
import shutil
import subprocess
import sys

import pytest

from kurs._core import paths

pytestmark = pytest.mark.slow

FIELD = paths.ROOT / "tools" / "field"
DATA = paths.ROOT / "tools" / "data"


def run(*command):
    result = subprocess.run(command, cwd=paths.ROOT, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_the_code_that_chapters_only_show_runs_with_its_own_pins():
    environment = ["--no-project", "--isolated", "--python", sys.executable]
    environment += ["--with-requirements", FIELD / "requirements.txt"]
    run(sys.executable, "-m", "uv", "run", *environment, "python", "-m", "pytest", "-q", FIELD)


@pytest.fixture(scope="module")
def python_with_torch(tmp_path_factory):
    """Install with pip, whose settings may offer a build of PyTorch without CUDA's gigabytes."""
    folder = tmp_path_factory.mktemp("torch")
    run(sys.executable, "-m", "uv", "venv", "--seed", "--python", sys.executable, folder)
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    run(python, "-m", "pip", "install", "--no-compile", "-r", DATA / "requirements.txt")
    yield python
    shutil.rmtree(folder)  # a gigabyte, which pytest would keep for three runs


@pytest.mark.parametrize(
    "file",
    [
        pytest.param("test_shown_network.py", marks=pytest.mark.chapter(18)),
        pytest.param("test_shown_chat.py", marks=pytest.mark.chapter(19)),
    ],
)
def test_the_shown_pytorch_code_runs_with_its_own_pins(python_with_torch, file):
    printed = run(python_with_torch, "-m", "pytest", "-q", "--import-mode=prepend", DATA / file)
    if reasons := re.findall(r"^SKIPPED .*", printed, re.M):
        pytest.skip("\n".join(reasons))
