"""Link the course's ZIP and the PDF, on a site that `kurs publish` is going to put them in."""

import os
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from kurs._tools.content.address import BOOK_PDF, COURSE_ZIP, site_address
from kurs._tools.site.edition import labels_of

SETTING = "KURS_PUBLISHED"  # the names of those files, with spaces between them
TITLES = {COURSE_ZIP: "Cały kurs (ZIP)", BOOK_PDF: "Książka (PDF)"}


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", _say_where_the_course_is)
    app.connect("html-page-context", _offer_files)


def archive_address(app: Sphinx) -> str:
    """Return the full address of the ZIP beside `app`'s site, or "" if there is none to give."""
    site = site_address(labels_of(app).book)
    return f"{site}/{COURSE_ZIP}" if site and COURSE_ZIP in _files() else ""


def _files() -> list[str]:
    return os.environ.get(SETTING, "").split()


def _say_where_the_course_is(app: Sphinx, doctree: nodes.document) -> None:
    """Replace the install page's general words with an address, if this site knows one."""
    if COURSE_ZIP in _files():
        address = "../" * app.env.docname.count("/") + COURSE_ZIP
        opening, words = "Kurs do pobrania: ", archive_address(app) or COURSE_ZIP
    elif address := app.config.kurs_repository:
        opening, words = "Sklonuj repozytorium albo pobierz je jako archiwum ZIP: ", address
    else:
        return
    for box in doctree.findall(nodes.container):
        if "course-zip" in box["classes"]:
            link = nodes.reference("", "", nodes.strong("", words), refuri=address)
            box[:] = [nodes.paragraph("", opening, link)]


def _offer_files(app: Sphinx, name: str, template: str, context: dict[str, Any], _: object) -> None:
    context["published_files"] = {file: TITLES[file] for file in _files()}
