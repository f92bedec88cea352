"""Everything outside itself that a page points to: labels, pages, pictures and other files."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from kurs._tools.content.myst import (
    Block,
    Place,
    Text,
    figure_of,
    glossary_entries,
    title_and_target,
)

EMBEDDING = {"figure", "image", "include"}


@dataclass(frozen=True)
class Pointer:
    role: str  # a role's name, "link", or "embedded" for a picture or an included file
    target: str
    place: Place


def mentions(text: Text) -> Iterator[Pointer]:
    """Yield what `text` points to, in its directives and captions too, but no outside address."""
    for block in text.walk():
        if block.name in EMBEDDING and not urlsplit(block.argument).scheme:
            yield Pointer("embedded", block.argument, block.place)
        for source in _lines_of_prose(block):
            yield from _within_a_line(source, block)


def file_at(root: Path, page: Path, address: str) -> Path:
    """Return the path that `address` names on `page`. A first slash stands for `root`."""
    folder = root if address.startswith("/") else page.parent
    return (folder / address.lstrip("/")).resolve()


def _lines_of_prose(block: Block) -> list[str]:
    if block.kind == "inline":
        return [block.token.content]
    if block.name == "glossary":
        return [definition for _, definition in glossary_entries(block)]
    if block.name == "code-cell" and "mystnb" in block.token.content:
        return [figure_of(block.options).get("caption", "")]
    return [block.argument]


def _within_a_line(source: str, block: Block) -> Iterator[Pointer]:
    if "{" not in source and "[" not in source:
        return
    for token in block.text.inline(source):
        if token.type == "myst_role":
            yield Pointer(token.meta["name"], title_and_target(token)[1], block.place)
        elif token.type in ("link_open", "image"):
            address = str(token.attrs.get("href") or token.attrs.get("src") or "")
            if not urlsplit(address).scheme:
                role = "embedded" if token.type == "image" else "link"
                yield Pointer(role, unquote(address), block.place)
