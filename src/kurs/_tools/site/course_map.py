"""The `course-map` directive: a card for each chapter in _toc.yml, with its opening question."""

import html
import re

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

TEASER_LETTERS = 320


class CourseMap(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        return [nodes.container(classes=["course-map"])]


def setup(app: Sphinx) -> None:
    app.add_directive("course-map", CourseMap)
    app.connect("doctree-resolved", _fill)


def teaser(paragraph: str) -> str:
    """Cut an opening after its first question or, if that comes late, its last whole sentence."""
    ends = [end.end() for end in re.finditer(r"[.?!]”?(?= [A-ZĆŁŚŹŻ„]|$)", paragraph)]
    early = [end for end in ends if end <= TEASER_LETTERS] or ends[:1] or [len(paragraph)]
    questions = [end for end in early if "?" in paragraph[end - 2 : end]]
    return paragraph[: questions[0] if questions else early[-1]]


def _fill(app: Sphinx, doctree: nodes.document, page: str) -> None:
    for container in list(doctree.findall(nodes.container)):
        if "course-map" not in container["classes"] or app.builder.name != "html":
            continue
        for part in app.env.get_doctree(app.config.root_doc).findall(addnodes.toctree):
            chapters = [name for name in part["includefiles"] if name.startswith("chapters/")]
            if chapters and part.get("caption"):
                container += nodes.rubric(text=part["caption"])
            if chapters:
                container += nodes.bullet_list("", *(_card(app, page, name) for name in chapters))


def _card(app: Sphinx, page: str, chapter: str) -> nodes.list_item:
    doctree = app.env.get_doctree(chapter)
    number = "".join(f"{n}. " for n in app.env.toc_secnumbers.get(chapter, {}).get("", ()))
    link = nodes.reference(
        text=number + app.env.titles[chapter].astext(),
        refuri=app.builder.get_relative_uri(page, chapter),
        internal=True,
    )
    opening = next(doctree.findall(nodes.paragraph), nodes.paragraph()).astext().replace("{,}", ",")
    card = nodes.list_item("", nodes.paragraph("", "", link))
    card += nodes.paragraph(text=teaser(" ".join(opening.split())))
    lesson = html.escape(chapter.rpartition("/")[2])  # static/practice/course-map.js fills it in
    card += nodes.raw(
        "", f'<p class="map-progress" data-lesson="{lesson}" hidden></p>', format="html"
    )
    if figure := next(doctree.findall(nodes.image), None):
        card += nodes.image(
            uri=figure["uri"], candidates=figure["candidates"], alt="", loading="lazy"
        )
    return card
