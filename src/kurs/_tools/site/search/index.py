"""Write search-index.js: the pages' entries, the stems of their words, and everyday synonyms."""

import json
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from kurs._tools.site.edition import is_newer, labels_of, page_of
from kurs._tools.site.search import entries, questions, stems

SYNONYMS = Path(__file__).with_name("synonyms.txt")


def write(app: Sphinx, error: Exception | None) -> None:
    """Write the index of the site that `app` has built, unless the build ended in an `error`."""
    if error or app.builder.name != "html":
        return
    parts = [_of_page(app, name) for name in sorted(app.env.found_docs)]
    # A script, because a page opened from the disk may not fetch JSON.
    script = f"const SEARCH_INDEX = {json.dumps(_joined(parts), ensure_ascii=False)};\n"
    Path(app.outdir, "search-index.js").write_text(script, encoding="utf-8")


def _of_page(app: Sphinx, name: str) -> dict[str, Any]:
    """Return a page's part of the index, which is kept until the page is written again."""
    page, kept = Path(app.outdir, f"{name}.html"), Path(app.doctreedir, f"{name}.search.json")
    if is_newer(page, kept):
        is_lesson = page_of(app, name) in labels_of(app).book.lessons
        asked = questions.by_section(app.env.get_doctree(name))
        own = entries.of_page(page.read_text(encoding="utf-8"), name, is_lesson, asked)
        texts = (text for e in own for text in (e["title"], e["text"], *e.get("questions", [])))
        part = {"entries": own, **stems.of_text(" ".join(texts))}
        kept.write_text(json.dumps(part), encoding="utf-8")
    return json.loads(kept.read_text(encoding="utf-8"))


def _joined(parts: list[dict[str, Any]]) -> dict[str, Any]:
    lines = SYNONYMS.read_text(encoding="utf-8").splitlines()
    groups = [line for line in lines if line and not line.startswith("#")]
    vocabularies = [stems.of_text(" ".join(groups)), *parts]
    stem_of: dict[str, str] = {}
    for kind in ("roots", "forms"):  # in this order, so that a real form wins over a root
        for vocabulary in vocabularies:
            stem_of |= vocabulary[kind]
    return {
        "entries": [entry for part in parts for entry in part["entries"]],
        "stems": sorted(stem_of.items()),
        "synonyms": [group.split(", ") for group in groups],
    }
