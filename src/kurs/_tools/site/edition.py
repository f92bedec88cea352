"""Make the site hold the edition and nothing else, under the book's own numbers."""

import copy
import hashlib
import os
import shutil
from functools import cache
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment

from kurs._tools import digests
from kurs._tools.content.address import site_address
from kurs._tools.content.book import Book
from kurs._tools.content.labels import Labels
from kurs._tools.content.myst import Place

BOOK_WIDE = {"bibliography", "course-map", "statements", "training"}  # they draw on other pages


def setup(app: Sphinx) -> None:
    app.connect("config-inited", _start_afresh_if_changed)
    app.connect("env-get-outdated", _book_wide_pages)
    app.connect("env-get-updated", _restore_numbers, priority=100)
    app.connect("env-get-updated", _renumber, priority=900)  # after Sphinx has numbered


@cache
def labels_of(app: Sphinx) -> Labels:
    return Labels(Book(Path(app.srcdir)))


def page_of(app: Sphinx, name: str) -> Path:
    return labels_of(app).book.root / f"{name}.md"


def is_newer(source: Path, made: Path) -> bool:
    return not made.is_file() or made.stat().st_mtime_ns < source.stat().st_mtime_ns


def _start_afresh_if_changed(app: Sphinx, config: Config) -> None:
    """Sphinx follows a page's own text. If what pages share has changed, keep nothing."""
    labels = labels_of(app)
    root, pages = labels.book.root, labels.book.sources
    for page in labels.book.pages:
        if not labels.of(page)[0].title:
            raise Place(page).error("strona nie ma tytułu; zacznij ją od wiersza „# Tytuł”")
    files = [root / name for name in ("_toc.yml", "_config.yml", "references.bib")]
    shared = [
        digests.of_results(root),
        digests.of_tool("site"),
        digests.of_files(*files),
        digests.of_files(root / "exercises" / "released"),
        sorted(item for item in os.environ.items() if item[0].startswith("KURS_")),
        site_address(labels.book),
        labels.book.masters,
        sorted([*root.glob("quizzes/*.yml"), *root.glob("exams/*.yml")]),
        [labels.of(page)[0] for page in pages],
        [
            (label.name, label.number, label.kind, "" if label.kind == "figure" else label.title)
            for page in pages
            for label in labels.of(page)
            if label.name
        ],
    ]
    digest = hashlib.sha256(repr(shared).encode("utf-8")).hexdigest()
    stamp = Path(app.doctreedir, "edition.txt")
    if not stamp.is_file() or stamp.read_text(encoding="utf-8") != digest:
        for folder in (app.outdir, app.doctreedir):
            shutil.rmtree(folder, ignore_errors=True)
            Path(folder).mkdir(parents=True, exist_ok=True)
        stamp.write_text(digest, encoding="utf-8")


def _book_wide_pages(
    app: Sphinx, env: BuildEnvironment, added: set[str], changed: set[str], removed: set[str]
) -> list[str]:
    if not added and not changed:
        return []
    labels = labels_of(app)
    pages = [labels.book.front, *labels.book.pages]
    wide = (page for page in pages if BOOK_WIDE & {b.name for b in labels.text(page).walk()})
    return [labels.book.name(page) for page in wide]


def _restore_numbers(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """Sphinx rewrites each page whose numbers are not those that it gave last time."""
    env.toc_secnumbers, env.toc_fignumbers = vars(env).get("kurs_numbers", ({}, {}))
    return []


def _renumber(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """Sphinx counts the chapters that are there. Ours keep their numbers when others go."""
    book = labels_of(app).book
    vars(env)["kurs_numbers"] = copy.deepcopy((env.toc_secnumbers, env.toc_fignumbers))
    for page in [book.front, *book.pages]:
        name = book.name(page)
        prefix: tuple[Any, ...] = book.prefix(page)
        for counted in env.toc_fignumbers.get(name, {}).values():
            counted.update({anchor: (*prefix, n) for n, anchor in enumerate(counted, 1)})
        if prefix and (sections := env.toc_secnumbers.get(name)):
            sections.update({anchor: n and (*prefix, *n[1:]) for anchor, n in sections.items()})
            for node in [env.titles[name], *env.tocs[name].findall(nodes.reference)]:
                if node.get("secnumber"):
                    node["secnumber"] = [*prefix, *node["secnumber"][1:]]
    return []
