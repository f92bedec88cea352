"""Turn the lecturer's options into an exam's templates and quiz questions."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from kurs._core import polish
from kurs._tools.content.book import Book, current_book
from kurs._tools.content.quiz import Question, read_quiz
from kurs._tools.exam import choosing
from kurs._tools.exam.earlier import EarlierExam, read_earlier
from kurs._tools.exam.template import Template
from kurs.errors import KursError

KINDS = {"numerical": "liczbowe", "closed": "zamknięte", "open": "otwarte"}


@dataclass
class Choice:
    """What the lecturer has asked for."""

    chapters: list[str]
    problems: list[str]
    templates: Path | None = None
    quiz: int = 0
    kinds: list[str] = field(default_factory=list)
    starred: bool = False
    exclude: list[Path] = field(default_factory=list)  # the folders of earlier exams


def contents(choice: Choice, seed: str) -> tuple[list[Template], list[Question]]:
    """Return the templates and the quiz questions that `choice` and `seed` give every version."""
    book = current_book()
    chapters = choosing.chapters_in(book, choice.chapters)
    earlier = [read_earlier(place) for place in choice.exclude]
    private = choosing.private_templates(book, choice.templates)
    bank, replaced = choosing.joined(choosing.public_templates(book, book.chapters), private)
    names = Counter(polish.key(template.name) for template in bank)
    if twice := [name for name, count in names.items() if count > 1]:
        raise KursError(f"Nazwę „{twice[0]}” ma kilka zadań. Zmień ją w swoim szablonie.")
    if choice.problems:
        templates = choosing.named(bank, choice.problems)
        chosen = {polish.key(template.name) for template in templates}
        tell_of_replaced([lost for lost in replaced if polish.key(lost.name) in chosen])
        _refuse_conflicts(templates, choice, earlier)
        covered = {template.chapter for template in templates}
        chapters = chapters or [c for c in book.chapters if book.numbers[c] in covered]
    else:
        tell_of_replaced(_of_chapters(replaced, book, chapters))
        templates = _drawn(_of_chapters(bank, book, chapters), choice, earlier, seed)
    if not templates:
        raise KursError("Nie wybrano żadnego zadania. Użyj opcji --chapters albo --problems.")
    quizzes = [_allowed_questions(chapter, choice, earlier) for chapter in chapters]
    return templates, choosing.quiz_questions(quizzes, choice.quiz, seed)


def tell_of_replaced(replaced: list[Template]) -> None:
    """Name each of the book's templates in `replaced`, whose place a private one has taken."""
    for template in replaced:
        print(
            f"Twoje zadanie {template.name} zastępuje zadanie „{template.title}” z książki, bo ma "
            "tę samą nazwę. Żeby mieć do wyboru oba, zmień pole „name” w swoim szablonie."
        )


def kinds_in(words: list[str]) -> set[str]:
    """Return the kinds of template that `words` name in Polish, or all of them if it is empty."""
    by_name = {polish.folded(name): kind for kind, name in KINDS.items()}
    names = polish.folded(" ".join(words)).split()
    if unknown := [name for name in names if name not in by_name]:
        known = polish.listed(KINDS.values())
        raise KursError(f"Nie znam rodzaju zadań „{unknown[0]}”. Zadania są {known}.")
    return {by_name[name] for name in names} or set(KINDS)


def _of_chapters(bank: list[Template], book: Book, chapters: list[Path]) -> list[Template]:
    """A private template is dropped only if it belongs to a chapter that was not asked for."""
    asked = {book.numbers[chapter] for chapter in chapters}
    left_out = set(book.numbers.values()) - asked if asked else set()
    public = [template for template in bank if template.public and template.chapter in asked]
    return public + [t for t in bank if not t.public and t.chapter not in left_out]


def _drawn(
    bank: list[Template], choice: Choice, earlier: list[EarlierExam], seed: str
) -> list[Template]:
    """One public template from each chapter, and every private one, among those allowed."""
    allowed = []
    for template in bank:
        obstacle = _obstacle(template, choice, earlier)
        if not obstacle and template.starred and not choice.starred:
            obstacle = "wymaga części z gwiazdką (dopuszcza je opcja --starred)"
        if not obstacle:
            allowed.append(template)
        elif not template.public:
            print(f"Pomijam zadanie {template.name}, ponieważ {obstacle}.")
    public = [template for template in allowed if template.public]
    for template in bank:
        if template.public and all(other.chapter != template.chapter for other in public):
            raise KursError(
                f"W rozdziale {template.chapter} nie zostało żadne zadanie. Pomiń ten rozdział, "
                "dodaj opcję --starred albo zmień opcje --kinds i --exclude."
            )
    return choosing.one_for_each_chapter(public, seed) + [t for t in allowed if not t.public]


def _refuse_conflicts(named: list[Template], choice: Choice, earlier: list[EarlierExam]) -> None:
    for template in named:
        if obstacle := _obstacle(template, choice, earlier):
            raise KursError(f"Zadanie {template.name} podano w --problems, a {obstacle}.")


def _obstacle(template: Template, choice: Choice, earlier: list[EarlierExam]) -> str:
    """Return why --kinds or --exclude rules the template out, or "" if neither does."""
    if template.kind not in kinds_in(choice.kinds):
        return f"jest {KINDS[template.kind]} (opcja --kinds)"
    for exam in earlier:
        if polish.key(template.name) in exam.names:
            return f"było w egzaminie z folderu {exam.folder} (opcja --exclude)"
    return ""


def _allowed_questions(chapter: Path, choice: Choice, earlier: list[EarlierExam]) -> list[Question]:
    return [
        question
        for question in read_quiz(chapter)
        if (choice.starred or not question.starred)
        and not any(exam.asked(question) for exam in earlier)
    ]
