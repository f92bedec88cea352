"""Put an appendix's letter before its title, as a chapter has its number there."""

from docutils import nodes
from sphinx.application import Sphinx

from kurs._tools.site.edition import labels_of, page_of


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", _add_letter, priority=400)  # before Sphinx copies the title


def _add_letter(app: Sphinx, doctree: nodes.document) -> None:
    book, page = labels_of(app).book, page_of(app, app.env.docname)
    title = doctree.next_node(nodes.title)
    if title is not None and page not in book.numbers and book.prefix(page):
        title.insert(0, nodes.inline("", f"{book.prefix(page)[0]}. ", classes=["section-number"]))
