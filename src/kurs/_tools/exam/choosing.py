"""Decide which problems and quiz questions an exam has. Every version has the same ones."""

import random
import re
from dataclasses import replace
from pathlib import Path

from kurs._core.polish import key
from kurs._tools.content.book import Book
from kurs._tools.content.quiz import Question
from kurs._tools.exam.bank import read_templates
from kurs._tools.exam.template import Template
from kurs.errors import KursError

CHAPTERS_IN_0_2 = 22  # lecturers' files from then may bear a higher number and mean no chapter


def chapters_in(book: Book, words: list[str]) -> list[Path]:
    """Return the chapters of `book` that `words` name: "1-6", "1–3, 7" and the like."""
    known = {book.numbers[chapter]: chapter for chapter in book.chapters}
    text = re.sub(r"\s*[-–]\s*", "-", " ".join(words))
    numbers: set[int] = set()
    for part in filter(None, re.split(r"[\s,;]+", text)):
        span = re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", part)
        first, last = (int(span[1]), int(span[2] or span[1])) if span else (1, 0)
        if first > last:
            raise KursError(f"Nie rozumiem „{part}”. Rozdziały podaj tak: --chapters 1-6,11")
        if absent := {first, last} - known.keys():
            there = ", ".join(map(str, known))
            raise KursError(f"W tej książce nie ma rozdziału {min(absent)}. Są: {there}.")
        numbers |= known.keys() & range(first, last + 1)
    return [known[number] for number in sorted(numbers)]


def public_templates(book: Book, chapters: list[Path]) -> list[Template]:
    """Return the `book`'s own templates for these `chapters`, starred ones too, in order."""
    files = [book.root / "exams" / f"{chapter.stem}.yml" for chapter in chapters]
    files = [file for file in files if file.is_file()]
    return [template for file in files for template in read_templates(file, public=True)]


def private_templates(book: Book, place: Path | None) -> list[Template]:
    """Return the lecturer's templates from `place`, which is a folder, one file or None.

    A file numbered above 22 belongs to a chapter of the `book` only if it has that chapter's name.
    """
    if place is None:
        return []
    files = sorted(place.glob("*")) if place.is_dir() else [place]
    files = [file for file in files if file.suffix.lower() in (".yml", ".yaml") and file.is_file()]
    if not files:
        raise KursError(f"W {place} nie ma szablonów, czyli plików .yml.")
    chapters, templates = {chapter.stem for chapter in book.chapters}, []
    for file in files:
        for template in read_templates(file):
            is_loose = (template.chapter or 0) > CHAPTERS_IN_0_2 and file.stem not in chapters
            templates.append(replace(template, chapter=None) if is_loose else template)
    return templates


def joined(
    public: list[Template], private: list[Template]
) -> tuple[list[Template], list[Template]]:
    """Return one bank of both, and the `public` templates that `private` namesakes push out of it.

    The book gains templates, and a lecturer's file must still work when one takes its name.
    """
    taken = {key(template.name) for template in private}
    kept = [template for template in public if key(template.name) not in taken]
    return kept + private, [template for template in public if key(template.name) in taken]


def named(bank: list[Template], words: list[str]) -> list[Template]:
    """Return the templates of `bank` that `words` name, in that order."""
    by_name = {key(template.name): template for template in bank}
    names = dict.fromkeys(key(" ".join(words).replace(",", " ")).split())
    if unknown := [name for name in names if name not in by_name]:
        raise KursError(f"Nie ma zadania „{unknown[0]}”. Nazwy zadań wypisze opcja --list.")
    return [by_name[name] for name in names]


def one_for_each_chapter(bank: list[Template], seed: str) -> list[Template]:
    """Draw by `seed` one template for each chapter that has any in `bank`."""
    return [
        random.Random(f"{seed}/{chapter}").choice([t for t in bank if t.chapter == chapter])
        for chapter in dict.fromkeys(template.chapter for template in bank)
    ]


def quiz_questions(quizzes: list[list[Question]], count: int, seed: str) -> list[Question]:
    """Draw `count` questions by `seed`: one from each of the `quizzes` before a second from any."""
    rng = random.Random(f"{seed}/quiz")
    dealt = [
        (turn, rng.random(), chapter, question)
        for chapter, quiz in enumerate(quizzes)
        for turn, question in enumerate(rng.sample(quiz, len(quiz)))
    ]
    if not 0 <= count <= len(dealt):
        raise KursError(
            f"Z rozdziałów podanych w --chapters można wziąć od 0 do {len(dealt)} pytań."
        )
    taken = sorted(dealt, key=lambda item: item[:2])[:count]
    return [question for *_, question in sorted(taken, key=lambda item: item[2])]
