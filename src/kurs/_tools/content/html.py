"""The course's own Markdown as HTML, away from the site. Never give it a student's text."""

import html
import re
from collections.abc import Callable
from pathlib import Path

import jinja2
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin

from kurs._core import polish
from kurs._tools.content import wording


def _markdown(formula: Callable[[str, bool], str], raw_html: bool) -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": raw_html}).enable("table").use(dollarmath_plugin)
    for name in ("math_inline", "math_block", "math_block_label"):
        markdown.add_render_rule(
            name, lambda self, tokens, i, *_: formula(tokens[i].content, tokens[i].block)
        )
    return markdown


def _delimited(tex: str, block: bool) -> str:
    return (r"<p>\[{}\]</p>" if block else r"\({}\)").format(html.escape(tex, False))


def _mathml(tex: str, block: bool) -> str:
    try:
        # A decimal comma belongs to its number, and the converter would set it as punctuation.
        marked = convert(tex.replace("{,}", "."), display="block" if block else "inline")
    except Exception:  # its errors share no base class
        return f"<code>{html.escape(tex)}</code>"
    marked = FUNCTION.sub(r'<mo lspace="0.17em" rspace="0.17em">\1</mo>', marked)
    marked = marked.replace("&#x0003D;</mo><mo>", '&#x0003D;</mo><mo form="prefix">')  # a minus
    return NUMBER.sub(lambda number: polish.with_comma(number[0]), marked)


FUNCTION = re.compile(r"<mi>(ln|log|exp)</mi>")
NUMBER = re.compile(r"<mn>[\d.]+</mn>")
MATHJAX = _markdown(_delimited, raw_html=False)


def for_mathjax(text: str) -> str:
    return str(MATHJAX.render(text))


def line_for_mathjax(text: str) -> str:
    return str(MATHJAX.renderInline(text))


def templates(folder: Path, raw_html: bool = False) -> jinja2.Environment:
    """Its Markdown filters set formulas as MathML, so a page that uses them needs no script.

    They take `x<y oraz y>z` for text, unless `raw_html` lets tags through, as a notebook does.
    """
    markdown = _markdown(_mathml, raw_html)
    for rule in ("link_open", "link_close"):  # the page travels alone, so a link would lead nowhere
        markdown.add_render_rule(rule, lambda *_: "")
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder, encoding="utf-8"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters |= {
        "number": polish.trimmed,
        "points": wording.points,
        "markdown": lambda text: Markup(markdown.render(text)),
        "line": lambda text: Markup(markdown.renderInline(text)),
    }
    return environment
