"""Share a paper's problems among an even number of pages.

Browsers ignore the CSS that would start a version on a new sheet, and only some can print in a
page's margin. So each page is a box of its own, filled by a generous estimate of heights. What the
estimate leaves over becomes room for the student's work. Heights are in millimetres.
"""

import math
from dataclasses import dataclass, field

from kurs._tools.content.quiz import Question
from kurs._tools.exam import plots
from kurs._tools.exam.problems import ClosedProblem, DrawnProblem, Paper

PAGE = 232  # under the page's header, and short enough for any browser's default margins on A4
INTRODUCTION = 32  # the title and the instructions, on the first page
HEADING, LINE, TABLE_ROW, FORMULA, PARAGRAPH_GAP = 11, 6, 7.5, 8, 1.5
PLOT = plots.INCHES[1] * 25.4 + 4
LETTERS_IN_A_LINE = 80
ROOM = {"numerical": 40, "closed": 0, "open": 90}  # the least that a student gets to write in


@dataclass
class PaperPage:
    """It holds the paper's problems and questions at these places, counted from 0."""

    number: int
    problems: list[int] = field(default_factory=list)
    questions: list[int] = field(default_factory=list)
    height: float = 0

    @property
    def span(self) -> int:
        """The number of printed pages: one, unless a single problem is longer than that."""
        return max(1, math.ceil(self.height / PAGE))

    @property
    def last_number(self) -> int:
        return self.number + self.span - 1


def pages_of(papers: list[Paper]) -> list[PaperPage]:
    """Return one layout that fits all the `papers`. Its last page may be empty, for rough work."""
    pages = [PaperPage(1, height=INTRODUCTION)]

    def page_for(height: float) -> PaperPage:
        page = pages[-1]
        if (page.problems or page.questions) and page.height + height > PAGE:
            page = PaperPage(page.last_number + 1)
            pages.append(page)
        page.height += height
        return page

    for place in range(len(papers[0].problems)):
        height = max(_problem_height(paper.problems[place]) for paper in papers)
        page_for(height).problems.append(place)
    for place, question in enumerate(papers[0].questions):
        page_for(_question_height(question)).questions.append(place)
    if pages[-1].last_number % 2:
        pages.append(PaperPage(pages[-1].last_number + 1))
    return pages


def _problem_height(problem: DrawnProblem) -> float:
    options = problem.options if isinstance(problem, ClosedProblem) else []
    height = _question_height(Question(problem.statement, options)) + ROOM[problem.template.kind]
    return height + PLOT if problem.plot else height


def _question_height(question: Question) -> float:
    texts = [question.text, *(option.text for option in question.options)]
    return HEADING + sum(_block_height(block) for text in texts for block in text.split("\n\n"))


def _block_height(block: str) -> float:
    """A paragraph is wrapped anew. A table, a list or code keeps its lines."""
    is_paragraph = not any(mark in f"\n{block}" for mark in ("\n|", "\n- ", "\n* ", "\n1.", "```"))
    lines = [block] if is_paragraph else block.splitlines()
    count = sum(math.ceil(len(line) / LETTERS_IN_A_LINE) for line in lines if "---" not in line)
    line_height = TABLE_ROW if block.startswith("|") else LINE
    return count * line_height + block.count("$$") * FORMULA / 2 + PARAGRAPH_GAP
