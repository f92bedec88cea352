"""The book's quizzes as Moodle's questions."""

from pathlib import Path

from kurs._tools.content.book import Book
from kurs._tools.content.moodle_bank import Bank
from kurs._tools.content.moodle_xml import as_xml
from kurs._tools.content.quiz import read_quiz


def quiz_bank(book: Book, lessons: list[Path]) -> Bank:
    """Return a bank with a category for each of the `book`'s `lessons` that has a quiz."""
    bank = Bank()
    for lesson in lessons:
        if questions := read_quiz(lesson):
            bank.category(book.title, lesson.stem)
        kind = "Rozdział" if lesson in book.chapters else "Dodatek"
        for number, question in enumerate(questions, 1):
            bank.choice(f"{kind} {book.prefix(lesson)[0]}, pytanie {number}", question)
    return bank


def question_bank(book: Book) -> str:
    """Return the text of quizzes/moodle.xml, which has all of the `book`'s quizzes."""
    return as_xml(quiz_bank(book, book.lessons))
