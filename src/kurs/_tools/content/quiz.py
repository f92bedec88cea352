"""Read a chapter's quiz, and word it for a notebook. docs/quizzes.md describes the format."""

import hashlib
import random
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import yaml

from kurs._tools.content.sections import STAR
from kurs.errors import KursError

LETTERS = "ABCD"
ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


@dataclass
class Option:
    text: str
    why: str
    right: bool

    @property
    def feedback(self) -> str:
        return f"**{'Dobrze' if self.right else 'Źle'}.** {self.why}"


@dataclass
class Question:
    text: str
    options: list[Option]
    id: str = ""  # unique in its quiz; a reader's progress is stored under it
    section: str = ""  # the heading to reread

    @property
    def starred(self) -> bool:
        return self.text.startswith(STAR)


def fingerprint(text: str) -> str:
    """Return a short name for `text`, which only a change of its words changes."""
    return hashlib.sha256(" ".join(text.split()).encode("utf-8")).hexdigest()[:8]


def quiz_path(chapter: Path) -> Path:
    return chapter.parents[1] / "quizzes" / f"{chapter.stem}.yml"


def read_quiz(chapter: Path) -> list[Question]:
    """Return the questions, the right option dealt to each position before any repeats."""
    if not (path := quiz_path(chapter)).is_file():
        return []
    # BaseLoader keeps every value a string: `0.50` and `no` stay as they were typed.
    try:
        entries = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
        rng = random.Random(chapter.stem)
        questions: list[Question] = []
        used: Counter[int] = Counter()
        for entry in entries:
            options = [Option(**wrong, right=False) for wrong in entry["wrong"]]
            place = min(range(len(options) + 1), key=lambda place: (used[place], rng.random()))
            used[place] += 1
            options.insert(place, Option(**entry["right"], right=True))
            name = _id_of(entry, questions)
            questions.append(Question(entry["question"], options, name, entry.get("section", "")))
    except (yaml.YAMLError, KeyError, TypeError, ValueError) as error:
        raise KursError(f"quizzes/{path.name}: błędny zapis pytania ({error})") from None
    return questions


def _id_of(entry: dict[str, str], earlier: list[Question]) -> str:
    if not all(isinstance(entry.get(name, ""), str) for name in ("id", "section", "question")):
        raise ValueError("pola „id”, „section” i „question” mają być tekstem")
    taken = {question.id for question in earlier}
    if "id" not in entry:
        name = fingerprint(entry["question"])
        # Two questions may share their words and differ in their options.
        return f"{name}-{len(earlier)}" if name in taken else name
    if not ID.fullmatch(entry["id"]):
        raise ValueError(f"id „{entry['id']}” może mieć tylko litery a–z, cyfry i łączniki")
    if entry["id"] in taken:
        raise ValueError(f"id „{entry['id']}” ma już inne pytanie")
    return entry["id"]


def as_markdown(questions: list[Question]) -> str:
    parts = []
    for number, question in enumerate(questions, 1):
        lettered = list(zip(LETTERS, question.options, strict=False))
        parts += [
            f"**Pytanie {number}.** {question.text}",
            "\n".join(f"- **{letter}.** {option.text}" for letter, option in lettered),
            "<details><summary>Odpowiedź i wyjaśnienia</summary>",
            "\n".join(f"- **{letter}:** {option.feedback}" for letter, option in lettered),
            "</details>",
        ]
    return "\n\n".join(parts)
