"""Print the built site as one PDF."""

import io
import shutil
from pathlib import Path

import matplotlib as mpl
from pypdf import PdfReader

from kurs._tools import saving
from kurs._tools.browser import print_page
from kurs._tools.content.book import Book
from kurs._tools.content.html import templates
from kurs._tools.site.pdf import solutions, subjects
from kurs._tools.site.pdf.printable import read_site
from kurs.errors import KursError

NAME = "klasyfikacja-probabilistyczna.pdf"
LAYOUT = Path(__file__).with_name("layout")
# matplotlib's copies, so that the pages break alike on every machine.
FONTS = ["STIXGeneral*.ttf", "DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono*.ttf"]


def make_pdf(book: Book, site: Path, browser: str, address: str = "") -> Path:
    """Print `book` from its built `site` with `browser`, beside that folder. Return the PDF's path.

    `address` is where the site is published, if that is known. Links to its files lead there.
    """
    print("Składam PDF…", flush=True)
    page = site.parent / "print" / "book.html"
    shutil.copytree(LAYOUT, page.parent, dirs_exist_ok=True, copy_function=shutil.copyfile)
    for pattern in FONTS:
        for font in Path(mpl.get_data_path(), "fonts", "ttf").glob(pattern):
            shutil.copyfile(font, page.with_name(font.name))
    title, parts = book.title, read_site(site, address)
    articles = [page.article for _, pages in parts for page in pages]
    index = subjects.gather(articles)
    template = templates(LAYOUT).get_template("book.html")

    # A browser cannot put a link's page number in the text, so the first print finds them.
    # The contents and exercises keep room for the numbers, and the index comes last.
    numbers: dict[str, int] = {}
    for draft in (True, False):
        for article in articles:
            solutions.write_page_numbers(article, numbers)
        html = template.render(
            title=title,
            author=book.author,
            parts=parts,
            index={term: subjects.by_page(mentions, numbers) for term, mentions in index.items()},
            numbers=numbers,
            draft=draft,
            site=f"../{site.name}",
        )
        page.write_text(html, encoding="utf-8")
        pdf = print_page(browser, page, draft)
        numbers = _page_numbers(pdf, title)
    target = site.parent / NAME
    saving.save(target, pdf)
    print(f"Gotowe: {target}", flush=True)
    return target


def _page_numbers(pdf: bytes, title: str) -> dict[str, int]:
    """Return the page of each link's target, once the print has proved complete."""
    reader = PdfReader(io.BytesIO(pdf))
    # The page names itself after the book only when it is ready, and after its trouble otherwise.
    if (printed_title := reader.metadata and reader.metadata.title) != title:
        raise KursError(f"Nie udało się złożyć pliku PDF: {printed_title}.")
    return {
        name.lstrip("/"): (reader.get_destination_page_number(place) or 0) + 1
        for name, place in reader.named_destinations.items()
    }
