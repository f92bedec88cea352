"""An exam as Moodle's questions: a category for each problem, which holds its versions."""

from kurs._tools.content import wording
from kurs._tools.content.moodle_bank import Bank
from kurs._tools.content.quiz import Question, fingerprint
from kurs._tools.exam.problems import (
    ROUNDING,
    ClosedProblem,
    DrawnProblem,
    NumericalProblem,
    OpenProblem,
    Paper,
)
from kurs._tools.exam.template import Step


def bank(title: str, papers: list[Paper]) -> Bank:
    """Return the questions of all the `papers`, under a category that starts with `title`."""
    questions = Bank()
    top = _top_category(title, papers)
    for place, versions in enumerate(zip(*(paper.problems for paper in papers), strict=True), 1):
        questions.category(top, f"Zadanie {place:02} ({versions[0].template.name})")
        for number, problem in enumerate(versions, 1):
            _add(questions, f"{problem.template.title}, wersja {number:02}", problem)
    for place, question in enumerate(papers[0].questions, 1):
        questions.category(top, f"Pytanie {place:02}")
        questions.choice(f"Pytanie {place:02}", question)
    return questions


def _top_category(title: str, papers: list[Paper]) -> str:
    """Moodle reuses a category of the same name, so a retake would draw the first exam's too."""
    problems = [problem for paper in papers for problem in paper.problems]
    texts = [text for problem in problems for text in problem.given]
    for problem in problems:
        if isinstance(problem, ClosedProblem):
            texts += [option.text for option in problem.options]
    texts += [question.text for question in papers[0].questions]
    return f"{title} ({fingerprint(' '.join(texts))})"


def _add(questions: Bank, name: str, problem: DrawnProblem) -> None:
    points = problem.template.points
    picture = problem.plot.html if problem.plot else ""
    if isinstance(problem, NumericalProblem):
        questions.numerical(
            name,
            f"{problem.statement} {ROUNDING}",
            f"{_with_points(problem.steps)}\n\nOdpowiedź: {problem.short_answer}.",
            points,
            [(problem.answer, "Dobrze."), *problem.mistakes],
            problem.template.tolerance,
            problem.template.digits,
            picture,
        )
    elif isinstance(problem, ClosedProblem):
        questions.choice(name, Question(problem.statement, problem.options), points, picture)
    elif isinstance(problem, OpenProblem):
        rubric = _with_points(problem.rubric)
        if problem.verdict:
            rubric += f"\n\nOdpowiedź: {problem.verdict}."
        questions.essay(name, problem.statement, rubric, points, picture)


def _with_points(steps: list[Step]) -> str:
    return "\n\n".join(f"{step.text} ({wording.points(step.points)})" for step in steps)
