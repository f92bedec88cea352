"""The published site's address, which a lecturer gives once, and the names of its files."""

import os
from urllib.parse import quote, urlsplit

from kurs._tools import saving
from kurs._tools.content.book import Book
from kurs._tools.content.whereabouts import work_folder
from kurs.errors import KursError

COURSE_ZIP = "kurs.zip"
BOOK_PDF = "ksiazka.pdf"
REMEMBERED = "_adres.txt"


def site_address(book: Book) -> str:
    """Return the address of `book`'s site with no final slash, or "" if nobody has given one.

    KURS_SITE comes first, then `html: baseurl:` in `_config.yml`, then the one remembered.
    """
    typed = os.environ.get("KURS_SITE") or book.baseurl
    file = work_folder(book.root) / REMEMBERED
    if not typed and file.is_file():
        typed = file.read_text(encoding="utf-8-sig").strip()
    return checked_address(typed) if typed else ""


def remember_address(book: Book, address: str) -> None:
    """Keep `address` beside `book`, for the commands that follow."""
    saving.save(work_folder(book.root) / REMEMBERED, f"{address}\n".encode())


def checked_address(typed: str) -> str:
    """Return the site's folder from an address as `typed`, or copied from a browser's bar."""
    try:
        url = urlsplit(typed.strip())
        host = url.hostname and url.port != 0 and url.netloc.encode("idna").decode("ascii")
    except ValueError:
        host = None
    if not host or url.scheme not in ("http", "https") or set(host) & set(" \"'<>\\"):
        raise KursError(
            f"„{typed}” nie jest pełnym adresem strony. Podaj go razem z początkiem https://, "
            "na przykład https://example.org/kurs."
        )
    if url.query or url.username:
        raise KursError(
            "Adres strony zobaczą studenci i zostaną do niego dopisane nazwy plików, "
            "więc nie może zawierać loginu ani części po znaku „?”."
        )
    path = quote(url.path.removesuffix("/index.html"), safe="/%~@:+,=").rstrip("/")
    return f"{url.scheme}://{host}{path}"
