"""A drawn problem: one version of a template, with its gaps filled. Its texts are Markdown."""

from dataclasses import dataclass
from typing import Any

from kurs._tools.content.quiz import LETTERS, Option, Question
from kurs._tools.exam.gaps import written
from kurs._tools.exam.plots import Plot
from kurs._tools.exam.template import (
    Case,
    ClosedTemplate,
    NumericalTemplate,
    OpenTemplate,
    Step,
    Template,
)

ROUNDING = "W wynikach pośrednich zostawiaj co najmniej cztery cyfry znaczące."


@dataclass
class DrawnProblem:
    template: Template
    statement: str
    plot: Plot | None  # it stands after the statement
    scope: dict[str, Any]  # the variables that the template's `draw` set

    @property
    def given(self) -> tuple[str, str]:
        """What the student is told. Two versions that share it are the same problem."""
        return self.statement, self.plot.alt if self.plot else ""

    @property
    def short_answer(self) -> str:
        """What the key's table shows: a number, a letter or a verdict."""
        raise NotImplementedError


@dataclass
class NumericalProblem(DrawnProblem):
    template: NumericalTemplate
    steps: list[Step]
    answer: float
    mistakes: list[tuple[float, str]]  # a usual wrong result, and what leads to it

    def shown(self, value: float) -> str:
        """Return `value` with as many decimals as the statement asks for."""
        return written(value, self.template.digits)

    @property
    def short_answer(self) -> str:
        return self.shown(self.answer)


@dataclass
class ClosedProblem(DrawnProblem):
    template: ClosedTemplate
    options: list[Option]  # two to four, shuffled, and exactly one of them right
    hint: str

    @property
    def short_answer(self) -> str:
        return LETTERS[[option.right for option in self.options].index(True)]


@dataclass
class OpenProblem(DrawnProblem):
    template: OpenTemplate
    case: Case
    rubric: list[Step]
    verdict: str  # the answer in a word or two, or ""

    @property
    def short_answer(self) -> str:
        return self.verdict


@dataclass
class Paper:
    """One version of the whole exam."""

    number: int
    problems: list[DrawnProblem]
    questions: list[Question]  # from the chapters' quizzes, for a point each

    @property
    def points(self) -> float:
        return sum(problem.template.points for problem in self.problems) + len(self.questions)
