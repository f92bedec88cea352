"""Draw a lesson's problems from the exam bank, and turn each version into a form."""

from collections.abc import Iterator
from pathlib import Path

from kurs._tools.content.book import Book
from kurs._tools.exam import choosing, versions
from kurs._tools.exam.problems import DrawnProblem, NumericalProblem
from kurs._tools.exam.template import Template
from kurs._tools.site.practice.markup import render


def drawn_forms(book: Book, lesson: Path) -> Iterator[tuple[Template, list[str]]]:
    """Yield each template of `lesson`, in `book`, that has practice versions, with their HTML."""
    for template in choosing.public_templates(book, [lesson]):
        if problems := versions.for_practice(template):
            # An iPhone's keypad for decimals has no minus. One keyboard for all tells nothing.
            keyboard = "text" if any(map(_needs_minus, problems)) else "decimal"
            file = f"{template.kind}.html"
            yield template, [render(file, problem=each, keyboard=keyboard) for each in problems]


def _needs_minus(problem: DrawnProblem) -> bool:
    if not isinstance(problem, NumericalProblem):
        return False
    return problem.answer < 0 or any(value < 0 for value, _ in problem.mistakes)
