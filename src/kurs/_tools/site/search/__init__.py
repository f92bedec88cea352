"""The site's search. This package writes the index, and static/search/ answers from it."""

from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from kurs._tools.site.search import index


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", _replace_stock_search)
    app.connect("build-finished", index.write)


def _replace_stock_search(app: Sphinx) -> None:
    if app.builder.name == "html" and isinstance(app.builder, StandaloneHTMLBuilder):
        app.builder.search = False
        app.config.html_additional_pages = {"search": "search.html"}
