"""Gather the text of every term, statement and numbered formula for static/previews.js."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

from bs4 import BeautifulSoup, SoupStrainer, Tag
from sphinx.application import Sphinx

from kurs._tools.site.edition import is_newer

FILE = "previews-data.js"


class Preview(TypedDict):
    kind: str  # "term", "statement" or "formula"
    title: str
    html: str  # its addresses are relative to the page that it comes from


def setup(app: Sphinx) -> None:
    app.add_css_file("previews.css", priority=900)
    app.add_js_file("previews.js", priority=900, loading_method="defer")
    app.connect("build-finished", _write)


def _write(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.name != "html":
        return
    previews: dict[str, Preview] = {}
    for page in sorted(app.env.found_docs):
        previews |= _of_page(app, page)
    # A page with no formula of its own has no MathJax, so the script must be able to start it.
    mathjax = {"path": f"_static/{app.config.mathjax_path}", "config": app.config.mathjax3_config}
    data = json.dumps({"previews": previews, "mathjax": mathjax}, ensure_ascii=False)
    # A script, because a page opened from the disk may not fetch JSON.
    Path(app.outdir, FILE).write_text(f"const PREVIEWS = {data};\n", encoding="utf-8")


def _of_page(app: Sphinx, page: str) -> dict[str, Preview]:
    """Return a page's previews by address. They are kept until the page is written again."""
    built, kept = Path(app.outdir, f"{page}.html"), Path(app.doctreedir, f"{page}.previews.json")
    if is_newer(built, kept):
        html = built.read_text(encoding="utf-8")
        article = BeautifulSoup(html, "html.parser", parse_only=SoupStrainer("article"))
        previews = {f"{page}.html#{anchor}": preview for anchor, preview in _previews(article)}
        kept.write_text(json.dumps(previews), encoding="utf-8")
    return json.loads(kept.read_text(encoding="utf-8"))


def _previews(article: Tag) -> Iterator[tuple[str, Preview]]:
    """Yield each anchor with its preview."""
    for sign in article.select(".headerlink"):
        sign.extract()
    for term in article.select("dl.glossary > dt[id]"):
        definition = term.find_next_siblings("dd", limit=1)[0]
        yield str(term["id"]), _preview("term", term.get_text(), definition.decode_contents())
    for statement in article.select(".proof[id]"):
        title = statement.select(".admonition-title")[0].extract().get_text()
        yield str(statement["id"]), _preview("statement", title, statement.decode_contents())
    for formula in article.select("div.math[id]:has(> .eqno)"):
        title = f"Wzór {formula.select('.eqno')[0].extract().get_text()}"
        yield str(formula["id"]), _preview("formula", title, str(formula))


def _preview(kind: str, title: str, html: str) -> Preview:
    return {"kind": kind, "title": " ".join(title.split()), "html": html.strip()}
