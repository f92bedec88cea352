"""The directive that puts a computed part of the course card on its page."""

from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from kurs._tools.content.card_data import DATA
from kurs._tools.content.course_card import CourseCard
from kurs._tools.content.myst import Place
from kurs._tools.site.edition import labels_of


class CardPart(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        card = CourseCard(labels_of(self.env.app))
        for source in [card.book.root / DATA, *card.chapters, *card.book.masters]:
            self.env.note_dependency(str(source))
        place = Place(Path(self.env.doc2path(self.env.docname)), self.lineno)
        return self.parse_text_to_nodes(card.part(self.arguments[0], place))


def setup(app: Sphinx) -> None:
    app.add_directive("card-part", CardPart)
