"""Publish the files that pages link to, under names that a notebook can link as well."""

import shutil
from pathlib import Path
from urllib.parse import quote

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from kurs._tools.content.attachments import attachments_of, find_attachment
from kurs._tools.content.book import ATTACHMENTS
from kurs._tools.content.myst import Place
from kurs._tools.site.edition import labels_of, page_of


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", _link, priority=350)  # before Sphinx collects its own downloads
    app.connect("build-finished", _copy)


def _link(app: Sphinx, doctree: nodes.document) -> None:
    root, name = labels_of(app).book.root, app.env.docname
    page = page_of(app, name)
    for node in [*doctree.findall(addnodes.download_reference), *_to_other_documents(doctree)]:
        addresses = [node["reftarget"]]
        if node.get("refdomain") == "doc":  # MyST has taken the file for a page, and cut its suffix
            addresses = [f"/{node['reftarget']}{suffix}" for suffix in app.config.source_suffix]
        files = (
            find_attachment(root, page, each, Place(page, node.line or 1)) for each in addresses
        )
        if file := next(filter(None, files), None):
            words = node[0].children if node.get("refexplicit") else [nodes.Text(file.title)]
            address = "../" * name.count("/") + quote(file.name)
            node.replace_self(nodes.reference("", "", *words, refuri=address, internal=True))


def _to_other_documents(doctree: nodes.document) -> list[addnodes.pending_xref]:
    links = doctree.findall(addnodes.pending_xref)
    return [link for link in links if link["reftype"] == "myst" and link["refdomain"] == "doc"]


def _copy(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    labels = labels_of(app)
    shutil.rmtree(Path(app.outdir, ATTACHMENTS), ignore_errors=True)
    pages = [labels.book.front, *labels.book.pages, *labels.book.masters]
    for name, file in attachments_of(labels, pages).items():
        Path(app.outdir, name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, Path(app.outdir, name))
