"""The HTML of a question and of a drawn problem. static/practice/answering.js makes it work."""

import json
import re
from pathlib import Path

from markupsafe import Markup

from kurs._tools.content import html
from kurs._tools.content.quiz import LETTERS, Option, Question, fingerprint

INLINE_FORMULA = re.compile(r"\\\(.*?\\\)[,.;:?)]*", re.S)  # with the signs that must stay by it
DISPLAYED_FORMULA = re.compile(r"<p>(\\\[.*?\\\])</p>", re.S)


def line(text: str) -> Markup:
    """Return a line of Markdown as HTML. Formulas are marked as Sphinx does, to be fitted too."""
    return Markup(
        INLINE_FORMULA.sub(r'<span class="math">\g<0></span>', html.line_for_mathjax(text))
    )


def blocks(text: str) -> Markup:
    """Return paragraphs of Markdown as HTML, with formulas and tables marked as the theme's are."""
    made = INLINE_FORMULA.sub(r'<span class="math">\g<0></span>', html.for_mathjax(text))
    made = DISPLAYED_FORMULA.sub(r'<div class="math">\1</div>', made)
    made = made.replace(
        "<table>", '<div class="pst-scrollable-table-container"><table class="table">'
    )
    return Markup(made.replace("</table>", "</table></div>"))


def option_key(option: Option) -> str:
    """Return the name under which a choice of `option` is stored, wherever the option stands."""
    return "right" if option.right else fingerprint(option.text)


TEMPLATES = html.templates(Path(__file__).with_name("templates"))
TEMPLATES.trim_blocks = TEMPLATES.lstrip_blocks = True
TEMPLATES.filters |= {"line": line, "blocks": blocks, "key": option_key, "fingerprint": fingerprint}
TEMPLATES.globals["letters"] = LETTERS


def render(template: str, **values: object) -> str:
    """Return the file `template` of templates/, filled with `values`."""
    return TEMPLATES.get_template(template).render(values)


def question_versions(question: Question) -> list[str]:
    """Return a form of `question` for each rotation of its options, so no letter can be learnt."""
    options = question.options
    rotations = (options[shift:] + options[:shift] for shift in range(len(options)))
    return [render("question.html", text=question.text, options=each) for each in rotations]


def as_json(value: object) -> str:
    """Return `value` as JSON that may stand inside a script element."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
