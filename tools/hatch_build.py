"""Put the book into a wheel, laid out as in the checkout (see kurs/_core/paths.py).

pyproject.toml's own `force-include` would copy it, solutions and all, into editable installs too.
Those get only a stand-in that leads to the checkout.
"""

import runpy
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BookHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if version == "editable":
            self._scratch = tempfile.TemporaryDirectory()
            stand_in = runpy.run_path(str(root / "bootstrap" / "link.py"))["stand_in"]
            file = Path(self._scratch.name, "__init__.py")
            file.write_text(stand_in(str(root / "src" / "kurs")), encoding="utf-8")
            build_data["force_include_editable"][str(file)] = "kurs/__init__.py"
            return
        for name in self.config["book"] + self.config["program"]:
            if (root / name).exists():  # an edition may have no attachments, quizzes or exams
                build_data["force_include"][name] = f"kurs/_content/{name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version == "editable":
            self._scratch.cleanup()
