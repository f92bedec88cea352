"""The site, slides and PDF, and the Sphinx extension that _config.yml names. Internal."""

from importlib import import_module
from typing import Any

# Imported only by Sphinx, so that the command which starts it need not load it too.
PARTS = [
    *["wording", "edition", "checking", "references", "statements", "citations", "practice"],
    *["assets", "course_map", "downloads", "explorers", "pictures", "search", "slides"],
    *["attachments", "course_card", "published"],
    *["appendices", "previews"],
]


def setup(app: Any) -> dict[str, bool]:
    for part in PARTS:
        import_module(f"kurs._tools.site.{part}").setup(app)
    return {"parallel_read_safe": False}
