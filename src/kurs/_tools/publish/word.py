"""Write Markdown's headings, paragraphs, lists and tables as a Word document.

python-docx would bring lxml, and openpyxl changes its XML parser wherever that is installed.
"""

import io
import zipfile
from pathlib import Path

from bs4 import BeautifulSoup, Tag

from kurs._tools.content import html

TEXT_WIDTH = 9638  # A4 less its margins, in twentieths of a point


def as_docx(markdown: str) -> bytes:
    """Return the content of a .docx file that shows `markdown`."""
    blocks = BeautifulSoup(html.for_mathjax(markdown), "html.parser").find_all(recursive=False)
    template = html.templates(Path(__file__).with_name("templates")).get_template
    relationship = template("relationship.xml")
    parts = {
        "[Content_Types].xml": template("content-types.xml").render(),
        "_rels/.rels": relationship.render(kind="officeDocument", target="word/document.xml"),
        "word/_rels/document.xml.rels": relationship.render(kind="styles", target="styles.xml"),
        "word/styles.xml": template("styles.xml").render(),
        "word/document.xml": template("document.xml").render(
            blocks=blocks, column_widths=_column_widths
        ),
    }
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return content.getvalue()


def _column_widths(table: Tag) -> list[int]:
    """Share the page by the square root of each column's longest text, so none gets too thin."""
    rows = [[cell.get_text() for cell in row.select("th, td")] for row in table.select("tr")]
    shares = [max(map(len, column)) ** 0.5 + 0.5 for column in zip(*rows, strict=True)]
    return [int(TEXT_WIDTH * share / sum(shares)) for share in shares]
