"""`kurs exam`: choose the problems, draw their versions, write the folder."""

import random
import secrets
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from kurs._core.polish import key
from kurs._tools import saving
from kurs._tools.content import wording
from kurs._tools.content.book import current_book
from kurs._tools.content.quiz import Question
from kurs._tools.exam import choosing, forms, versions
from kurs._tools.exam.template import Template
from kurs.errors import KursError

MAX_VERSIONS = 100


@dataclass
class Choice:
    """What the lecturer has asked for."""

    chapters: list[str]
    problems: list[str]
    templates: Path | None = None
    quiz: int = 0


def list_problems(choice: Choice) -> None:
    book = current_book()
    chapters = choosing.chapters_in(book, choice.chapters) or book.chapters
    public = choosing.public_templates(book, chapters)
    for template in public + choosing.private_templates(choice.templates):
        print(f"{template.name:<26} {template.title} ({wording.points(template.points)})")


def exam(choice: Choice, count: int, out: Path, seed: str | None, title: str) -> None:
    if not 1 <= count <= MAX_VERSIONS:
        raise KursError(f"Liczba wersji ma być od 1 do {MAX_VERSIONS}.")
    seed = (seed or "").strip() or secrets.token_hex(12)
    templates, questions = _contents(choice, seed)
    drawn = [versions.for_exam(template, seed) for template in templates]
    papers = [
        forms.Paper(number, list(map(next, drawn)), _shuffled(questions, f"{seed}/wersja {number}"))
        for number in range(1, count + 1)
    ]
    _write(out, forms.files(title, seed, papers))
    print(
        f"Wersje: {count}, zadania: {len(templates)}, pytania: {len(questions)}. "
        f"Do zdobycia: {wording.points(papers[0].points)}.\n"
        f"Wszystkie wersje wydrukujesz z przeglądarki: {out / 'do-druku.html'}\n"
        f"Odpowiedzi są w plikach {forms.KEY} i moodle.xml, a ziarno tylko w kluczu."
    )


def _contents(choice: Choice, seed: str) -> tuple[list[Template], list[Question]]:
    book = current_book()
    chapters = choosing.chapters_in(book, choice.chapters)
    private = choosing.private_templates(choice.templates)
    bank = choosing.public_templates(book, book.chapters) + private
    if twice := [name for name, n in Counter(key(t.name) for t in bank).items() if n > 1]:
        raise KursError(f"Nazwę „{twice[0]}” ma kilka zadań. Zmień ją w swoim szablonie.")
    if choice.problems:
        templates = choosing.named(bank, choice.problems)
        covered = {template.chapter for template in templates}
        chapters = chapters or [c for c in book.chapters if book.numbers[c] in covered]
    else:
        templates = choosing.one_for_each_chapter(choosing.public_templates(book, chapters), seed)
        left_out = set(book.numbers.values()) - {book.numbers[chapter] for chapter in chapters}
        templates += [t for t in private if not chapters or t.chapter not in left_out]
    if not templates:
        raise KursError("Nie wybrano żadnego zadania. Użyj opcji --chapters albo --problems.")
    return templates, choosing.quiz_questions(chapters, choice.quiz, seed)


def _shuffled(questions: list[Question], seed: str) -> list[Question]:
    rng = random.Random(seed)
    return [replace(q, options=rng.sample(q.options, len(q.options))) for q in questions]


def _write(out: Path, files: dict[str, str]) -> None:
    """An earlier key may be the only record of an exam that has been sat."""
    contents = {out / name: text.encode("utf-8") for name, text in files.items()}
    for path, content in contents.items():
        if path.exists() and path.read_bytes() not in (content, b""):
            raise KursError(
                f"W folderze {out} jest już inny plik {path.name}. Podaj nowy folder --out."
            )
    saving.save_all(contents)
