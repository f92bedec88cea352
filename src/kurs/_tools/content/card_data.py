"""Read pages/karta.yml, which a lecturer edits. What can't be used stops the card by name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kurs._core import polish
from kurs._tools.content import references, typed_yaml

DATA = Path("pages", "karta.yml")
KINDS = ["knowledge", "skills", "attitudes"]
GENERAL = [
    *["english_titles", "semester_ends_with", "project_chapter"],
    *["refresher", "minutes", "reading"],
]
MINUTES = ["class", "reading", "exercises", "worksheet", "revision", "refresher", "project", "exam"]


@dataclass
class LearningOutcome:
    code: str
    chapters: list[int]
    text: str
    project: str  # the project's criterion that checks it, or ""


@dataclass
class CardData:
    english_titles: dict[str, str]  # by the `key` of the Polish title
    semester_ends_with: int
    project_chapter: int
    refresher: str  # the `key` of a page's name, without its folder and suffix
    minutes: dict[str, int]
    reading: list[str]  # keys in references.bib
    outcomes: dict[str, list[LearningOutcome]]  # by kind


def read_card_data(root: Path) -> CardData:
    """Return the data of the course card in the book at `root`."""
    with typed_yaml.parsed((root / DATA).read_bytes(), DATA.as_posix()) as content:
        given = _fields(content, "plik", GENERAL + KINDS)
        titles = _mapping(given["english_titles"], "część „english_titles”")
        minutes = _fields(given["minutes"], "część „minutes”", MINUTES)
        reading = _words(given["reading"], "reading")
        works = references.load(root)
        if unknown := [key for key in reading if key not in works]:
            raise ValueError(f"reading: w references.bib nie ma pozycji „{unknown[0]}”")
        return CardData(
            english_titles={key: _text(titles[key], "english_titles") for key in titles},
            semester_ends_with=_whole(given["semester_ends_with"], "semester_ends_with"),
            project_chapter=_whole(given["project_chapter"], "project_chapter"),
            refresher=polish.key(Path(_text(given["refresher"], "refresher")).stem),
            minutes={name: _whole(minutes[name], f"minutes, {name}") for name in minutes},
            reading=reading,
            outcomes={kind: _outcomes(given[kind], kind) for kind in KINDS},
        )


def _outcomes(entries: Any, kind: str) -> list[LearningOutcome]:
    if entries and not isinstance(entries, list):
        raise ValueError(f"{kind}: każdy efekt ma się zaczynać od „- code:”")
    outcomes = []
    for number, entry in enumerate(entries, 1):
        where = f"efekt {number} w części „{kind}”"
        given = _fields(entry, where, ["code", "chapters", "text"], optional=["project"])
        chapters = _words(given["chapters"], f"{where}, chapters")
        outcome = LearningOutcome(
            code=_text(given["code"], f"{where}, code"),
            chapters=[_whole(word, f"{where}, chapters") for word in chapters],
            text=_text(given["text"], f"{where}, text"),
            project=_text(given.get("project", ""), f"{where}, project"),
        )
        if not (outcome.code and outcome.chapters and outcome.text):
            raise ValueError(f"{where} ma puste pole „code”, „chapters” albo „text”")
        outcomes.append(outcome)
    return outcomes


def _mapping(value: Any, where: str) -> dict[str, Any]:
    if value and not isinstance(value, dict):
        raise ValueError(f"{where} ma się składać z wierszy „nazwa: wartość”")
    return {polish.key(name): inner for name, inner in (value or {}).items()}


def _fields(
    value: Any, where: str, required: list[str], optional: Sequence[str] = ()
) -> dict[str, Any]:
    given, known = _mapping(value, where), [*required, *optional]
    if unknown := [name for name in given if name not in known]:
        raise ValueError(f"{where} ma nieznane pole „{unknown[0]}”; znam: {', '.join(known)}")
    if missing := [name for name in required if name not in given]:
        raise ValueError(f"{where} nie ma pola „{missing[0]}”")
    return given


def _text(value: Any, where: str) -> str:
    """On one line, as a table's cell needs it."""
    if not isinstance(value, str):
        raise ValueError(f"{where}: wpisz jedną wartość, a tekst z dwukropkiem ujmij w cudzysłów")
    return " ".join(value.split())


def _words(value: Any, where: str) -> list[str]:
    """A list may lack its brackets."""
    items = value if isinstance(value, list) else [value]
    return re.findall(r"[^\s,;]+", " ".join(_text(item, where) for item in items))


def _whole(value: Any, where: str) -> int:
    text = _text(value, where)
    if not text.isdecimal():
        raise ValueError(f"{where}: „{text}” nie jest liczbą zapisaną samymi cyframi")
    return int(text)
