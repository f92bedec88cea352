"""`kurs publish`: the site, its slides, the PDF and the course's ZIP, in one folder."""

import io
import time
import zipfile
from pathlib import Path

from kurs._tools import locking
from kurs._tools.browser import find_browser
from kurs._tools.build.course_files import course_files, files_in, packed_names
from kurs._tools.build.workspace import fresh_originals
from kurs._tools.content import address
from kurs._tools.content.book import ATTACHMENTS, Book
from kurs._tools.content.whereabouts import work_folder
from kurs._tools.publish.folder import PublishedFolder, some_of
from kurs._tools.site import builder, published
from kurs._tools.site.pdf.document import make_pdf
from kurs.errors import KursError


def publish(book: Book, out: Path, url: str | None = None, with_pdf: bool = True) -> None:
    """Publish `book` into the folder `out`, which is going to be served at `url`.

    A fault that the book's guards find stops it before `out` is touched.
    """
    site_address = address.checked_address(url) if url else address.site_address(book)
    beside_the_site = [address.COURSE_ZIP, address.BOOK_PDF] if with_pdf else [address.COURSE_ZIP]
    folder = PublishedFolder(out)
    _check_place(book, folder.path)
    folder.check_room_for(["index.html", *beside_the_site])
    browser = _browser() if with_pdf else None

    numbers = ", ".join(str(book.numbers[chapter]) for chapter in book.chapters)
    print(f"Publikuję „{book.title}” z folderu {book.root}. Rozdziały: {numbers}.", flush=True)
    settings = {"KURS_SITE": site_address, published.SETTING: " ".join(beside_the_site)}
    work = work_folder(book.root)
    with locking.building_in(work):
        site = builder.build_afresh(book.root, work, settings)
        contents = {path.relative_to(site).as_posix(): path.read_bytes() for path in files_in(site)}
        if browser:
            contents[address.BOOK_PDF] = make_pdf(book, site, browser, site_address).read_bytes()
        print("Pakuję kurs dla studentów…", flush=True)
        contents[address.COURSE_ZIP] = _zipped(course_files(book, fresh_originals(book)))
        others = folder.replace_with(contents)
        if url:
            address.remember_address(book, site_address)

    for notice in _notices(book, site_address, list(contents), others):
        print(notice)
    where = f", pod adres {site_address}/" if site_address else ""
    print(f"Gotowe: {folder.path}\nSkopiuj zawartość tego folderu na serwer WWW{where}")


def _check_place(book: Book, out: Path) -> None:
    if book.root.is_relative_to(out):
        raise KursError(
            f"W folderze {out} leżą źródła książki, a z nimi twoje pliki, których nie wolno "
            "kopiować na serwer. Podaj osobny folder, na przykład --out strona."
        )
    names = [*packed_names("book"), *packed_names("program"), "src"]
    own = [*(book.root / name for name in names), work_folder(book.root).resolve() / "_build"]
    if any(out.is_relative_to(place) for place in own):
        raise KursError(f"{out} leży wśród plików kursu. Podaj inny folder, np. --out strona.")


def _browser() -> str:
    try:
        return find_browser()
    except KursError as error:
        raise KursError(f"{error} Żeby opublikować kurs bez PDF, dodaj opcję --no-pdf.") from None


def _zipped(files: dict[Path, bytes]) -> bytes:
    """One top folder, so that it unpacks tidily and pip can install it as it is."""
    content, now = io.BytesIO(), time.localtime()[:6]
    with zipfile.ZipFile(content, "w") as archive:
        for name, file in sorted(files.items()):
            entry = zipfile.ZipInfo(f"{Path(address.COURSE_ZIP).stem}/{name.as_posix()}", now)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, file, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _notices(book: Book, site_address: str, written: list[str], others: list[str]) -> list[str]:
    notices = []
    if attached := [name for name in written if name.startswith(f"{ATTACHMENTS}/")]:
        notices.append(f"Publiczne będą załączniki: {', '.join(attached)}.")
    if book.pages != book.student_pages:
        notices.append(
            "Publiczne będą też strony dla prowadzących, bo wymienia je _toc.yml. "
            "Polecenie „edition” tworzy wydanie bez nich."
        )
    if others:
        notices.append(f"W folderze zostały pliki spoza tej publikacji: {some_of(others)}.")
    if not site_address:
        notices.append(
            "Nie znam adresu strony, więc pobrane notatniki nie mają odnośników do niej ani do "
            f"pliku {address.COURSE_ZIP}. Adres podasz opcją --url."
        )
    elif site_address != (usual := address.site_address(book)):
        notices.append(
            f"Inne polecenia użyją adresu {usual}, bo podaje go _config.yml albo KURS_SITE."
        )
    return notices
