"""Quizzes, problems, review tests and progress on the site. See docs/practice.md. Internal."""

from sphinx.application import Sphinx

from kurs._tools.site.practice import catalogue, directives


def setup(app: Sphinx) -> None:
    catalogue.setup(app)
    directives.setup(app)
