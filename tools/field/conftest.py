"""Read a chapter's code as its reader sees it. The book's own tools are not installed here."""

import os
import re
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "src"))  # for kurs.data, which needs only pandas and scikit-learn
# LightGBM starts a thread for each core that joblib counts, and they stall on a busy machine.
os.environ["LOKY_MAX_CPU_COUNT"] = "1"

# A cell with options is hidden or draws a figure, and a plain `python` block is only shown.
CELL = re.compile(r"^```\{code-cell\} ipython3\n(?!---|:tags)(.*?)^```", re.M | re.S)
BLOCK = re.compile(r"^```python\n(.*?)^```", re.M | re.S)


class Chapter:
    def __init__(self, number: int) -> None:
        pages = list(ROOT.glob(f"chapters/{number}-*.md"))
        if not pages:
            pytest.skip(f"This edition has no chapter {number}.")
        self.text = pages[0].read_text(encoding="utf-8")
        self.shown = BLOCK.findall(self.text)

    def cell(self, phrase: str) -> str:
        """Return the one visible cell that holds `phrase`."""
        (code,) = [code for code in CELL.findall(self.text) if phrase in code]
        return code


@pytest.fixture(scope="session")
def chapter() -> type[Chapter]:
    return Chapter
