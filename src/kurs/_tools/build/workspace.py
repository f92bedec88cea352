"""Keep a student's folder up to date without ever overwriting their work."""

import hashlib
import itertools
import json
from pathlib import Path

from kurs._tools import saving
from kurs._tools.build import start_page
from kurs._tools.content.book import ATTACHMENTS, Book, is_for_lecturers, notebook_path
from kurs.errors import KursError

# One SHA-256 a line, of each version that we have put in the folder. It tells a student's edit
# from a file that is still ours.
DELIVERED = ".kurs-wersje"


def copy_notebooks(book: Book, folder: Path) -> None:
    if folder.resolve().is_relative_to(book.root / "notebooks"):
        raise KursError("W folderze notebooks leżą oryginały. Podaj inny folder roboczy.")
    if folder.is_file():
        raise KursError(f"{folder} jest plikiem, a potrzebny jest folder. Podaj inną nazwę.")
    originals = originals_of(book) | {start_page.NAME: start_page.text(book).encode()}
    if not folder.exists():
        folder.mkdir(parents=True)
        if folder.resolve().is_relative_to(book.root):
            saving.save(folder / ".gitignore", b"*\n")

    record = folder / DELIVERED
    delivered = set(record.read_text(encoding="utf-8").split()) if record.exists() else set()
    new: dict[Path, bytes] = {}
    notices = []
    copied = updated = 0
    for name, content in originals.items():
        target, version = folder / name, _digests(content)
        if not target.exists():
            new[target] = content
            copied += name.suffix == ".ipynb"
        elif not (present := _digests(target.read_bytes())) & version:
            if present & delivered:
                new[target] = content
                updated += name.suffix == ".ipynb"
            elif not version & delivered:
                twin = _alongside(target, delivered)
                new[twin] = content
                notices.append(f"Plik {target.name} zostaje bez zmian. Nowa wersja: {twin}")
    if unrecorded := set().union(*map(_digests, originals.values())) - delivered:
        new[record] = "".join(f"{digest}\n" for digest in sorted(delivered | unrecorded)).encode()
    saving.save_all(new)  # together, because a half-written file would pass for the student's work
    _withdraw_lecturers_pages(book, folder, delivered)

    for notice in notices:
        print(notice)
    counts = f"nowych: {copied}"
    if updated:
        counts += f", zaktualizowanych: {updated}"
    print(f"Notatniki są w folderze {folder.resolve()} ({counts}).", flush=True)


def _digests(content: bytes) -> set[str]:
    """Digest a file, and also a notebook's cells alone: opening one changes its metadata."""
    forms = [content]
    try:
        cells = [
            [c["cell_type"], "".join(c["source"]), c.get("outputs"), c.get("execution_count")]
            for c in json.loads(content)["cells"]
        ]
        forms.append(json.dumps(cells, sort_keys=True).encode())
    except (ValueError, LookupError, TypeError):
        pass  # not a notebook, so only its bytes can show it untouched
    return {hashlib.sha256(form).hexdigest() for form in forms}


def originals_of(book: Book) -> dict[Path, bytes]:
    """Return what `book` gives a student: the stored files, unless those are another edition's."""
    stored = book.root / "notebooks"
    wanted = {notebook_path(page) for page in book.student_pages + book.masters}
    absent = {notebook_path(page) for page in book.sources if page not in book.pages}
    if {name for name in wanted | absent if (stored / name).is_file()} == wanted:
        attached = [path for path in stored.glob(f"{ATTACHMENTS}/**/*") if path.is_file()]
        files = [*sorted(stored / name for name in wanted), *attached]
        return {path.relative_to(stored): path.read_bytes() for path in files}
    print("Tworzę notatniki ze źródeł, bo nie ma gotowych dla tego wydania.", flush=True)
    return fresh_originals(book)


def fresh_originals(book: Book) -> dict[Path, bytes]:
    """Return the students' notebooks and attachments as the sources of `book` give them now."""
    from kurs._tools.build.generate import attached_files, generate  # slow to import, and to run
    from kurs._tools.content.notebook import as_bytes

    made = generate(book.root)
    names = [notebook_path(page) for page in book.student_pages + book.masters]
    notebooks = {name: as_bytes(made[book.root / "notebooks" / name]) for name in names}
    return notebooks | attached_files(book)


def _withdraw_lecturers_pages(book: Book, folder: Path, delivered: set[str]) -> None:
    """Versions up to 0.2.0 delivered them. One that the student has changed stays."""
    for page in filter(is_for_lecturers, book.sources):
        notebook = folder / notebook_path(page)
        for copy in [notebook, *notebook.parent.glob(f"{notebook.stem}-wersja-*.ipynb")]:
            if copy.is_file() and _digests(copy.read_bytes()) & delivered:
                copy.unlink()


def _alongside(path: Path, delivered: set[str]) -> Path:
    """Return the first name that is free, or that holds an earlier version still untouched."""
    names = (path.with_stem(f"{path.stem}-wersja-{number}") for number in itertools.count(2))
    return next(n for n in names if not n.exists() or _digests(n.read_bytes()) & delivered)
