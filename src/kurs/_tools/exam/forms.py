"""An exam's forms: the papers, the key, and Moodle's questions."""

from dataclasses import dataclass
from pathlib import Path

from kurs._tools.content import html, wording
from kurs._tools.content.moodle_bank import Bank
from kurs._tools.content.moodle_xml import as_xml
from kurs._tools.content.quiz import LETTERS, Question
from kurs._tools.exam.drawing import DrawnProblem

TEMPLATES = html.templates(Path(__file__).parent / "templates")
KEY = "klucz.html"
ROUNDING = "W wynikach pośrednich zostawiaj co najmniej cztery cyfry znaczące."


@dataclass
class Paper:
    number: int
    problems: list[DrawnProblem]
    questions: list[Question]

    @property
    def points(self) -> float:
        return sum(problem.template.points for problem in self.problems) + len(self.questions)


def files(title: str, seed: str, papers: list[Paper]) -> dict[str, str]:
    """Return each file's text by its name. Only the key has the seed."""

    def page(template: str, papers: list[Paper], **more: str) -> str:
        values = {"title": title, "papers": papers, "letters": LETTERS, "rounding": ROUNDING}
        return TEMPLATES.get_template(template).render(values | more)

    return {
        KEY: page("key.html", papers, seed=seed),
        **{f"wersja-{paper.number:02}.html": page("papers.html", [paper]) for paper in papers},
        "do-druku.html": page("papers.html", papers),
        "moodle.xml": _for_moodle(title, papers),
    }


def _for_moodle(title: str, papers: list[Paper]) -> str:
    bank = Bank()
    for place, versions in enumerate(zip(*(paper.problems for paper in papers), strict=True), 1):
        template = versions[0].template
        bank.category(title, f"Zadanie {place:02} ({template.name})")
        for number, problem in enumerate(versions, 1):
            steps = [f"{text} ({wording.points(points)})" for points, text in problem.steps]
            bank.numerical(
                f"{template.title}, wersja {number:02}",
                f"{problem.statement} {ROUNDING}",
                "\n\n".join([*steps, f"Odpowiedź: {problem.shown(problem.answer)}."]),
                template.points,
                [(problem.answer, "Dobrze."), *problem.mistakes],
                template.tolerance,
                template.digits,
            )
    for place, question in enumerate(papers[0].questions, 1):
        bank.category(title, f"Pytanie {place:02}")
        bank.choice(f"Pytanie {place:02}", question)
    return as_xml(bank)
