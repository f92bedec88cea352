"""Read references.bib, and word it in Polish through pybtex, for the site and the notebooks."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import quote

from pybtex.backends.plaintext import Backend as PlainText
from pybtex.database import BibliographyData, Entry, Person, parse_string
from pybtex.exceptions import PybtexError
from pybtex.richtext import Text
from pybtex.style.names import name_part
from pybtex.style.template import (
    Node,
    field,
    first_of,
    join,
    optional,
    optional_field,
    sentence,
    words,
)

from kurs.errors import KursError

NO_DATE = "b.d."
BIBLATEX_NAMES = {"journaltitle": "journal", "location": "address"}
KINDS = {
    "phdthesis": "rozprawa doktorska",
    "mastersthesis": "praca magisterska",
    "techreport": "raport techniczny",
}
EDITIONS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]
URL = re.compile(r"\\url\{([^{}]*)\}")
# LaTeX that pybtex would print as it stands: changes of type, and the dollars around a formula.
DRESSING = re.compile(r"\\(emph|text(it|bf|sc|tt|rm|sf)|mbox|em|it|bf|sc|tt)\b ?|(?<!\\)\$")


def load(root: Path) -> dict[str, Entry]:
    """Return the completed entries of the book at `root`, by key."""
    try:
        return _parse((root / "references.bib").read_text(encoding="utf-8"))
    except UnicodeDecodeError:
        raise KursError("references.bib: zapisz ten plik w kodowaniu UTF-8.") from None
    except PybtexError as error:
        raise KursError(f"Plik references.bib ma błędny zapis: {error}") from None


@cache
def _parse(text: str) -> dict[str, Entry]:
    data = parse_string(text, "bibtex")
    complete(data)
    return dict(data.entries)


def complete(data: BibliographyData) -> None:
    """Give each entry, in place, the fields that the templates read, however its file has them."""
    for entry in data.entries.values():
        if parent := entry.fields.get("crossref"):
            if parent not in data.entries:
                raise KursError(f"references.bib: {entry.key} odsyła do {parent}, a jej brak.")
            _inherit(entry, data.entries[parent])
    for entry in data.entries.values():
        fields = entry.fields
        for biblatex, bibtex in BIBLATEX_NAMES.items():
            if biblatex in fields:
                fields.setdefault(bibtex, fields[biblatex])
        for name in fields.keys() - {"url", "doi"}:
            if link := URL.search(fields[name]):
                fields.setdefault("url", link[1])
                fields[name] = URL.sub("", fields[name]).strip(" ,")
            # pybtex takes a bare % for the start of a comment.
            fields[name] = re.sub(r"(?<!\\)%", r"\\%", DRESSING.sub("", fields[name]))
        if not fields.get("year"):
            year = re.search(r"\d{4}", fields.get("date", ""))
            fields["year"] = year[0] if year else NO_DATE


def _inherit(entry: Entry, parent: Entry) -> None:
    for name, value in parent.fields.items():
        if name.lower() not in ("title", "doi", "url"):
            entry.fields.setdefault(name, value)
    if "title" in parent.fields:
        entry.fields.setdefault(
            "booktitle" if "title" in entry.fields else "title", parent.fields["title"]
        )
    for role, people in parent.persons.items():
        entry.persons.setdefault(role, people)


def cited_names(entry: Entry) -> str:
    """Return the names for a citation: "Brier", "Davis i Goadrich" or "Guo i in."."""
    people = entry.persons.get("author") or entry.persons.get("editor")
    if not people:
        return _text(_in_place_of_people(entry), entry)
    if len(people) > 2 or _is_others(people[-1]):
        return _text(words[_surname(people[0]), "i in."], entry)
    return _text(join(" i ")[[_surname(person) for person in people]], entry)


def cite(entries: dict[str, Entry], keys: str, style: str) -> str:
    """Return "Brier (1950)" in the style "t", and "(Brier, 1950)" in any other."""
    chosen = [entries[key.strip()] for key in keys.split(",")]
    cited = [(cited_names(entry), _text(field("year"), entry)) for entry in chosen]
    if style == "t":
        return ", ".join(f"{names} ({year})" for names, year in cited)
    return f"({'; '.join(f'{names}, {year}' for names, year in cited)})"


def describe(entry: Entry) -> str:
    """Return the entry as a line of a bibliography, without its address."""
    authors = _people(entry, "author")
    editors = words[_people(entry, "editor"), "(red.)"] if entry.persons.get("editor") else ""
    opening = first_of[authors, editors, _in_place_of_people(entry)]
    shown_first = _text(opening, entry)

    def unless_shown(name: str) -> Node | str:
        value = optional_field(name)
        return "" if _text(value, entry) == shown_first else value

    # The editors of a text that has authors stand with the volume that holds it.
    also_editors = editors if entry.persons.get("author") else ""
    where = sentence(capfirst=True)[
        optional_field("journal"),
        first_of[optional[words["W:", join(", ")[also_editors, field("booktitle")]]], also_editors],
        optional_field("series"),
        _kind(entry),
        optional[words["wyd.", field("edition", apply_func=_edition)]],
        optional_field("howpublished"),
        optional_field("school"),
        unless_shown("institution"),
        unless_shown("organization"),
        optional_field("publisher"),
        optional_field("address"),
        optional[words["t.", field("volume")]],
        optional[words["nr", field("number")]],
        optional[words["rozdz.", field("chapter")]],
        optional[words[_pages_are(entry), field("pages", apply_func=_with_dashes)]],
    ]
    template = words[
        sentence[words[opening, join["(", field("year"), ")"]]],
        sentence[join(": ")[unless_shown("title"), optional_field("subtitle")]],
        where,
        sentence(capfirst=True)[optional_field("note")],
    ]
    return _text(template, entry)


def address(entry: Entry) -> str | None:
    """Return where the text is on the web, if the entry says."""
    fields = {name.lower(): re.sub(r"[\\{}]", "", value) for name, value in entry.fields.items()}
    if doi := fields.get("doi"):
        return doi if doi.startswith("http") else f"https://doi.org/{quote(doi)}"
    archive = fields.get("archiveprefix") or fields.get("eprinttype") or "arxiv"
    if not fields.get("url") and fields.get("eprint") and archive.lower() == "arxiv":
        return f"https://arxiv.org/abs/{fields['eprint']}"
    return fields.get("url")


def _text(template: Node, entry: Entry) -> str:
    # Not render_as("text"), which searches every installed package for the backend at each call.
    return Text(template.format_data({"entry": entry})).render(PlainText())


def _in_place_of_people(entry: Entry) -> Node:
    names = ["organization", "institution", "title", "key"]
    return first_of[[*map(optional_field, names), entry.key]]


def _people(entry: Entry, role: str) -> Node:
    people = entry.persons.get(role, [])
    listed = join(", ")[[_full_name(person) for person in people if not _is_others(person)]]
    return words[listed, "i in."] if any(map(_is_others, people)) else listed


def _is_others(person: Person) -> bool:
    return str(person) == "others"


def _surname(person: Person) -> Node:
    return words[person.rich_prelast_names + person.rich_last_names]


def _full_name(person: Person) -> Node:
    given = person.rich_first_names + person.rich_middle_names
    return words[_surname(person), name_part(abbr=True)[given], words[person.rich_lineage_names]]


def _kind(entry: Entry) -> Node | str:
    typed = entry.fields.get("type", "")
    if typed and typed not in KINDS:
        return field("type")
    return KINDS.get(typed or entry.type, "")


def _edition(edition: Text) -> Text:
    """Turn BibTeX's "Second" and "2nd" into 2."""
    word = str(edition).lower()
    if word in EDITIONS:
        return Text(str(EDITIONS.index(word) + 1))
    return Text(re.sub(r"(?<=\d)(st|nd|rd|th)$", "", str(edition)))


def _with_dashes(pages: Text) -> Text:
    return Text("–").join(pages.split("-"))


def _pages_are(entry: Entry) -> str:
    """A journal that gives no range of pages numbers its articles."""
    is_range = re.search("[-–,]", entry.fields.get("pages", ""))
    return "art." if entry.type == "article" and not is_range else "s."
