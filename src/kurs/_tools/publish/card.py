"""`kurs card`: the course card as a document that a lecturer can edit."""

from pathlib import Path

from kurs._tools import saving
from kurs._tools.content import course_card
from kurs._tools.content.book import Book
from kurs._tools.content.labels import Labels
from kurs._tools.content.markdown import Converter
from kurs._tools.publish.word import as_docx
from kurs.errors import KursError


def write_card(book: Book, chapters: list[Path], out: Path) -> None:
    """Write the card of `book`'s `chapters`, by default its usual ones, to a new file `out`."""
    if out.suffix.lower() != ".docx":
        raise KursError(f"Karta jest dokumentem Worda, więc nazwij ją na przykład {out.stem}.docx.")
    if out.exists():
        raise KursError(f"{out} już istnieje i może zawierać twoje poprawki. Podaj inną nazwę.")
    labels, page = Labels(book), book.root / course_card.PAGE
    converter = Converter(labels, page, link=lambda page, label: None)
    converter.card = card = course_card.CourseCard(labels, chapters)
    markdown = converter.convert(labels.text(page))
    _, _, sections = markdown.partition("\n## ")  # what comes before them is advice to the lecturer
    saving.save(out, as_docx(f"# {labels.of(page)[0].title}\n\n## {sections}"))
    print(f"Gotowe: {out}. Karta opisuje rozdziały {', '.join(map(str, card.numbers))}.")
