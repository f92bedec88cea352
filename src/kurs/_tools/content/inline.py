"""Rewrite the roles, links, pictures and footnotes within a line as plain Markdown."""

import base64
import mimetypes
import os
import re
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import quote, unquote, urlsplit

from docutils.nodes import make_id
from markdown_it.token import Token

from kurs._core import polish
from kurs._tools.content import attachments, references
from kurs._tools.content.book import is_for_lecturers, notebook_path
from kurs._tools.content.labels import Label, Labels
from kurs._tools.content.myst import Place, Text, figure_of, title_and_target

REFERENCES = {"doc", "eq", "numref", "prf:ref", "ref", "term"}
TAGS = {"sub", "sup", "kbd"}
SPECIAL = {"myst_role", "link_open", "image", "footnote_ref", "substitution_inline"}
WITH_A_SPACE = re.compile(r"\]\(([^()]* [^()]*\.[A-Za-z]{2,5})\)")  # Markdown sees no link in it

# From a page to a label: the address, or None where the reader has nothing to open.
Linker = Callable[[Path, Label], str | None]


def cell_id(heading: str) -> str:
    """Name the cell that a heading opens. No ordinary cell's id starts so."""
    return make_id(f"o {heading}")[:64]


def beside(page: Path, label: Label) -> str | None:
    """Link the notebooks of one folder, by cell: JupyterLab finds no heading with „ł” in it."""
    if label.kind == attachments.KIND:
        return "../" * len(notebook_path(page).parent.parts) + quote(label.name)
    if label.page.name == "index.md":
        return None
    if is_for_lecturers(label.page) and not (page.is_file() and is_for_lecturers(page)):
        return None  # a student's folder does not have it
    path = Path(os.path.relpath(notebook_path(label.page), notebook_path(page).parent)).as_posix()
    if not label.heading:
        return quote(path)
    file = "" if label.page == page else quote(path)
    return f"{file}#cell-id={cell_id(label.heading)}"


def as_text(words: str) -> str:
    """Return `words` so that Markdown reads none of their signs as its own."""
    return re.sub(r"[\\`*_<$\[\]]", r"\\\g<0>", words)


class InlineConverter:
    """Remembers what the page cited, its footnotes and its pictures.

    A private master is `lenient`: it may point to files that only its author has.
    """

    def __init__(
        self, labels: Labels, page: Path, link: Linker = beside, lenient: bool = False
    ) -> None:
        self.labels, self.page, self._link, self.lenient = labels, page, link, lenient
        self.env: dict[str, Any] = {}
        self.cited: set[str] = set()
        self.notes: dict[str, str] = {}
        self.note_numbers: dict[str, int] = {}
        self.attachments: dict[str, dict[str, str]] = {}

    def inline(self, source: str, text: Text, place: Place) -> str:
        tokens = text.inline(source) if re.search(r"[{\[]", source) else []
        for token in tokens:
            if token.type == "text" and (note := re.search(r"\[\^\w+\]", token.content)):
                self._dangling(place, f"przypis {note[0]} nie ma treści")
            if token.type == "text" and (file := WITH_A_SPACE.search(token.content)):
                self._dangling(place, f"nazwę pliku ze spacją ujmij w nawiasy: (<{file[1]}>)")
        if not SPECIAL & {token.type for token in tokens}:
            return source
        parts: list[str] = []
        opened: list[tuple[int, Token]] = []
        for token in tokens:
            if token.type.endswith("break"):
                place += 1
            if token.type == "link_open":
                opened.append((len(parts), token))
            elif token.type == "link_close":
                start, link = opened.pop()
                parts[start:] = [self._markdown_link("".join(parts[start:]), link, place)]
            else:
                parts.append(self._token(token, place))
        return "".join(parts)

    def picture(self, address: str, alt: str, place: Place) -> str:
        folder = self.labels.book.root if address.startswith("/") else place.path.parent
        path, kind = folder / unquote(address).lstrip("/"), mimetypes.guess_type(address)[0]
        if not urlsplit(address).scheme and not path.is_file():
            self._dangling(place, f"nie ma pliku {address}")
        elif not urlsplit(address).scheme:
            if kind not in ("image/png", "image/jpeg", "image/gif"):
                raise place.error(f"notatnik nie pokaże pliku {address}; zapisz go jako PNG")
            name = f"obraz-{len(self.attachments) + 1}{path.suffix}"
            self.attachments[name] = {kind: base64.b64encode(path.read_bytes()).decode("ascii")}
            address = f"attachment:{name}"
        return f"![{alt}]({address})"

    def link_to_page(self, words: str, page: Path) -> str:
        address = self._link(self.page, Label(page, "page"))
        return f"[{words}]({address})" if address else words

    def footnotes(self) -> str:
        return "\n\n".join(f"<sup>{n}</sup> {self.notes[k]}" for k, n in self.note_numbers.items())

    def bibliography(self, keys: set[str]) -> str:
        lines = []
        for entry in (self._entries[key] for key in keys & self._entries.keys()):
            url = references.address(entry)
            line = f"- {as_text(references.describe(entry))}"
            lines.append(f"{line} <{url}>" if url else line)
        return "\n".join(sorted(lines, key=polish.alphabetical))

    def cited_anywhere(self) -> set[str]:
        keys = set()
        for page in [self.labels.book.front, *self.labels.book.pages]:
            text = self.labels.text(page)
            for block in (block for block in text.walk() if "{cite" in block.token.content):
                source = block.token.content if block.kind == "inline" else ""
                if block.name == "code-cell":
                    source = figure_of(block.options).get("caption", "")
                roles = [
                    t for t in text.inline(source) if t.meta.get("name", "").startswith("cite")
                ]
                keys |= {key.strip() for role in roles for key in role.content.split(",")}
        return keys

    def refuse(self, place: Place, markup: str) -> NoReturn:
        raise place.error(f"notatnik nie pokaże zapisu „{markup}”")

    def _dangling(self, place: Place, message: str) -> None:
        if not self.lenient:
            raise place.error(message)

    def _token(self, token: Token, place: Place) -> str:
        match token.type:
            case "myst_role":
                return self._role(token, place)
            case "image":
                return self.picture(str(token.attrs["src"]), token.content, place)
            case "footnote_ref":
                label = token.meta["label"]
                taken = set(self.note_numbers.values())
                free = min(set(range(1, len(taken) + 2)) - taken)
                number = self.note_numbers.setdefault(
                    label, int(label) if label.isdigit() else free
                )
                return f"<sup>{number}</sup>"
            case "code_inline" | "math_inline":
                gap = " " if token.content.startswith("`") or token.content.endswith("`") else ""
                return f"{token.markup}{gap}{token.content}{gap}{token.markup}"
            case "softbreak":
                return "\n"
            case "hardbreak":
                return "  \n"
            case "substitution_inline":
                self._dangling(place, f"notatnik nie pokaże zapisu „{{{{ {token.content} }}}}”")
                return f"{{{{{token.content}}}}}"
        return token.markup or token.content

    def _markdown_link(self, words: str, link: Token, place: Place) -> str:
        address = str(link.attrs["href"])
        if link.markup == "autolink":
            return f"<{words}>"
        if not urlsplit(address).scheme:
            if label := self.labels.find(self.page, "link", unquote(address)):
                return self._reference(words or label.words("ref", ""), label)
            if file := self._attached(words, unquote(address), place):
                return file
            self._dangling(
                place, f"odnośnik „{unquote(address)}” nie prowadzi do strony książki ani do pliku"
            )
        return f"[{words}]({address.replace('(', '%28').replace(')', '%29')})"

    def _role(self, token: Token, place: Place) -> str:
        role, (typed, target) = token.meta["name"], title_and_target(token)
        if role in REFERENCES:
            label = self.labels.find(self.page, role, target) or next(
                (own for own in self.labels.of(place.path) if own.name == target), None
            )
            if not label and role == "term" and self.lenient:
                return typed or target
            if not label:
                raise place.error(f"nieznana etykieta „{target}”")
            words = (typed or target) if role == "term" else label.words(role, typed)
            nearby = label.page == self.page and label.kind in ("figure", "table", "equation")
            return words if nearby else self._reference(words, label)
        if role in ("cite", "cite:p", "cite:t"):
            keys = {key.strip() for key in target.split(",")}
            if unknown := keys - self._entries.keys():
                raise place.error(f"nieznana etykieta pozycji bibliografii „{unknown.pop()}”")
            self.cited |= keys
            return as_text(references.cite(self._entries, target, role.partition(":")[2]))
        if role == "download":
            if file := self._attached(typed, target, place):
                return file
            self._dangling(place, f"nie ma pliku {target}, który można by dołączyć")
            return typed or target
        if role == "math":
            return f"${token.content}$"
        if role in TAGS:
            return f"<{role}>{token.content}</{role}>"
        self.refuse(place, f"{{{role}}}`{token.content}`")

    def _attached(self, words: str, address: str, place: Place) -> str:
        """Return a link to the file at `address`, or "" if there is none to publish."""
        if self.lenient:
            return ""
        file = attachments.find_attachment(self.labels.book.root, self.page, address, place)
        if not file:
            return ""
        words = words or as_text(file.title)
        link = self._link(self.page, file)
        return f"[{words}]({link})" if link else words

    def _reference(self, words: str, label: Label) -> str:
        address = self.labels.is_present(label) and self._link(self.page, label)
        return f"[{words}]({address})" if address else words

    @cached_property
    def _entries(self) -> dict[str, Any]:
        return references.load(self.labels.book.root)
