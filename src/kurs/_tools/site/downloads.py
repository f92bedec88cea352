"""Publish fresh notebooks, and link each chapter to its own: as files, in Colab and in Binder.

The site's notebooks/ folder is also what the Pages workflow pushes to BRANCH, because Colab
and Binder open notebooks only from a repository. The stored notebooks are never read here, so a
stale one cannot be published.
"""

import json
import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from nbformat import NotebookNode
from sphinx.application import Sphinx

from kurs._tools.build.notebooks import make_notebook
from kurs._tools.content import attachments
from kurs._tools.content.address import site_address
from kurs._tools.content.book import notebook_path
from kurs._tools.content.inline import beside
from kurs._tools.content.labels import Label
from kurs._tools.content.notebook import as_bytes
from kurs._tools.site.edition import is_newer, labels_of, page_of
from kurs._tools.site.published import archive_address
from kurs._tools.site.references import anchor
from kurs._tools.site.slides import decks
from kurs._tools.worksheets import install_cell
from kurs._tools.worksheets.student import make_worksheet
from kurs.errors import KursError

BRANCH = "notatniki"
GITHUB = "https://github.com/"


def setup(app: Sphinx) -> None:
    address = os.environ.get("KURS_REPOSITORY", "").rstrip("/").removesuffix(".git")
    if address and not re.fullmatch(r"https://[\w.-]+(/[\w.-]+){2,}", address):
        raise KursError(f"KURS_REPOSITORY ma mieć postać {GITHUB}KONTO/NAZWA, a jest: {address}")
    app.add_config_value("kurs_repository", address, "html")
    app.add_js_file("downloads.js")
    app.connect("html-page-context", _add_links)
    app.connect("build-finished", _publish)


def publish_notebook(app: Sphinx, page: Path, executed: NotebookNode) -> None:
    _write(app, page, make_notebook(page, executed, labels_of(app), partial(_on_the_site, app)))


def _on_the_site(app: Sphinx, page: Path, label: Label) -> str | None:
    """A downloaded notebook has no neighbours, so it links to the site, if we know its address."""
    if label.page == page and label.heading:
        return beside(page, label)
    if not (site := site_address(labels_of(app).book)):
        return None
    if label.kind == attachments.KIND:
        return f"{site}/{quote(label.name)}"
    if label.page.parent.name == "exercises":
        return f"{site}/notebooks/{quote(notebook_path(label.page).as_posix())}"
    return f"{site}/{quote(labels_of(app).book.name(label.page))}.html#{anchor(app, label)}".rstrip(
        "#"
    )


def _add_links(
    app: Sphinx, document: str, template: str, context: dict[str, Any], _: object
) -> None:
    context["repository"] = app.config.kurs_repository
    page = page_of(app, document)
    if page not in labels_of(app).book.lessons:
        return
    rows = [] if app.config.kurs_draft else _notebook_links(app, page, context["pathto"])
    has_deck = re.search("<!-- /?slide|quiz-question", context["body"])
    deck = has_deck and context["pathto"](f"{decks.FOLDER}/{page.stem}.html", 1)
    links = app.builder.templates.render("chapter-links.html", {"rows": rows, "slides": deck})
    context["body"] = context["body"].replace("</h1>", f"</h1>\n{links}", 1)


def _notebook_links(
    app: Sphinx, chapter: Path, path_to: Callable[..., str]
) -> list[dict[str, str]]:
    """Return a row of addresses for the chapter's notebook, and one for its worksheet."""
    address = app.config.kurs_repository
    sources = {"notebook": chapter, "worksheet": labels_of(app).book.master_of(chapter)}
    files = {kind: notebook_path(path).as_posix() for kind, path in sources.items() if path}
    rows = []
    for kind, name in files.items():
        row = {"kind": kind, "file": path_to(f"notebooks/{name}", 1)}
        row["save_as"] = name.replace("/", "-")
        if address.startswith(GITHUB):
            project, path = address.removeprefix(GITHUB), quote(name, safe="")
            row["Colab"] = (
                f"https://colab.research.google.com/github/{project}/blob/{BRANCH}/{name}"
            )
            row["Binder"] = f"https://mybinder.org/v2/gh/{project}/{BRANCH}?labpath={path}"
        rows.append(row)
    return rows


def _publish(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.name != "html" or app.config.kurs_draft:
        return
    labels = labels_of(app)
    for master in labels.book.masters:
        if is_newer(master, _target(app, master)):
            worksheet = make_worksheet(master, labels, link=partial(_on_the_site, app))
            _write(app, master, worksheet.notebook)
    if requirement := _requirement(app):  # Binder builds its environment from these two
        folder = Path(app.outdir, "notebooks")
        (folder / "requirements.txt").write_text(f"{requirement}\n", encoding="utf-8")
        (folder / "runtime.txt").write_text("python-3.12\n", encoding="utf-8")


def _requirement(app: Sphinx) -> str:
    address, revision = app.config.kurs_repository, os.environ.get("KURS_REVISION")
    return address and (f"git+{address}@{revision}" if revision else f"git+{address}")


def _target(app: Sphinx, page: Path) -> Path:
    return Path(app.outdir, "notebooks", notebook_path(page))


def _write(app: Sphinx, page: Path, notebook: NotebookNode) -> None:
    if app.builder.name != "html" or app.config.kurs_draft:
        return
    install_cell.add_to(notebook, _requirement(app), archive_address(app))
    _target(app, page).parent.mkdir(parents=True, exist_ok=True)
    _target(app, page).write_bytes(as_bytes(notebook))
    book = labels_of(app).book
    if page in book.lessons or page in book.masters:
        _write_as_script(app, page)


def _write_as_script(app: Sphinx, page: Path) -> None:
    """Copy a linked notebook for static/downloads.js, which saves it for a page on the disk."""
    text = json.dumps(_target(app, page).read_bytes().decode("utf-8"))
    script = Path(app.outdir, "_notebooks", f"{notebook_path(page)}.js")
    script.parent.mkdir(parents=True, exist_ok=True)
    script.write_text(f"document.currentScript.notebook = {text};\n", encoding="utf-8")
