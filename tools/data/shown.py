"""Run a chapter's PyTorch code as its reader sees it."""

import re
from pathlib import Path

CHAPTERS = Path(__file__).resolve().parents[2] / "chapters"


def run_shown(number: int) -> dict:
    """Run the one plain `python` block of the chapter with this number, and return its names."""
    (path,) = CHAPTERS.glob(f"{number}-*.md")
    (code,) = re.findall(r"^```python\n(.*?)^```", path.read_text(encoding="utf-8"), re.M | re.S)
    names: dict = {}
    exec(code, names)
    return names
