"""`kurs exam`: choose the problems, draw their versions, write the folder."""

import random
import secrets
from dataclasses import replace
from pathlib import Path

from kurs._tools import saving
from kurs._tools.backup.archive import exam_backup
from kurs._tools.backup.contents import Sitting
from kurs._tools.content import wording
from kurs._tools.content.book import current_book
from kurs._tools.content.quiz import Question
from kurs._tools.content.sections import STAR
from kurs._tools.exam import choosing, for_moodle, forms, versions
from kurs._tools.exam.contents import KINDS, Choice, contents, kinds_in, tell_of_replaced
from kurs._tools.exam.problems import Paper
from kurs.errors import KursError

MAX_VERSIONS = 100
BACKUP = "egzamin.mbz"


def list_problems(choice: Choice) -> None:
    """Print the templates of the chapters and kinds that `choice` names, starred ones too."""
    book = current_book()
    chapters = choosing.chapters_in(book, choice.chapters) or book.chapters
    kinds = kinds_in(choice.kinds)
    private = choosing.private_templates(book, choice.templates)
    bank, replaced = choosing.joined(choosing.public_templates(book, chapters), private)
    for template in bank:
        if template.kind in kinds:
            title = f"{STAR} {template.title}" if template.starred else template.title
            about = [KINDS[template.kind], wording.points(template.points)]
            print(f"{template.name:<26} {title} ({', '.join(about)})")
    tell_of_replaced([template for template in replaced if template.kind in kinds])


def exam(
    choice: Choice,
    count: int,
    out: Path,
    seed: str | None,
    title: str,
    sitting: Sitting | None = None,
) -> None:
    """Write `count` versions of the exam that `choice` describes into the folder `out`.

    `title` heads the papers. Without a `seed`, a random one is used. With a `sitting`, the
    exam is also written as a quiz to restore in Moodle.
    """
    if not 1 <= count <= MAX_VERSIONS:
        raise KursError(f"Liczba wersji ma być od 1 do {MAX_VERSIONS}.")
    seed = (seed or "").strip() or secrets.token_hex(12)
    templates, questions = contents(choice, seed)
    drawn = [versions.for_exam(template, seed) for template in templates]
    papers = [
        Paper(number, list(map(next, drawn)), _shuffled(questions, f"{seed}/wersja {number}"))
        for number in range(1, count + 1)
    ]
    files = {name: text.encode("utf-8") for name, text in forms.files(title, seed, papers).items()}
    if sitting:
        files[BACKUP] = exam_backup(title, for_moodle.bank(title, papers), sitting)
    _write(out, files)
    print(
        f"Wersje: {count}, zadania: {len(templates)}, pytania: {len(questions)}. "
        f"Do zdobycia: {wording.points(papers[0].points)}.\n"
        f"Wszystkie wersje wydrukujesz z przeglądarki: {out / forms.TO_PRINT}\n"
        f"Odpowiedzi są w plikach {forms.KEY} i moodle.xml, a ziarno tylko w kluczu."
    )
    if sitting:
        print(
            f"Gotowy test, także z odpowiedziami, odtworzysz w Moodle z pliku {out / BACKUP}. "
            f"Jest otwarty od {sitting.opens:%d.%m.%Y, %H:%M} do {sitting.closes:%d.%m.%Y, %H:%M}."
        )
    _tell_about_problems(papers)


def _tell_about_problems(papers: list[Paper]) -> None:
    for place, problem in enumerate(papers[0].problems):
        start = f"Zadanie {place + 1} ({problem.template.name})"
        distinct = len({paper.problems[place].given for paper in papers})
        if distinct < len(papers):
            print(f"{start} powtarza się w arkuszach. Liczba różnych treści: {distinct}.")
        if problem.template.kind == "open":
            print(f"{start} jest otwarte, więc także w Moodle ocenia się je ręcznie.")


def _shuffled(questions: list[Question], seed: str) -> list[Question]:
    rng = random.Random(seed)
    return [replace(q, options=rng.sample(q.options, len(q.options))) for q in questions]


def _write(out: Path, files: dict[str, bytes]) -> None:
    """An earlier key may be the only record of an exam that has been sat."""
    contents = {out / name: content for name, content in files.items()}
    for path, content in contents.items():
        if path.exists() and path.read_bytes() not in (content, b""):
            raise KursError(
                f"W folderze {out} jest już inny plik {path.name}. Podaj nowy folder --out."
            )
    saving.save_all(contents)
