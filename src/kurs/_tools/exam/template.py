"""The three kinds of template, as data. `bank` reads them, and docs/exams.md has their format."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple


class Step(NamedTuple):
    """A line of a worked solution or of a rubric."""

    points: float
    text: str


@dataclass
class Template:
    """What every kind has. Its texts may hold <<gaps>>, which a draw fills."""

    kind: ClassVar[str]
    name: str
    chapter: int | None
    title: str
    section: str  # the heading of the chapter's section that teaches it, or ""
    starred: bool  # it needs a section that a first reading may skip
    public: bool  # it is the book's, so the site shows some of its versions
    points: float
    draw: str  # code that picks the numbers
    statement: str
    plot: str  # code that draws on `ax`, or ""
    alt: str


@dataclass
class NumericalTemplate(Template):
    kind = "numerical"
    steps: list[Step]
    mistakes: list[tuple[str, str]]  # an expression, and what leads to its value
    digits: int
    tolerance: float


@dataclass
class Candidate:
    """An option that a closed problem may show."""

    text: str
    why: str
    right: str  # an expression: is this the option to mark?
    when: str  # an expression: may this draw show it?
    topic: str  # a version shows at most one option on a topic


@dataclass
class ClosedTemplate(Template):
    kind = "closed"
    options: list[Candidate]
    hint: str


@dataclass
class Case:
    """One of an open template's questions, such as a statement to prove or refute."""

    name: str
    statement: str
    verdict: str
    rubric: list[Step]
    practice: bool  # it is for the site, and never for an exam


@dataclass
class OpenTemplate(Template):
    kind = "open"
    cases: list[Case]
