"""What a backup holds, as plain data. A description is HTML, and a name is plain text."""

from dataclasses import dataclass
from datetime import datetime

from kurs._tools.content.moodle_bank import Category, MoodleQuestion


@dataclass
class StoredFile:
    name: str
    content: bytes


@dataclass
class LinkActivity:
    name: str
    address: str


@dataclass
class FileActivity:
    name: str
    file: StoredFile


@dataclass
class AssignmentActivity:
    name: str
    description: str
    worksheet: StoredFile
    points: float
    due: datetime


@dataclass
class Sitting:
    """When an exam is written."""

    opens: datetime
    closes: datetime
    minutes: int | None = None  # for one attempt, if fewer than the whole time


@dataclass
class QuizActivity:
    """With a `sitting` it is an exam, and has one question drawn from each category.

    Without one it is for practice, and has all of their questions.
    """

    name: str
    description: str
    categories: list[Category]
    sitting: Sitting | None = None

    @property
    def places(self) -> list[list[MoodleQuestion]]:
        """For each place in the quiz, the questions of which a student gets one."""
        if self.sitting:
            return [category.questions for category in self.categories]
        return [[question] for category in self.categories for question in category.questions]

    @property
    def points(self) -> float:
        return sum(versions[0].points for versions in self.places)


Activity = LinkActivity | FileActivity | AssignmentActivity | QuizActivity


@dataclass
class CourseSection:
    name: str
    description: str
    activities: list[Activity]


@dataclass
class MoodleCourse:
    title: str
    start: datetime
    sections: list[CourseSection]  # the general one first
