"""What a lesson gives to practise: its questions and problems, each in all its versions.

Drawing them takes about a second for a chapter, so they are kept in a cache beside the site.
"""

import hashlib
import json
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from kurs._tools import digests, saving
from kurs._tools.content.book import Book
from kurs._tools.content.quiz import Question, quiz_path, read_quiz
from kurs._tools.site.practice import markup


@dataclass
class Item:
    id: str  # a reader's progress is stored under it
    kind: str  # "question", or a template's kind
    title: str  # HTML; a question has none
    section: str  # the heading to reread
    starred: bool
    versions: list[str]  # HTML forms


def sources_of(book: Book, lesson: Path) -> list[Path]:
    """Return those files of `book` that exist and hold the questions and problems of `lesson`."""
    files = [quiz_path(lesson), book.root / "exams" / f"{lesson.stem}.yml"]
    return [file for file in files if file.is_file()]


def question_id(lesson: Path, question: Question) -> str:
    """Return the name of `question`, from the quiz of `lesson`, in a reader's progress."""
    return f"question/{lesson.stem}/{question.id}"


def key_of(book: Book, lesson: Path) -> str:
    """Return a name that changes with all that the items of `lesson`, in `book`, are made from."""
    sources = digests.of_files(*sources_of(book, lesson), book.root / "requirements.txt")
    return hashlib.sha256(f"{sources}{_code()}".encode("ascii")).hexdigest()[:12]


def items_of(book: Book, lesson: Path, cache_folder: Path) -> list[Item]:
    """Return the items of `lesson`, in `book`. They are drawn unless `cache_folder` has them."""
    stored = cache_folder / lesson.stem / f"{key_of(book, lesson)}.json"
    if stored.is_file():
        return [Item(**fields) for fields in json.loads(stored.read_text(encoding="utf-8"))]
    items = _questions(lesson) + _problems(book, lesson)
    stored.parent.mkdir(parents=True, exist_ok=True)
    for outdated in stored.parent.iterdir():
        outdated.unlink()
    saving.save(stored, json.dumps([asdict(item) for item in items]).encode("utf-8"))
    return items


@cache
def _code() -> str:
    return digests.of_tool("site/practice")


def _questions(lesson: Path) -> list[Item]:
    items = []
    for question in read_quiz(lesson):
        name, forms = question_id(lesson, question), markup.question_versions(question)
        items.append(Item(name, "question", "", question.section, question.starred, forms))
    return items


def _problems(book: Book, lesson: Path) -> list[Item]:
    # It imports matplotlib, which a build after an edit of prose can spare.
    from kurs._tools.site.practice.problems import drawn_forms

    items = []
    for template, forms in drawn_forms(book, lesson):
        name, title = f"problem/{template.name}", str(markup.line(template.title))
        items.append(Item(name, template.kind, title, template.section, template.starred, forms))
    return items
