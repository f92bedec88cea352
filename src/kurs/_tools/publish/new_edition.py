"""`kurs edition`: a lecturer's own copy of the book, with their chapters, name and files."""

import json
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote

import yaml

from kurs._core import paths
from kurs._tools import saving
from kurs._tools.build.course_files import files_in, packed_names
from kurs._tools.content.book import ATTACHMENTS, Book
from kurs._tools.content.inline import as_text
from kurs.errors import KursError

OWN_PAGE = Path("pages", "zajecia.md")
ABOUT_THE_WHOLE_BOOK = ["Dla kogo", "Jak czytać"]  # sections of the front page


@dataclass
class Wishes:
    """What the lecturer has asked for. No chapters means all, and no title the book's own."""

    chapters: list[Path] = field(default_factory=list)
    author: str = ""
    title: str = ""
    files: list[Path] = field(default_factory=list)


def make_edition(book: Book, wishes: Wishes, folder: Path) -> None:
    """Copy the sources of `book` into the new `folder`, set up as the `wishes` say."""
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise KursError(f"{folder} już istnieje. Podaj nowy albo pusty folder.")
    names = [name for name in packed_names("book") if name != "notebooks"]
    if any(folder.resolve().is_relative_to(book.root / name) for name in names):
        raise KursError(f"{folder} leży wśród plików kursu. Podaj inny folder.")
    attached = _attachments(wishes.files)
    chapters = wishes.chapters or book.chapters
    kept = [page for page in book.student_pages if page in chapters or page not in book.chapters]
    texts = {
        Path("_toc.yml"): _contents(book, kept),
        Path("_config.yml"): _config(book, wishes),
        Path("index.md"): _front_page(book, chapters),
        OWN_PAGE: _own_page(wishes.author, list(attached)),
    }
    sources = (path for name in names for path in files_in(book.root / name))
    files = {path.relative_to(book.root): path.read_bytes() for path in sources}
    files |= attached | {name: text.encode() for name, text in texts.items()}
    saving.save_all({folder / name: content for name, content in files.items()})
    python = "py" if os.name == "nt" else "python3"
    command = "kurs" if paths.INSTALLED else f'{python} "{paths.ROOT / "run.py"}"'
    print(
        f"Gotowe: {folder.resolve()}\nTwoja strona to {OWN_PAGE.as_posix()}, a spis treści to "
        f"_toc.yml. Przejdź do tego folderu i wykonaj: {command} publish --out strona --url ADRES"
    )


def _attachments(files: list[Path]) -> dict[Path, bytes]:
    attached: dict[Path, bytes] = {}
    for file in files:
        if file.is_dir():
            raise KursError(f"{file} to folder. Po opcji --attach podaj pliki, a nie foldery.")
        if not file.is_file():
            raise KursError(f"Nie ma pliku {file}. Sprawdź pisownię nazwy, także polskie litery.")
        # In an address these signs mean something else, and a server hides a name with a dot first.
        name = Path(ATTACHMENTS, re.sub(r"^\.|[#?%]", "-", file.name))
        if name.name.casefold() in (other.name.casefold() for other in attached):
            raise KursError(f"Dwa załączniki mają nazwę {name.name}. Zmień jedną z nich.")
        attached[name] = file.read_bytes()
    return attached


def _contents(book: Book, kept: list[Path]) -> str:
    """Write the table of contents with the lecturer's page and the `kept` ones, in their parts."""
    toc: dict[str, Any] = yaml.safe_load((book.root / "_toc.yml").read_bytes())
    parts = toc.setdefault("parts", [{"chapters": toc.pop("chapters", [])}])
    own = OWN_PAGE.with_suffix("").as_posix()
    gone = {book.name(page) for page in book.pages if page not in kept} | {own}
    for part in parts:
        part["chapters"] = [
            entry
            for entry in part["chapters"]
            if entry.get("file", "").removesuffix(".md") not in gone
        ]
    if parts[0].get("numbered"):
        parts.insert(0, {"caption": "Na początek", "chapters": []})
    parts[0]["chapters"].insert(0, {"file": own})
    toc["parts"] = [part for part in parts if part["chapters"]]
    return yaml.safe_dump(toc, allow_unicode=True, sort_keys=False)


def _config(book: Book, wishes: Wishes) -> str:
    """Change two lines and keep the comments. A JSON string is a YAML string too."""
    lines = (book.root / "_config.yml").read_text(encoding="utf-8-sig").splitlines()
    own = {"title": wishes.title or book.title, "author": wishes.author or book.author}
    opening = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in own.items()]
    rest = [line for line in lines if line.partition(":")[0] not in own]
    return "\n".join([*opening, *rest, ""])


def _front_page(book: Book, chapters: list[Path]) -> str:
    text = book.front.read_text(encoding="utf-8-sig")
    if chapters == book.chapters:
        return text
    sections = re.split(r"(?m)^(?=## )", text)
    text = "".join(s for s in sections if s.partition("\n")[0][3:] not in ABOUT_THE_WHOLE_BOOK)
    first = chapters[0]
    start = f"[Zacznij od rozdziału {book.numbers[first]}]({quote(book.name(first))}.md)"
    return re.sub(r"\[Zacznij od rozdziału .*", start, text)


def _own_page(author: str, attached: list[Path]) -> str:
    blocks = ["# O zajęciach"]
    if author:
        blocks.append(f"Zajęcia prowadzi {as_text(author).removesuffix('.')}.")
    blocks.append("Przed pierwszym spotkaniem [zainstaluj kurs](instalacja.md).")
    if attached:
        links = [f"- [{as_text(name.name)}](../{quote(name.as_posix())})" for name in attached]
        blocks += ["## Do pobrania", "\n".join(links)]
    blocks.append("% Tu dopisz terminy i zasady zaliczenia. Wiersze zaczęte od % widzisz tylko ty.")
    return "\n\n".join(blocks) + "\n"
