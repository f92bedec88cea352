"""Questions as Moodle holds them. Its XML format and its backups are both written from these."""

import re
from dataclasses import dataclass, field
from typing import Literal

from kurs._tools.content import moodle_spellings
from kurs._tools.content.html import for_mathjax, line_for_mathjax
from kurs._tools.content.quiz import Question

# Moodle gives a bare table no lines and no padding, and a question can't bring a stylesheet.
TABLE_STYLE = "border-collapse: collapse; margin-bottom: 1em"
CELL_STYLE = "border: 1px solid #999999; padding: 0.25em 0.75em"
WIDEST_SPELT_OUT = 10  # a wider tolerance would take hundreds of patterns
USE_A_POINT = "Część dziesiętną oddziel kropką, a nie przecinkiem."


@dataclass
class MoodleAnswer:
    text: str  # HTML for an option, otherwise what the student types
    right: bool
    feedback: str


@dataclass
class MoodleQuestion:
    """Its texts are HTML, with formulas for MathJax."""

    kind: Literal["multichoice", "numerical", "shortanswer", "essay"]
    name: str
    text: str
    points: float
    solution: str = ""  # an essay's graders see it too
    answers: list[MoodleAnswer] = field(default_factory=list)
    tolerance: float = 0  # of each answer to a numerical question


@dataclass
class Category:
    path: tuple[str, ...]  # its parents' names, then its own
    questions: list[MoodleQuestion] = field(default_factory=list)


class Bank:
    """Texts are given in Markdown. A `picture` is HTML, and stands after the question's text."""

    def __init__(self) -> None:
        self.categories: list[Category] = []

    def category(self, *names: str) -> None:
        """Put the questions that follow in the category with this path of `names`."""
        self.categories.append(Category(names))

    def choice(self, name: str, question: Question, points: float = 1, picture: str = "") -> None:
        """Add `question`, which has one right option, under this `name` and for these `points`."""
        made = MoodleQuestion("multichoice", name, _html(question.text) + picture, points)
        for option in question.options:
            # Moodle shows only the chosen option's feedback, and everyone needs the right one's.
            # It follows the feedback on a wrong choice, so it must say which option it is about.
            if option.right:
                made.solution = _html(f"**Poprawna odpowiedź:** {option.text}\n\n{option.why}")
            feedback = line_for_mathjax("**Dobrze.**" if option.right else option.feedback)
            made.answers.append(MoodleAnswer(line_for_mathjax(option.text), option.right, feedback))
        self._add(made)

    def numerical(
        self,
        name: str,
        text: str,
        solution: str,
        points: float,
        answers: list[tuple[float, str]],
        tolerance: float,
        digits: int,
        picture: str = "",
    ) -> None:
        """Add a question whose result is asked for with `digits` decimals, within `tolerance`.

        Each of the `answers` comes with its feedback, and only the first is right. The `solution`
        is shown to whoever may review the attempt.
        """
        spelt_out = digits > 0 and tolerance <= WIDEST_SPELT_OUT
        if digits > 0 and not spelt_out:
            text += f"\n\n{USE_A_POINT}"
        question = MoodleQuestion(
            "shortanswer" if spelt_out else "numerical",
            name,
            _html(text) + picture,
            points,
            _html(solution),
            tolerance=tolerance,
        )
        for place, (value, feedback) in enumerate(answers):
            right = place == 0
            if not spelt_out:
                typed = [f"{value:.12g}"]
            elif right:
                typed = moodle_spellings.spellings(value, tolerance, digits)
                typed += moodle_spellings.rarer(typed)
            else:  # it earns nothing either way, so its usual spellings are enough
                typed = moodle_spellings.spellings(value, 0, digits)
            question.answers += [MoodleAnswer(t, right, line_for_mathjax(feedback)) for t in typed]
        self._add(question)

    def essay(self, name: str, text: str, rubric: str, points: float, picture: str = "") -> None:
        """Add a question that is answered in words, and marked by hand by its `rubric`."""
        self._add(MoodleQuestion("essay", name, _html(text) + picture, points, _html(rubric)))

    def _add(self, question: MoodleQuestion) -> None:
        self.categories[-1].questions.append(question)


def _html(markdown: str) -> str:
    def styled(cell: re.Match[str]) -> str:
        return f'<{cell[1]} style="{"; ".join(filter(None, [CELL_STYLE, cell[2]]))}">'

    html = for_mathjax(markdown).strip().replace("<table>", f'<table style="{TABLE_STYLE}">')
    return re.sub(r'<(t[hd])(?: style="([^"]*)")?>', styled, html)
