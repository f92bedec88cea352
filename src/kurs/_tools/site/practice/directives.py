"""The `practice` directive of a chapter, and the `training` directive of pages/trening.md."""

from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from kurs._tools.content.markdown import WORKSHEET
from kurs._tools.content.quiz import read_quiz
from kurs._tools.content.sections import find_section
from kurs._tools.site.edition import labels_of, page_of
from kurs._tools.site.practice import catalogue, items, markup
from kurs._tools.site.references import anchor
from kurs.errors import KursError

PANELS = ["tests", "repeats", "progress"]
logger = logging.getLogger(__name__)


def setup(app: Sphinx) -> None:
    app.add_directive("practice", Practice)
    app.add_directive("training", Training)
    app.connect("doctree-read", _check_anchors)


class Practice(SphinxDirective):
    """A chapter's quiz, its problems, and the link to its worksheet."""

    def run(self) -> list[nodes.Node]:
        app, name = self.env.app, self.env.docname
        book, chapter = labels_of(app).book, page_of(app, name)
        for source in items.sources_of(book, chapter):
            self.env.note_dependency(str(source))
        drawn = items.items_of(book, chapter, catalogue.cache_folder(app))
        entries = [self._entry(chapter, item) for item in drawn]
        made: list[nodes.Node] = []
        if entries:
            file = f"{chapter.stem}-{items.key_of(book, chapter)}.js"
            catalogue.lessons(self.env)[name] = catalogue.Lesson(file, entries)
            questions = {items.question_id(chapter, q): q for q in read_quiz(chapter)}
            problems = [entry for entry in entries if entry.kind != "question"]
            problems.sort(key=lambda entry: entry.starred)
            values = {"lesson": chapter.stem, "questions": questions, "problems": problems}
            made += _with_formulas(markup.render("chapter.html", **values))
        if book.master_of(chapter):
            # The file that downloads.py publishes; {download} would copy the stored one.
            file = f"{chapter.stem}.ipynb"
            link = (
                f'<a href="../notebooks/zadania/{file}" download="zadania-{file}">arkusz zadań</a>'
            )
            made += self.parse_text_to_nodes(WORKSHEET.format(link=link))
        return made

    def _entry(self, chapter: Path, item: items.Item) -> catalogue.ListedItem:
        """A warning fails the build, but lets a draft and the other faults be seen."""
        labels = labels_of(self.env.app)
        folder = "quizzes" if item.kind == "question" else "exams"
        asker = f"{folder}/{chapter.stem}.yml, „{item.id.rpartition('/')[2]}”"
        try:
            section = find_section(labels, chapter, item.section, asker)
        except KursError as error:
            logger.warning(str(error), location=self.get_location())
            section = find_section(labels, chapter, "", asker)
        label = section.label
        place, line = (anchor(self.env.app, label), label.place.line) if label.place else ("", 0)
        starred = item.starred or section.starred
        return catalogue.ListedItem(
            item.id, item.kind, item.title, starred, place, label.title, line
        )


class Training(SphinxDirective):
    """One of the PANELS, which static/practice/ fills in the reader's browser."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        (panel,) = self.arguments
        if panel not in PANELS:
            raise self.error(f"po {{training}} podaj jedno ze słów: {', '.join(PANELS)}")
        return _with_formulas(markup.render(f"{panel}.html"))


def _with_formulas(html: str) -> list[nodes.Node]:
    # Sphinx loads MathJax only on pages where it saw a formula, and can't see into our HTML.
    return [nodes.raw("", html, format="html"), nodes.comment("", "", nodes.math())]


def _check_anchors(app: Sphinx, doctree: nodes.document) -> None:
    name = app.env.docname
    if lesson := catalogue.lessons(app.env).get(name):
        missing = {e.heading for e in lesson.entries if e.anchor and e.anchor not in doctree.ids}
        for heading in sorted(missing):
            message = f"Odsyłacz z pytania nie trafi do nagłówka „{heading}”. Uprość ten nagłówek."
            logger.warning(message, location=name)
